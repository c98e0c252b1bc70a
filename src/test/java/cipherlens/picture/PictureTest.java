package cipherlens.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Image;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PictureTest {
  @Test
  void shrinkingPicksPixelsAndNeverEnlarges() {
    Picture greys = Specimens.greys();
    assertThat(greys.shrunkTo(1).samples()).containsExactly(200);
    assertThat(greys.shrunkTo(9).sameAs(greys)).isTrue();
    assertThat(Specimens.noise(500, 1, 3).shrunkTo(10).samples()).hasSize(30);
  }

  @Test
  void dropsAlphaAndComparesShapes() {
    assertThat(new Picture(2, 1, 2, new byte[] {1, 2, 3, 4}).withoutAlpha().samples())
        .containsExactly(1, 3);
    assertThat(Specimens.noise(2, 3, 1).sameAs(Specimens.noise(3, 2, 1))).isFalse();
  }

  @Test
  void greyShowsAsStored() {
    assertThat(Bitmaps.toImage(new Picture(1, 1, 1, new byte[] {(byte) 128})).getRGB(0, 0))
        .isEqualTo(0xff808080);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 4})
  void imagesConvertBack(int bands) {
    Picture picture = Specimens.noise(5, 4, bands);
    BufferedImage image = Bitmaps.toImage(picture);
    assertThat(Bitmaps.fromImage(image).sameAs(picture)).isTrue();
    assertThat(
            Bitmaps.fromImage(image.getSubimage(1, 2, 3, 2))
                .sameAs(Specimens.crop(picture, 1, 2, 3, 2)))
        .isTrue();
    assertThat(
            Bitmaps.fromImage(image.getScaledInstance(5, 4, Image.SCALE_REPLICATE)).sameAs(picture))
        .isTrue();
  }
}
