package cipherlens.cli;

import cipherlens.bench.Forecast;
import cipherlens.io.Progress;
import cipherlens.report.Export;
import cipherlens.report.Report;
import cipherlens.report.TerminalText;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Function;

/**
 * Results go to {@code out}; progress, warnings and errors to {@code err}.
 *
 * @param interactive whether a person is watching, and so whether there is a progress bar
 */
record Terminal(PrintWriter out, PrintWriter err, boolean interactive) {
  @SuppressWarnings({"SystemConsoleNull", "DefaultCharset"}) // Java 17 has no Console.isTerminal.
  static Terminal system() {
    // JDK 22 to 24 would otherwise hand out a console when the output is a pipe.
    System.setProperty("jdk.console", "java.base");
    return new Terminal(
        new PrintWriter(System.out, true),
        new PrintWriter(System.err, true),
        System.console() != null);
  }

  /** One line on stderr. A file's name cannot smuggle control characters into it. */
  void tell(String line) {
    err.println(line.replaceAll("\\p{Cc}", "?"));
  }

  void warn(List<String> warnings) {
    warnings.forEach(warning -> tell("Warning: " + warning));
  }

  void announce(Forecast forecast) {
    if (interactive || forecast.isLong()) {
      tell("This will take " + forecast + ".");
    }
  }

  <T> T withProgress(Function<Progress, T> job) {
    if (!interactive) {
      return job.apply(Progress.NONE);
    }
    try (TerminalProgress bar = new TerminalProgress(err)) {
      return job.apply(bar);
    }
  }

  /** Prints first, so that a failed export cannot lose the results. */
  void show(Report report, List<Export> exports) {
    out.print(TerminalText.of(report));
    out.flush();
    warn(report.warnings());
    for (Export export : exports) {
      export.write(report);
    }
  }
}
