package cipherlens.picture;

/**
 * Upright 8-bit samples, row by row and interleaved. The bands are grey (1), grey and alpha (2),
 * RGB (3) or RGBA (4). The array is shared, not copied: treat it as read-only.
 */
public final class Picture {
  private final int width;
  private final int height;
  private final int bands;
  private final byte[] samples;

  public Picture(int width, int height, int bands, byte[] samples) {
    if (bands < 1 || bands > 4 || (long) width * height * bands != samples.length) {
      throw new IllegalArgumentException("samples do not match the picture's shape");
    }
    this.width = width;
    this.height = height;
    this.bands = bands;
    this.samples = samples;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public int bands() {
    return bands;
  }

  public byte[] samples() {
    return samples;
  }

  public boolean hasAlpha() {
    return bands % 2 == 0;
  }

  /** The bands that carry colour: 1 or 3. */
  public int channels() {
    return hasAlpha() ? bands - 1 : bands;
  }

  /** A picture of the same shape with other samples. */
  public Picture withSamples(byte[] other) {
    return new Picture(width, height, bands, other);
  }
}
