package cipherlens.tools.scenes;

import static cipherlens.tools.scenes.Noise.ramp;

import java.util.function.DoubleFunction;

/** A ringed gas giant before a nebula. */
public final class Planet implements ShadedScene {
  private static final double RADIUS = 0.27;
  private final Noise noise = new Noise(2);

  @Override
  public DoubleFunction<Rgb> column(double x) {
    return y -> colour(x, y);
  }

  private Rgb colour(double x, double y) {
    // The planet's own tilted frame, in radii.
    double u = ((x - 0.85) * 0.94 - (y - 0.53) * 0.342) / RADIUS;
    double v = ((x - 0.85) * 0.342 + (y - 0.53) * 0.94) / RADIUS;
    double distance = Math.sqrt(u * u + v * v);
    double cover = ramp(1.003, 0.997, distance);
    Rgb colour = cover < 1 ? space(x, y) : Rgb.of(0);
    if (cover > 0) {
      colour = colour.mix(globe(u, v), cover);
    }
    double ring = Math.sqrt(u * u + v * v * 13);
    double density =
        ramp(1.28, 1.4, ring) * ramp(2.15, 2.12, ring) * ramp(0.015, 0.035, Math.abs(ring - 1.83));
    if (density > 0) {
      double grooves = noise.fractal(ring * 11, 0.4, 5);
      double lit = v < 0 ? 1 - 0.85 * ramp(0.5, 0.9, u) * ramp(-0.2, -0.3, v) : 1;
      Rgb ice = Rgb.gradient(0.55 + grooves, 0x6B5647, 0xC9AC86, 0xF6E8CE).times(lit);
      colour = colour.mix(ice, density * 0.88 * (v < 0 ? 1 - cover : 1));
    }
    return colour;
  }

  private Rgb globe(double u, double v) {
    double depth = Math.sqrt(Math.max(0, 1 - u * u - v * v));
    double latitude = v * 0.96 - depth * 0.28;
    double storms = noise.fractal(u * 5 / (1 + depth * 0.5), latitude * 13, 5);
    double belts = noise.fractal(latitude * 5 + storms * 0.22, 7.5, 4);
    return Rgb.gradient(0.55 + belts, 0x8C4428, 0xD48E55, 0xF3D9AC, 0xFFF6E4)
        .times(0.05 + ramp(-0.25, 1, -0.7 * u - 0.42 * v + 0.55 * depth));
  }

  private Rgb space(double x, double y) {
    double swirl = noise.fractal(x * 2 + 9, y * 2, 4);
    double gas = noise.fractal(x * 2.4 + swirl * 0.6, y * 2.4 - swirl * 0.6, 8);
    double lane = ramp(0.85, 0, Math.abs(y - 0.12 - 0.5 * x + swirl * 0.4));
    Rgb colour =
        Rgb.gradient(lane * (0.5 + gas * 0.7), 0x04050F, 0x1A1646, 0x62286F, 0xC5547E, 0xFFC2A0)
            .plus(Rgb.of(0x0A5876), ramp(-0.2, 0.7, swirl - gas * 0.6));
    int column = (int) (x * 55);
    int row = (int) (y * 55);
    double dx = x * 55 - column - 0.2 - 0.6 * noise.white(column, row);
    double dy = y * 55 - row - 0.2 - 0.6 * noise.white(column + 99, row);
    double size = Math.pow(noise.white(column, row + 99), 7);
    return colour.plus(
        Rgb.of(0xE8F0FF), 2 * size * Math.exp(-(dx * dx + dy * dy) / (0.001 + 0.004 * size)));
  }
}
