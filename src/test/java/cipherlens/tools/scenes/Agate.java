package cipherlens.tools.scenes;

import static cipherlens.tools.scenes.Noise.ramp;

import java.util.function.DoubleFunction;

/** A polished slice of banded agate around a heart of quartz. */
public final class Agate implements ShadedScene {
  private static final int[] BANDS = {
    0xF4F1EA, 0x5FB4BE, 0x0C4A68, 0x1E8A9C, 0xDDEEE8, 0xD99A3E, 0x8A3A1C, 0xF0DDBA,
    0x3C9FAA, 0x0A3354, 0x17688A, 0xBFE2E0, 0xC9772E, 0x3E2018, 0x10475E, 0x58AAB0
  };
  private final Noise noise = new Noise(5);

  @Override
  public DoubleFunction<Rgb> column(double x) {
    return y -> colour(x, y);
  }

  private Rgb colour(double x, double y) {
    double u = (x - 0.8) * 0.78 + 0.12 * noise.smooth(x * 2, y * 2 + 7);
    double v = y - 0.5 + 0.18 * (x - 0.8);
    double lobes = Math.abs(noise.smooth(x * 5, y * 5));
    double depth = Math.sqrt(u * u + v * v) + 0.045 * lobes + 0.04 * noise.fractal(x * 3, y * 3, 6);
    double lines = noise.fractal(depth * 75, 0.5, 5);
    Rgb stone =
        Rgb.gradient((depth - 0.15) / 0.72 + 0.03 * lines, BANDS)
            .times(1 + 0.3 * lines + 0.09 * noise.fractal(x * 260, y * 260, 3));
    return depth > 0.16
        ? stone
        : stone.mix(quartz(x * 42, y * 42, depth), ramp(0.16, 0.145, depth));
  }

  /** Each point takes the facet of the nearest crystal. */
  private Rgb quartz(double x, double y, double depth) {
    double nearest = Double.MAX_VALUE;
    double shine = 0;
    for (int column = (int) x - 1; column <= (int) x + 1; column++) {
      for (int row = (int) y - 1; row <= (int) y + 1; row++) {
        double dx = column + noise.white(column, row) - x;
        double dy = row + noise.white(column + 99, row) - y;
        if (dx * dx + dy * dy < nearest) {
          nearest = dx * dx + dy * dy;
          shine = noise.white(column, row + 99) + 0.4 * (dx + dy);
        }
      }
    }
    return Rgb.gradient(
        depth * 4 + shine * 0.45 - 0.05 + 0.12 * noise.fractal(x * 4, y * 4, 3),
        0x2A2450,
        0x7C74B0,
        0xCBCBE6,
        0xFFFFFF);
  }
}
