package cipherlens.cli;

import cipherlens.report.Export;
import cipherlens.report.SavedRuns;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "report",
    description = "Shows a saved run again without measuring, or sets several side by side.")
final class ReportCommand implements Runnable {
  @ParentCommand private Cli cli;

  @Parameters(arity = "1..*", paramLabel = "RUN.json", description = "What --out saved as .json.")
  private List<Path> files;

  @Mixin private OutputOptions outputs;

  @Override
  public void run() {
    List<Export> exports = outputs.check(files);
    cli.terminal().show(SavedRuns.report(files), exports);
  }
}
