package cipherlens.report.internal.text;

import cipherlens.report.Table;
import cipherlens.report.internal.table.PlainGrid;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.csv.CSVFormat;

/** One table as RFC 4180 text in UTF-8, with every digit of its numbers. */
public final class CsvFile {
  private CsvFile() {}

  public static void write(Table table, OutputStream out) throws IOException {
    Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
    // Excel takes text for UTF-8 only after this mark, which some programs read as part of a name.
    if (new PlainGrid(table)
        .fields()
        .flatMap(List::stream)
        .anyMatch(field -> field.chars().anyMatch(c -> c > 0x7f))) {
      text.write('\ufeff');
    }
    for (var rows = new PlainGrid(table).fields().iterator(); rows.hasNext(); ) {
      CSVFormat.RFC4180.printRecord(text, rows.next().toArray());
    }
    text.flush();
  }
}
