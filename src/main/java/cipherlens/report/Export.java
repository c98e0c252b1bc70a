package cipherlens.report;

import cipherlens.io.OutputFile;
import cipherlens.io.UserError;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** A checked file that a report will be written to, in the format that its extension names. */
public final class Export {
  private enum Format {
    XLSX {
      @Override
      void write(Report report, OutputStream out) throws IOException {
        WorkbookFile.write(report, out);
      }
    },
    CSV {
      @Override
      void write(Report report, OutputStream out) throws IOException {
        CsvFile.write(
            report.tables().stream()
                .filter(table -> table.role() == Table.Role.FLAT)
                .findFirst()
                .orElseThrow(),
            out);
      }
    },
    JSON {
      @Override
      void write(Report report, OutputStream out) throws IOException {
        JsonFile.write(report.saved(), out);
      }
    },
    PNG {
      @Override
      void write(Report report, OutputStream out) throws IOException {
        FigureFile.writePng(report.figures().get(0), out);
      }
    },
    SVG {
      @Override
      void write(Report report, OutputStream out) throws IOException {
        FigureFile.writeSvg(report.figures().get(0), out);
      }
    };

    abstract void write(Report report, OutputStream out) throws IOException;

    String extension() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private final Format format;
  private final OutputFile file;

  private Export(Format format, OutputFile file) {
    this.format = format;
    this.file = file;
  }

  /** Refuses an unknown extension, or a path that cannot be written, before any work is done. */
  public static Export to(Path path, Collection<Path> inputs) {
    String name = path.toString().toLowerCase(Locale.ROOT);
    for (Format format : Format.values()) {
      if (name.endsWith("." + format.extension())) {
        return new Export(format, OutputFile.check(path, true, inputs));
      }
    }
    throw UserError.usage(
        "The name " + path + " does not end in a format that CipherLens writes.",
        "End it in one of ." + String.join(", .", extensions()) + ".");
  }

  /** In lower case and without the dot. */
  public static List<String> extensions() {
    return Arrays.stream(Format.values()).map(Format::extension).toList();
  }

  public void write(Report report) {
    file.write(out -> format.write(report, out));
  }
}
