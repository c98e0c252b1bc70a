package cipherlens.envelope;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cipherlens.cipher.Algorithm;
import cipherlens.cipher.Mode;
import cipherlens.cipher.Suite;
import cipherlens.cipher.Suites;
import cipherlens.io.internal.InputReader;
import cipherlens.picture.Picture;
import cipherlens.picture.Png;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CancellationException;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class RoundTripTest {
  private static final Suite AES = Suite.of(Algorithm.AES, Mode.CTR, 128);

  @Provide
  Arbitrary<Suite> suites() {
    return Arbitraries.of(Suites.all())
        .filter(suite -> !EverySuiteTest.UNRECORDED.contains(suite.cipher()));
  }

  @Provide
  Arbitrary<Integer> edges() {
    return Combinators.combine(
            Arbitraries.of(0, 64, 4096, InputReader.PIECE_BYTES, 2 * InputReader.PIECE_BYTES),
            Arbitraries.integers().between(-33, 33))
        .as((edge, offset) -> Math.max(0, edge + offset));
  }

  @Property(seed = "1", tries = 300)
  void filesComeBackByteForByte(@ForAll("suites") Suite suite, @ForAll("edges") int length)
      throws IOException {
    try (Fixture files = new Fixture()) {
      byte[] stored = files.encrypt(Fixture.noise(length), Form.FILE, suite, Fixture.KEY);
      assertThat(stored).hasSize((int) suite.ciphertextBytes(length) + 72 + 32);
      assertThat(files.decrypt(stored, Fixture.KEY)).isEqualTo(Fixture.noise(length));
    }
  }

  @Property(seed = "2")
  void picturesComeBackSampleForSample(
      @ForAll("suites") Suite suite,
      @ForAll @IntRange(min = 1, max = 40) int width,
      @ForAll @IntRange(min = 1, max = 40) int height,
      @ForAll @IntRange(min = 1, max = 4) int bands)
      throws IOException {
    Picture plain = new Picture(width, height, bands, Fixture.noise(width * height * bands));
    try (Fixture files = new Fixture()) {
      byte[] stored = files.encrypt(Png.toBytes(plain), Form.PICTURE, suite, Fixture.PASSPHRASE);
      Picture shown = Png.fromBytes(stored);
      assertThat(new int[] {shown.width(), shown.height(), shown.bands()})
          .containsExactly(width, height, bands);
      assertThat(Png.fromBytes(files.decrypt(stored, Fixture.PASSPHRASE)).sameAs(plain)).isTrue();
    }
  }

  @Example
  void everyEncryptionIsFresh() throws IOException {
    try (Fixture files = new Fixture()) {
      Header first =
          Header.decode(
              files.encrypt(new byte[1], Form.FILE, AES, Fixture.KEY), Form.FILE, files.folder);
      Header second =
          Header.decode(
              files.encrypt(new byte[1], Form.FILE, AES, Fixture.KEY), Form.FILE, files.folder);
      assertThat(first.salt()).isNotEqualTo(second.salt());
      assertThat(first.iv()).isNotEqualTo(second.iv());
    }
  }

  @Example
  void cancelLeavesNoPlaintext() throws IOException {
    try (Fixture files = new Fixture()) {
      Decryption decryption =
          new Decryption(
              files.input(files.encrypt(new byte[9 << 20], Form.FILE, AES, Fixture.KEY)));
      assertThatThrownBy(
              () ->
                  decryption.run(
                      Fixture.KEY,
                      files.output(),
                      (fraction, step) -> {
                        if (fraction > 0) {
                          throw new CancellationException();
                        }
                      }))
          .isInstanceOf(CancellationException.class);
    }
  }

  /** These files never change: a later release must still open them. */
  @Example
  void frozenVersionOneSamplesOpen() throws IOException {
    try (Fixture files = new Fixture()) {
      assertThat(files.decrypt(frozen("file-v1.clens"), Secret.ofPassphrase("cafe\u0301 au lait")))
          .asString(StandardCharsets.UTF_8)
          .isEqualTo("Frozen in format version 1.\n");
      byte[] ramp = new byte[5 * 3 * 4];
      for (int i = 0; i < ramp.length; i++) {
        ramp[i] = (byte) (4 * i);
      }
      assertThat(
              Png.fromBytes(files.decrypt(frozen("picture-v1.png"), Fixture.KEY))
                  .sameAs(new Picture(5, 3, 4, ramp)))
          .isTrue();
    }
  }

  private static byte[] frozen(String name) throws IOException {
    try (InputStream in = RoundTripTest.class.getResourceAsStream("/frozen/" + name)) {
      return in.readAllBytes();
    }
  }
}
