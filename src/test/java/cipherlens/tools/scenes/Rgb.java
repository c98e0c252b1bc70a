package cipherlens.tools.scenes;

/** A colour whose channels run from 0 to 255, and may overshoot until it is packed. */
record Rgb(double red, double green, double blue) {
  static Rgb of(int hex) {
    return new Rgb(hex >> 16, (hex >> 8) & 255, hex & 255);
  }

  /** The colour at {@code position}, from 0 to 1, among evenly spaced stops. */
  static Rgb gradient(double position, int... stops) {
    double scaled = Math.max(0, Math.min(1, position)) * (stops.length - 1);
    int stop = Math.min((int) scaled, stops.length - 2);
    return of(stops[stop]).mix(of(stops[stop + 1]), scaled - stop);
  }

  Rgb mix(Rgb other, double share) {
    return times(1 - share).plus(other, share);
  }

  Rgb plus(Rgb light, double strength) {
    return new Rgb(
        red + light.red * strength, green + light.green * strength, blue + light.blue * strength);
  }

  Rgb times(double factor) {
    return new Rgb(red * factor, green * factor, blue * factor);
  }

  int packed(double offset) {
    return level(red + offset) << 16 | level(green + offset) << 8 | level(blue + offset);
  }

  private static int level(double value) {
    return Math.max(0, Math.min(255, (int) (value + 0.5)));
  }
}
