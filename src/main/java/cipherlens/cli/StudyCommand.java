package cipherlens.cli;

import cipherlens.bench.Bench;
import cipherlens.io.Shutdown;
import cipherlens.io.UserError;
import cipherlens.io.Words;
import cipherlens.report.Export;
import cipherlens.report.StudyReport;
import cipherlens.study.Replay;
import cipherlens.study.Study;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "study",
    description = "Replays a published comparison, cold and warm. With no name, lists them.")
final class StudyCommand implements Callable<Integer> {
  @ParentCommand private Cli cli;

  @Parameters(arity = "0..1", paramLabel = "NAME", description = "The study to replay.")
  private @Nullable String name;

  @Mixin private EffortOption effort;
  @Mixin private OutputOptions outputs;

  @Override
  public Integer call() {
    Terminal terminal = cli.terminal();
    if (name == null) {
      if (!outputs.arguments().isEmpty()) {
        throw UserError.usage(
            "There is nothing to write without a study's name.",
            "Choose " + Words.list(Study.NAMES, "or") + ".");
      }
      terminal.show(StudyReport.list(), List.of());
      return Cli.DONE;
    }
    Study study = Study.named(name);
    List<Export> exports = outputs.check(Bench.files(study.plan(effort.value)));
    terminal.announce(study.forecast(effort.value));
    return Shutdown.cancelling(
        () -> {
          Replay replay =
              terminal.withProgress(progress -> study.replay(effort.value, progress, soFar -> {}));
          terminal.show(StudyReport.of(replay), exports);
          return replay.run().succeeded() ? Cli.DONE : Cli.FAILED;
        });
  }
}
