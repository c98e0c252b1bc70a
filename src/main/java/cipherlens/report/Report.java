package cipherlens.report;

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
    List<Chart> charts,
    List<String> verdict,
    List<String> warnings,
    Object saved) {}
