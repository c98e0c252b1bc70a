package cipherlens.tools;

import cipherlens.bench.Bench;
import cipherlens.bench.Effort;
import cipherlens.bench.Generated;
import cipherlens.bench.Heat;
import cipherlens.bench.Method;
import cipherlens.bench.Payload;
import cipherlens.bench.Plan;
import cipherlens.cipher.Algorithm;
import cipherlens.cipher.EngineChoice;
import cipherlens.cipher.Mode;
import cipherlens.io.Progress;
import cipherlens.io.Sizes;
import cipherlens.io.Words;
import cipherlens.stats.Estimate;
import cipherlens.stats.Ranking;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Counts how often 20 standard runs separate two contenders. The argument is one cipher, which is
 * entered twice, or two.
 */
public final class Calibration {
  private static final int RUNS = 20;

  private Calibration() {}

  public static void main(String[] args) {
    List<Algorithm> ciphers =
        Arrays.stream(args)
            .map(word -> Words.choose("cipher", word, List.of(Algorithm.values())))
            .toList();
    int[] separated = new int[2];
    int separatedAtTwo = 0;
    double[] ratios = new double[RUNS];
    for (int run = 0; run < RUNS; run++) {
      Plan plan =
          new Plan(
              List.of(),
              List.of(Generated.ofSize(137 * Sizes.KB)),
              Payload.FILE,
              ciphers,
              List.of(Mode.CTR),
              List.of(128),
              List.of(EngineChoice.AUTO),
              List.of(1),
              ciphers.size() == 1,
              List.of(Method.STEADY),
              Effort.STANDARD,
              run,
              List.of());
      List<Heat> heats = Heat.allOf(Bench.run(plan, Progress.NONE));
      for (int direction = 0; direction < separated.length; direction++) {
        separated[direction] += heats.get(direction).ranking().differ(0, 1) ? 1 : 0;
      }
      List<Heat.Lane> lanes = heats.get(0).lanes();
      ratios[run] = lanes.get(0).timesAsFastAs(lanes.get(1)).value();
      double[] doubled =
          Arrays.stream(lanes.get(1).launchTotals()).map(nanos -> 2 * nanos).toArray();
      separatedAtTwo +=
          new Ranking(List.of(lanes.get(0).launchTotals(), doubled)).differ(0, 1) ? 1 : 0;
    }
    System.out.printf(
        Locale.ROOT,
        "%s: separated in %d of %d runs (encryption) and %d (decryption); median ratio %.2f%n",
        ciphers,
        separated[0],
        RUNS,
        separated[1],
        Estimate.median(ratios));
    if (ciphers.size() == 1) {
      // Real noise at a factor of exactly 2, which no two real contenders offer.
      System.out.println("With the second entry's times doubled: separated in " + separatedAtTwo);
    }
  }
}
