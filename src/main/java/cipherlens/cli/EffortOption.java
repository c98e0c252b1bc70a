package cipherlens.cli;

import cipherlens.bench.Effort;
import picocli.CommandLine.Option;

/** How much time a timing spends on certainty. */
final class EffortOption {
  @Option(
      names = "--effort",
      paramLabel = "EFFORT",
      description =
          "JVM launches for each contender: quick (1 to 3, as time allows), standard (default: 6) or thorough (12).")
  Effort value = Effort.STANDARD;
}
