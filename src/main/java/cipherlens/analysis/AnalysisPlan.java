package cipherlens.analysis;

import cipherlens.cipher.Algorithm;
import cipherlens.cipher.EngineChoice;
import cipherlens.cipher.Lineup;
import cipherlens.cipher.Mode;
import cipherlens.io.Command;
import cipherlens.io.UserError;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Which pictures to encrypt with what, and under how many seeded keys. */
public record AnalysisPlan(
    List<String> files,
    List<Algorithm> ciphers,
    List<Mode> modes,
    List<Integer> keyBits,
    int trials,
    long seed,
    List<External> externals) {
  public static final int DEFAULT_TRIALS = 10;
  public static final int MOST_TRIALS = 1000;

  public AnalysisPlan {
    if (trials < 1 || trials > MOST_TRIALS) {
      throw UserError.usage(trials + " trials are out of range.", "Choose from 1 to 1,000.");
    }
    if (!externals.isEmpty() && files.size() != 1) {
      throw UserError.usage(
          "Your own cipher pictures belong to one original.",
          "Name just the picture that they encrypt.");
    }
    if (externals.stream().map(External::name).distinct().count() < externals.size()) {
      throw UserError.usage("Two of your own ciphers have the same name.", "Give each its own.");
    }
  }

  Lineup lineup() {
    return Lineup.of(ciphers, modes, keyBits, List.of(EngineChoice.AUTO));
  }

  /** Every file that is read, which no output may replace. */
  public List<Path> inputs() {
    return Stream.concat(
            files.stream(), externals.stream().flatMap(external -> external.files().stream()))
        .map(Path::of)
        .toList();
  }

  public Command command() {
    return Command.of(Analysis.KIND)
        .option("--cipher", ciphers)
        .option("--mode", modes)
        .option("--key-bits", keyBits)
        .option("--trials", trials)
        .option("--seed", seed)
        .each("--external", externals.stream().map(External::toString).toList())
        .files(files);
  }
}
