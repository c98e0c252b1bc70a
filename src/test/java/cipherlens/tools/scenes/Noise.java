package cipherlens.tools.scenes;

/** Seeded noise as a pure function of position, so that drawing order never matters. */
record Noise(int seed) {
  /** Eases from 0 at {@code from} to 1 at {@code to}. */
  static double ramp(double from, double to, double value) {
    double t = (value - from) / (to - from);
    return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t);
  }

  /** Uniform from 0 to 1, and unrelated between cells. */
  double white(int x, int y) {
    return (hash(x, y) >>> 8) * 0x1p-24;
  }

  /** Gradient noise within -1 to 1, with features about one unit wide. */
  double smooth(double x, double y) {
    int column = (int) Math.floor(x);
    int row = (int) Math.floor(y);
    double u = x - column;
    double v = y - row;
    double across = ramp(0, 1, u);
    double top =
        slope(column, row, u, v) * (1 - across) + slope(column + 1, row, u - 1, v) * across;
    double bottom =
        slope(column, row + 1, u, v - 1) * (1 - across)
            + slope(column + 1, row + 1, u - 1, v - 1) * across;
    return top + (bottom - top) * ramp(0, 1, v);
  }

  /** Layers of smooth noise, each about twice as fine and half as strong as the last. */
  double fractal(double x, double y, int octaves) {
    double sum = 0;
    double scale = 1;
    double strength = 1;
    for (int octave = 0; octave < octaves; octave++) {
      sum += strength * smooth(x * scale + octave * 17.3, y * scale + octave * 5.7);
      scale *= 2.07;
      strength *= 0.54;
    }
    return sum;
  }

  private double slope(int x, int y, double u, double v) {
    int bits = hash(x, y);
    return ((short) bits * u + (bits >> 16) * v) * 0x1p-15;
  }

  private int hash(int x, int y) {
    int bits = x * 0x2C1B3C6D + y * 0x297A2D39 + seed * 0x632BE5AB;
    bits = (bits ^ (bits >>> 15)) * 0x85EBCA6B;
    bits = (bits ^ (bits >>> 13)) * 0xC2B2AE35;
    return bits ^ (bits >>> 16);
  }
}
