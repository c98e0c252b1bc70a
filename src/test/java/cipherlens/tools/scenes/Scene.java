package cipherlens.tools.scenes;

import java.awt.image.BufferedImage;

/** A picture that can be drawn at any resolution. */
public interface Scene {
  BufferedImage draw(int width, int height);
}
