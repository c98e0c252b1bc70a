package cipherlens.tools.scenes;

import static cipherlens.tools.scenes.Noise.ramp;

import java.util.function.DoubleFunction;

/** Misty mountain ridges at dawn, mirrored in a lake. */
public final class Ridges implements ShadedScene {
  private static final int RIDGES = 6;
  private static final double SHORE = 0.69;
  private final Noise noise = new Noise(3);

  @Override
  public DoubleFunction<Rgb> column(double x) {
    double[] crests = new double[RIDGES];
    for (int i = 0; i < RIDGES; i++) {
      double valley = ramp(0, 0.85, Math.abs(x - 0.92));
      double relief = noise.fractal(x * (3.2 - 0.2 * i) + 31 * i, 3.4 + i, 9);
      crests[i] =
          0.39
              + 0.06 * i
              - (0.07 + 0.014 * i) * valley
              + (0.11 - 0.012 * i) * relief
              - (i < 3 ? 0 : trees(x, i));
    }
    return y -> y < SHORE ? land(x, y, crests) : lake(x, y, crests);
  }

  private double trees(double x, int ridge) {
    double spacing = 0.0012 * (ridge - 2) * (ridge - 1) / 2 + 0.001;
    double place = x / spacing + noise.smooth(x / spacing * 0.6, ridge);
    int tree = (int) Math.floor(place);
    return spacing
        * (0.6 + 2.4 * noise.white(tree, ridge))
        * (1 - 2 * Math.abs(place - tree - 0.5));
  }

  private Rgb lake(double x, double y, double[] crests) {
    double near = y - SHORE;
    double ripple = noise.fractal((x - 0.75) * 4 / (near + 0.08), 26 / (near + 0.08), 3);
    return land(x, SHORE - near * 1.5 + ripple * near * 0.14, crests)
        .mix(Rgb.of(0x1B3550), 0.16 + near)
        .times(1 + ripple * 0.1);
  }

  private Rgb land(double x, double y, double[] crests) {
    double sun = Math.sqrt((x - 0.95) * (x - 0.95) + (y - 0.3) * (y - 0.3));
    for (int i = RIDGES - 1; i >= 0; i--) {
      if (y > crests[i]) {
        double rock = noise.fractal(x * 30 + 9 * i, y * 26, 6);
        double mist = ramp(0, 0.16, y - crests[i] + 0.06 * noise.fractal(x * 4, y * 15 + i, 4));
        return Rgb.gradient(i / (RIDGES - 1.0), 0xB48A9E, 0x756A92, 0x3A4B70, 0x0F2430)
            .times(1 + rock * (0.04 + 0.06 * i))
            .mix(Rgb.of(0xEBC0B4), mist * (0.7 - 0.11 * i))
            .plus(Rgb.of(0x784614), Math.exp(-sun * 5));
      }
    }
    double cloud = ramp(0, 0.6, noise.fractal((x - 0.75) * 1.2 / (0.75 - y), 4.5 / (0.75 - y), 7));
    return Rgb.gradient(y / 0.42, 0x41588F, 0x9A86AE, 0xEFA99A, 0xFFD49A)
        .mix(Rgb.of(0xFFC4A6), cloud * 0.75)
        .plus(Rgb.of(0xFFD08C), 0.5 * Math.exp(-sun * 10) + ramp(0.028, 0.022, sun));
  }
}
