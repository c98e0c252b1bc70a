package cipherlens.report;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** One table as RFC 4180 text in UTF-8, with every digit of its numbers. */
final class CsvFile {
  private CsvFile() {}

  static void write(Table table, OutputStream out) throws IOException {
    CSVPrinter printer =
        new CSVPrinter(new OutputStreamWriter(out, StandardCharsets.UTF_8), CSVFormat.RFC4180);
    printer.printRecords(new PlainGrid(table).fields());
    printer.flush();
  }
}
