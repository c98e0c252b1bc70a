package cipherlens.tools;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SampleImagesTest {
  private static final String END_OF_IMAGE = "\u00FF\u00D9";

  @ParameterizedTest
  @CsvSource({
    "1-shapes.jpg, 137",
    "2-planet.jpg, 795",
    "3-ridges.jpg, 3901",
    "4-dunes.jpg, 7903",
    "5-agate.jpg, 9328"
  })
  void isAJpegOfTheStudysSizeWithNothingAppended(String name, int kilobytes) throws IOException {
    byte[] file = Files.readAllBytes(Path.of("images", name));

    assertThat(file.length).isCloseTo(kilobytes * 1024, withinPercentage(1));
    assertThat(new byte[] {file[0], file[1], file[2]}).containsExactly(0xFF, 0xD8, 0xFF);
    // Coded data cannot hold the marker, so the first one ends the picture.
    assertThat(new String(file, ISO_8859_1).indexOf(END_OF_IMAGE)).isEqualTo(file.length - 2);
  }
}
