package cipherlens.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TerminalTextTest {
  @Test
  void alignsNumbersRight() {
    Table table =
        new Table(
            "n",
            "Speed",
            Table.Role.RESULT,
            1,
            List.of("File", "ms"),
            List.of(
                List.of(Cell.of("a"), Cell.of(12.3, 11.1, 13.6)),
                List.of(Cell.of("b"), Cell.of(1000))),
            List.of("Note."));
    assertThat(TerminalText.of(Reports.of(table)).lines())
        .containsExactly(
            "Title",
            "",
            "Speed",
            "File                   ms",
            "----  -------------------",
            "a     12.3 [11.1 to 13.6]",
            "b                   1,000",
            "Note.");
  }

  @Test
  void stacksRangesToFitAndLeavesOutWarningsAndBulk() {
    String text = TerminalText.of(Reports.typical());
    assertThat(text.lines()).allMatch(line -> line.length() <= 120);
    assertThat(text)
        .contains("8,200,000 to 10,500,000", "AES is fastest.")
        .doesNotContain("noisy", "All rows", "[8,200");
  }

  @Test
  void continuesAWideTableBelow() {
    List<String> header = IntStream.range(0, 30).mapToObj(i -> "column" + i).toList();
    Table table =
        new Table(
            "n",
            "Wide",
            Table.Role.RESULT,
            1,
            header,
            List.of(Collections.nCopies(30, Cell.of(1))),
            List.of());
    String text = TerminalText.of(Reports.of(table));
    assertThat(text).contains(header);
    assertThat(text.lines())
        .allMatch(line -> line.length() <= 120)
        .filteredOn(line -> line.startsWith("column0"))
        .hasSize(3);
  }

  @Test
  void wrapsLongTextAndDisarmsControls() {
    String text =
        TerminalText.of(
            Reports.of(Reports.texts("n", Table.Role.RESULT, "x".repeat(300), "a\033[2J\rb")));
    assertThat(text).contains("a?[2J b");
    assertThat(text.lines()).allMatch(line -> line.length() <= 120);
    assertThat(text.chars().filter(c -> c == 'x').count()).isEqualTo(300);
  }

  @Test
  void clipboardTextHoldsNoFormula() {
    assertThat(
            TerminalText.tabSeparated(
                Reports.texts("n", Table.Role.RESULT, " @a", "b\t=1", "\"=1\"", "\"c")))
        .isEqualTo("Name\n' @a\nb =1\n'\"=1\"\n\"\"\"c\"\n");
  }
}
