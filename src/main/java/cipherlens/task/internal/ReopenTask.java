package cipherlens.task.internal;

import cipherlens.io.Command;
import cipherlens.io.Progress;
import cipherlens.report.SavedRuns;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Shows a saved run again, or sets several side by side. */
public record ReopenTask(List<Path> inputs) implements Task {
  public ReopenTask {
    inputs = inputs.stream().map(SavedRuns::fileOf).toList();
  }

  @Override
  public Command command() {
    return Command.of("report").files(inputs.stream().map(Path::toString).toList());
  }

  @Override
  public boolean reopens() {
    return true;
  }

  @Override
  public Result run(Progress progress, Consumer<Supplier<Result>> soFar) {
    return new Result(this, SavedRuns.report(inputs), true);
  }
}
