package cipherlens.tools.scenes;

import static cipherlens.tools.scenes.Noise.ramp;

import java.util.function.DoubleFunction;

/** Rippled dunes under a low sun: a height field seen in perspective. */
public final class Dunes implements ShadedScene {
  private static final double HORIZON = 0.27;
  private static final double EYE = 1.15;
  private static final double FARTHEST = 45;
  private static final double NUDGE = 1e-5;
  private final Noise noise = new Noise(4);

  @Override
  public DoubleFunction<Rgb> column(double x) {
    double bearing = x - 0.75;
    return new DoubleFunction<>() {
      // A higher pixel never sees nearer ground, so one walk serves the whole column.
      private double distance = 0.6;
      private double reached = 2;
      private double previous = 2;

      @Override
      public Rgb apply(double y) {
        while (reached > y && distance < FARTHEST) {
          distance *= 1.002;
          previous = reached;
          reached = HORIZON + (EYE - height(bearing * distance, distance)) / distance;
        }
        if (reached > y) {
          return sky(x, y);
        }
        // Shading one step short keeps the hidden side of a crest from speckling its edge.
        double z = distance * (0.998 - 0.002 * (y - reached) / (previous - reached));
        return sand(bearing * z, z);
      }
    };
  }

  private double height(double x, double z) {
    double phase = x * 0.52 + z * 0.26 + 0.85 * noise.smooth(x * 0.35 + 4, z * 0.55);
    double along = phase - Math.floor(phase);
    double profile = Math.min(along / 0.62, (1 - along) / 0.38);
    return profile
        * profile
        * (1.6 - 0.6 * profile)
        * (0.36 + 0.4 * noise.smooth(x * 0.5, z * 0.5 + 20));
  }

  private Rgb sand(double x, double z) {
    double here = height(x, z);
    double east = (height(x + NUDGE, z) - here) / NUDGE;
    double north = (height(x, z + NUDGE) - here) / NUDGE;
    double light = (0.9 * east + 0.1 * north + 0.36) / Math.sqrt(1 + east * east + north * north);
    double ripples = Math.sin(x * 190 + z * 150 + 9 * noise.fractal(x * 9, z * 9, 2));
    light += 0.075 * ripples * ramp(8, 1, z) * ramp(-0.2, 0.3, light);
    return Rgb.gradient(0.25 + light * 0.85, 0x4F2E3A, 0x7C4236, 0xD0783A, 0xF0AA5C, 0xFFD896)
        .times(1 + 0.22 * noise.smooth(x * 800, z * 520) / z)
        .mix(Rgb.of(0xF2CFAE), 1 - Math.exp(-z * z * 0.0025));
  }

  private Rgb sky(double x, double y) {
    double cirrus = noise.fractal(x * 2 + y * 3, y * 14 + x, 7);
    return Rgb.gradient(y / 0.29, 0x3473B0, 0x6FA3C9, 0xC0CDD0, 0xF6D8B6)
        .mix(Rgb.of(0xFFF0E0), 0.7 * ramp(0, 0.7, cirrus));
  }
}
