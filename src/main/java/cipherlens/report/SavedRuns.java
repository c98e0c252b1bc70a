package cipherlens.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import cipherlens.analysis.Analysis;
import cipherlens.analysis.Inspection;
import cipherlens.attack.internal.AttackRun;
import cipherlens.bench.Run;
import cipherlens.io.Command;
import cipherlens.io.InputFiles;
import cipherlens.io.UserError;
import cipherlens.report.internal.export.PaperKit;
import cipherlens.report.internal.own.AttackReport;
import cipherlens.report.internal.paper.MergedRuns;
import cipherlens.report.internal.saved.SavedFile;
import cipherlens.report.internal.timing.Comparison;
import cipherlens.report.internal.timing.ComparisonReport;
import cipherlens.study.Replay;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads the JSON of any run back into its report. */
public final class SavedRuns {
  /** JVM options that cannot load code or name a file, and so are safe in a stranger's run. */
  private static final Pattern HARMLESS =
      Pattern.compile(
          "--jvm-option=-(XX:[+-]\\w+|XX:\\w+=\\d+[kmgKMG]?|Xm[nsx]\\d+[kmgKMG]?|Xint|Xcomp|Xbatch)");

  private SavedRuns() {}

  /** One run as it was, several timing runs side by side, or any others as one document. */
  public static Report report(List<Path> filesOrKits) {
    List<Path> files = filesOrKits.stream().map(SavedRuns::fileOf).toList();
    if (files.isEmpty()) {
      throw UserError.usage("No saved run is chosen.", "Name at least one.");
    }
    if (files.size() == 1) {
      return read(files.get(0));
    }
    List<String> names = InputFiles.distinctNames(files);
    List<SavedFile> saved = files.stream().map(SavedFile::read).toList();
    List<JsonNode> stored = saved.stream().map(SavedFile::json).toList();
    List<Object> all = saved.stream().map(file -> file.open(Function.identity())).toList();
    List<Comparison.Named> runs = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i) instanceof Run run) {
        runs.add(new Comparison.Named(names.get(i), null, run));
      } else if (all.get(i) instanceof Replay replay) {
        runs.add(new Comparison.Named(names.get(i), replay.study().name(), replay.run()));
      } else {
        return new MergedRuns(all)
            .report(saved.stream().map(file -> file.open(SavedRuns::reportOf)).toList())
            .readFrom(new MergedRuns(List.copyOf(stored)));
      }
    }
    Comparison comparison = new Comparison(runs);
    return ComparisonReport.of(comparison).readFrom(comparison.holding(stored));
  }

  public static boolean isKit(Path folder) {
    return Files.exists(folder.resolve(PaperKit.RUN));
  }

  /** A kit's folder stands for its saved run. */
  public static Path fileOf(Path fileOrKit) {
    if (!Files.isDirectory(fileOrKit)) {
      return fileOrKit;
    }
    if (!isKit(fileOrKit)) {
      throw new UserError(
          fileOrKit + " is a folder with no " + PaperKit.RUN + ".",
          "Name a saved run, or a paper kit's folder.");
    }
    return fileOrKit.resolve(PaperKit.RUN);
  }

  /** The command that runs a saved plan again. */
  public static Command repeat(Path file) {
    return repeat(read(fileOf(file)), file.toString());
  }

  /** Refuses a report that cannot or must not be repeated; {@code name} starts that sentence. */
  public static Command repeat(Report report, String name) {
    Command command = repeatWithoutItsCode(report, name);
    if (command.arguments().stream()
        .anyMatch(word -> word.startsWith("--own=") || word.startsWith("--provider="))) {
      throw new UserError(
          name
              + " has an own cipher or a provider, and code never runs because a saved run names it.",
          "If you trust it, run this yourself: " + command);
    }
    return command;
  }

  /** As {@link #repeat(Report, String)}, for a caller that replaces any code by its user's. */
  public static Command repeatWithoutItsCode(Report report, String name) {
    List<Command> commands = report.methods().commands();
    if (commands.size() != 1) {
      throw UserError.usage(name + " holds several runs.", "Repeat each from its own file.");
    }
    Command command = commands.get(0);
    if (command.arguments().stream()
        .anyMatch(word -> word.startsWith("--jvm-option") && !HARMLESS.matcher(word).matches())) {
      throw new UserError(
          name + " asks for JVM options that could run any code.",
          "If you trust it, run this yourself: " + command);
    }
    return command;
  }

  /** Whether a file starts as a JSON object does, which no picture does. */
  public static boolean startsLikeOne(Path fileOrKit) {
    Path file = fileOf(fileOrKit);
    InputFiles.size(file);
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(64), UTF_8).matches("(?s)\\uFEFF?\\s*\\{.*");
    } catch (IOException e) {
      throw UserError.cannotRead(file, e);
    }
  }

  private static Report read(Path file) {
    SavedFile saved = SavedFile.read(file);
    return saved.open(SavedRuns::reportOf).readFrom(saved.json());
  }

  private static Report reportOf(Object saved) {
    if (saved instanceof Run run) {
      return TimingReport.of(run);
    }
    if (saved instanceof Replay replay) {
      return StudyReport.of(replay);
    }
    if (saved instanceof MergedRuns merged) {
      return merged.report(merged.runs().stream().map(SavedRuns::reportOf).toList());
    }
    if (saved instanceof AttackRun attack) {
      return new AttackReport(attack).report();
    }
    if (saved instanceof Analysis analysis) {
      return StatisticsReport.of(analysis);
    }
    return saved instanceof Inspection inspection
        ? StatisticsReport.of(inspection)
        : ComparisonReport.of((Comparison) saved);
  }
}
