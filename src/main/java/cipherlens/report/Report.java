package cipherlens.report;

import cipherlens.io.Command;
import java.util.List;

/**
 * Everything that a run shows.
 *
 * @param verdict what the tables come to, in plain sentences
 * @param warnings doubts about the figures, each with advice
 * @param saved the run itself, which Jackson writes as its JSON form
 */
public record Report(
    String title,
    List<Table> tables,
    List<Figure> figures,
    List<String> verdict,
    List<String> warnings,
    Methods methods,
    Object saved) {
  /** How the results were made: a paragraph for a paper, and the commands that repeat them. */
  public record Methods(String paragraph, List<Command> commands) {
    static final Methods NONE = new Methods("", List.of());
  }

  List<Chart> charts() {
    return figures.stream().filter(Chart.class::isInstance).map(Chart.class::cast).toList();
  }
}
