package cipherlens.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cipherlens.io.UserError;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PngTest {
  @TempDir Path folder;

  @Property(seed = "1", tries = 100)
  void roundTrips(
      @ForAll @IntRange(min = 1, max = 200) int width,
      @ForAll @IntRange(min = 1, max = 200) int height,
      @ForAll @IntRange(min = 1, max = 4) int bands,
      @ForAll boolean compress)
      throws IOException {
    Picture picture = Specimens.noise(width, height, bands);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Png.write(picture, out, new Png.Options(0, compress, Map.of()));
    assertThat(Png.fromBytes(out.toByteArray()).sameAs(picture)).isTrue();
  }

  @Test
  void writesOnlyWhatIsAskedFor() throws IOException {
    Path file = folder.resolve("a");
    try (OutputStream out = Files.newOutputStream(file)) {
      Png.write(Specimens.greys(), out, new Png.Options(300, true, Map.of("teSt", new byte[] {7})));
    }
    List<String> types = new ArrayList<>();
    PngChunks.walk(file, (type, length, start, intact) -> types.add(type));
    assertThat(types).containsExactly("IHDR", "pHYs", "teSt", "IDAT", "IEND");
    assertThat(Png.chunk(file, "teSt").orElseThrow()).containsExactly(7);
    assertThat(ByteBuffer.wrap(Png.chunk(file, "pHYs").orElseThrow()).getInt()).isEqualTo(11_811);
    assertThat(Png.chunk(file, "noNe")).isEmpty();
  }

  @Test
  void anyChangeIsDamage() throws IOException {
    byte[] png = Specimens.pngWith("teSt", new byte[] {7});
    for (int i = 0; i < png.length; i++) {
      byte[] changed = png.clone();
      changed[i] ^= 1;
      assertDamaged(changed);
      assertDamaged(Arrays.copyOf(png, i));
    }
    assertDamaged(Arrays.copyOf(png, png.length + 1));
    assertDamaged(Specimens.afterHeader(png, "teSt", new byte[] {7}));
    assertDamaged(Specimens.pngWith("teSt", new byte[65_537]));
  }

  private void assertDamaged(byte[] png) throws IOException {
    Path file = Files.write(folder.resolve("a"), png);
    assertThatThrownBy(() -> Png.chunk(file, "teSt"))
        .isInstanceOf(UserError.class)
        .hasMessageContaining("is damaged");
  }
}
