package cipherlens.cli;

import cipherlens.report.Export;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** Where a report goes besides the terminal. */
final class OutputOptions {
  @Option(
      names = {"--out", "-o"},
      paramLabel = "FILE",
      description = "Also write the results: .xlsx, .csv or .json. Repeatable; replaces FILE.")
  private List<Path> files = new ArrayList<>();

  /** Called before the work, so that a bad path cannot waste it. */
  List<Export> check(List<Path> inputs) {
    return files.stream().map(file -> Export.to(file, inputs)).toList();
  }
}
