package cipherlens.stats;

import java.util.stream.IntStream;
import org.hipparchus.stat.inference.MannWhitneyUTest;

/** The two-sided Mann-Whitney U test, exact unless values tie. */
final class RankTest {
  private RankTest() {}

  static double pValue(double[] a, double[] b) {
    MannWhitneyUTest test = new MannWhitneyUTest();
    // At the very centre, where the samples could not be more alike, Hipparchus 4.1 returns its
    // smallest p-value instead of 1.
    boolean central = 2 * test.mannWhitneyU(a, b) == (double) a.length * b.length;
    return central ? 1 : Math.min(1, test.mannWhitneyUTest(a, b));
  }

  /** The p-value of two samples of m and n values in which exactly u pairs are out of order. */
  static double pValue(int m, int n, int u) {
    double[] upper = IntStream.rangeClosed(1, n).asDoubleStream().toArray();
    double[] lower = new double[m];
    int left = u;
    for (int i = 0; i < m; i++) {
      int passed = Math.min(n, left);
      lower[i] = passed + (i + 1.0) / (m + 1);
      left -= passed;
    }
    return pValue(lower, upper);
  }

  /** How many values of U, counted from zero, are significant. */
  static int significantOverlaps(int m, int n, double alpha) {
    int u = 0;
    while (pValue(m, n, u) <= alpha) {
      u++;
    }
    return u;
  }
}
