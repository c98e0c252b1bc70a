package cipherlens.task.internal;

import cipherlens.analysis.Analysis;
import cipherlens.analysis.Inspection;
import cipherlens.attack.internal.AttackRun;
import cipherlens.bench.Forecast;
import cipherlens.bench.JceProvider;
import cipherlens.bench.Plan;
import cipherlens.bench.Run;
import cipherlens.io.Command;
import cipherlens.io.Progress;
import cipherlens.io.UserError;
import cipherlens.own.OwnCipher;
import cipherlens.report.Report;
import cipherlens.report.SavedRuns;
import cipherlens.study.Replay;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Work that ends in a report. Any method may read the disk, so none is for the event thread. */
public interface Task {
  /** The command line that does the same. */
  Command command();

  /** The files that it reads, which no export may replace. */
  List<Path> inputs();

  /** {@code soFar} is offered the results between rounds, which are worked out only if it asks. */
  Result run(Progress progress, Consumer<Supplier<Result>> soFar);

  /** Empty if it takes no time worth announcing. */
  default Optional<Forecast> forecast() {
    return Optional.empty();
  }

  /** A note on each choice that adds nothing to the run. */
  default List<String> leftOut() {
    return List.of();
  }

  /** Whether it only shows saved runs again. */
  default boolean reopens() {
    return false;
  }

  /**
   * The plan of a report, again. {@code name} starts the sentence of a refusal.
   *
   * @param named the own ciphers that the user has named now, which stand in for the saved ones
   * @param jars the same for providers
   */
  static Task repeating(Report report, String name, List<OwnCipher> named, List<JceProvider> jars) {
    SavedRuns.repeatWithoutItsCode(report, name);
    Object saved = report.saved();
    if (saved instanceof Run run) {
      Plan plan = run.plan();
      return new TimingTask(
          plan.withCode(replaced(plan.own(), named), replacedJars(plan.providers(), jars)));
    }
    if (saved instanceof AttackRun attack) {
      return new AttackTask(attack.plan().withOwn(replaced(attack.plan().own(), named)));
    }
    if (saved instanceof Replay replay) {
      return new StudyTask(replay.study().name(), replay.run().plan().effort());
    }
    if (saved instanceof Analysis analysis) {
      return new AnalysisTask(analysis.plan().withOwn(replaced(analysis.plan().own(), named)));
    }
    if (saved instanceof Inspection inspection) {
      return new InspectionTask(
          inspection.files().stream().map(Path::of).toList(), inspection.ranNist());
    }
    throw UserError.usage(name + " is a comparison of runs.", "Repeat each from its own file.");
  }

  /**
   * By name, or by being the only one. Even in a run that is still in memory, none runs unnamed.
   */
  private static List<OwnCipher> replaced(List<OwnCipher> saved, List<OwnCipher> named) {
    List<OwnCipher> ciphers = new ArrayList<>();
    for (OwnCipher old : saved) {
      OwnCipher unnamed = new OwnCipher(old.name(), old.file(), old.language(), null, null);
      OwnCipher cipher =
          named.stream()
              .filter(
                  it ->
                      (it.language() == old.language()
                              && (it.name().equals(old.name()) || it.file().equals(old.file())))
                          || (saved.size() == 1 && named.size() == 1))
              .findFirst()
              .orElse(unnamed);
      cipher.requirePermission();
      ciphers.add(cipher.named(old.name()));
    }
    return ciphers;
  }

  /** The named ones, which must be as many as the run had. */
  private static List<JceProvider> replacedJars(List<JceProvider> saved, List<JceProvider> named) {
    if (named.size() < saved.size()) {
      JceProvider missing =
          saved.stream()
              .filter(old -> named.stream().noneMatch(it -> it.file().equals(old.file())))
              .findFirst()
              .orElse(saved.get(0));
      new JceProvider(missing.file(), null, null, null).requirePermission();
    }
    return named;
  }
}
