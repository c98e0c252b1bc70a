package cipherlens.cli;

import cipherlens.analysis.Inspection;
import cipherlens.report.Export;
import cipherlens.report.StatisticsReport;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "inspect",
    description = "Shows the statistics of a picture as it is, or of a pair.")
final class InspectCommand implements Runnable {
  @ParentCommand private Cli cli;

  @Parameters(
      arity = "1..2",
      paramLabel = "PICTURE",
      description = "One picture, or two of one size.")
  private List<Path> files;

  @Mixin private OutputOptions outputs;

  @Override
  public void run() {
    List<Export> exports = outputs.check(files);
    Terminal terminal = cli.terminal();
    terminal.show(
        StatisticsReport.of(
            terminal.<Inspection>withProgress(progress -> Inspection.of(files, progress))),
        exports);
  }
}
