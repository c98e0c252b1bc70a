package cipherlens.tools.scenes;

import java.awt.image.BufferedImage;
import java.util.function.DoubleFunction;

/** A scene computed pixel by pixel, with a camera's grain. Lengths are in picture heights. */
interface ShadedScene extends Scene {
  /** The colours at {@code x} by distance from the top, asked for from the bottom up. */
  DoubleFunction<Rgb> column(double x);

  @Override
  default BufferedImage draw(int width, int height) {
    var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    var grain = new Noise(1);
    int[] pixels = new int[height];
    for (int x = 0; x < width; x++) {
      DoubleFunction<Rgb> column = column((double) x / height);
      for (int y = height - 1; y >= 0; y--) {
        pixels[y] =
            column.apply((double) y / height).packed(6 * (grain.white(x, y) - grain.white(~x, y)));
      }
      image.getRaster().setDataElements(x, 0, 1, height, pixels);
    }
    return image;
  }
}
