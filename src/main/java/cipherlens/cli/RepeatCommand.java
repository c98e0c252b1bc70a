package cipherlens.cli;

import cipherlens.report.SavedRuns;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "repeat", description = "Runs a saved run's plan again, on this machine and JDK.")
final class RepeatCommand implements Callable<Integer> {
  @ParentCommand private Cli cli;

  @Parameters(paramLabel = "RUN.json", description = "What --out saved as .json.")
  private Path file;

  @Mixin private OutputOptions outputs;

  @Override
  public Integer call() {
    outputs.checkAgainst(file);
    var command = SavedRuns.repeat(file);
    cli.terminal().tell("Running: " + command);
    return cli.run(
        Stream.concat(command.arguments().stream(), outputs.arguments().stream())
            .toArray(String[]::new));
  }
}
