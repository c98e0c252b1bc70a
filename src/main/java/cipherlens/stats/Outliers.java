package cipherlens.stats;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Finds values far from the rest, to be shown and never dropped. */
public final class Outliers {
  /** A modified z-score of 3.5, in median absolute deviations. */
  private static final double DEVIATIONS = 3.5 / 0.6745;

  /** A tight handful of values would otherwise make a harmless difference an outlier. */
  private static final double LEAST_DISTANCE = Math.log(1.15);

  private Outliers() {}

  /** The positions, counted from 1, of the outliers among positive values. */
  public static List<Integer> among(double[] values) {
    if (values.length < 4) {
      return List.of();
    }
    double[] logs = Estimate.logs(values);
    double middle = Estimate.median(logs);
    double[] distances = Arrays.stream(logs).map(log -> Math.abs(log - middle)).toArray();
    double limit = Math.max(LEAST_DISTANCE, DEVIATIONS * Estimate.median(distances));
    return IntStream.range(0, values.length)
        .filter(i -> distances[i] > limit)
        .mapToObj(i -> i + 1)
        .toList();
  }
}
