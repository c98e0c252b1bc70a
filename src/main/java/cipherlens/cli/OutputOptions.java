package cipherlens.cli;

import cipherlens.io.Command;
import cipherlens.io.OutputFile;
import cipherlens.report.Export;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a report goes besides the terminal. */
final class OutputOptions {
  @Option(
      names = {"--out", "-o"},
      paramLabel = "FILE",
      description =
          "Also write the results: .xlsx, .csv, .json, .html, .md, .tex, or the first figure as .png or .svg. Repeatable; replaces FILE.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--kit",
      paramLabel = "DIR",
      description = "Also write a paper kit: every table and figure in every format.")
  private @Nullable Path kit;

  @Option(names = "--force", description = "Replace the files of an earlier kit.")
  private boolean force;

  /** Called before the work, so that a bad path cannot waste it. */
  List<Export> check(List<Path> inputs) {
    List<Export> exports =
        new ArrayList<>(files.stream().map(file -> Export.to(file, inputs)).toList());
    if (kit != null) {
      exports.add(Export.toKit(kit, force, inputs));
    }
    return exports;
  }

  /** For a new run, which must not replace the saved one even in that run's own kit. */
  void checkAgainst(Path saved) {
    check(List.of(saved));
    if (kit != null && Files.isDirectory(kit)) {
      OutputFile.check(kit.resolve("run.json"), true, List.of(saved));
    }
  }

  /** These options again, for another command. */
  List<String> arguments() {
    return Command.of()
        .each("--out", files.stream().map(Path::toString).toList())
        .each("--kit", kit == null ? List.of() : List.of(kit.toString()))
        .flag("--force", force)
        .arguments();
  }
}
