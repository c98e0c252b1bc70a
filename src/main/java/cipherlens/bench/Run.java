package cipherlens.bench;

import cipherlens.io.Skipped;
import java.util.List;

/**
 * A plan's results with their environment. The components' names are those of the JSON form.
 *
 * @param started an ISO 8601 instant
 * @param launches the rounds that finished
 * @param partial whether it was cancelled, or is still going on
 */
public record Run(
    int format,
    String started,
    double seconds,
    int launches,
    boolean partial,
    Environment environment,
    Plan plan,
    List<Input> inputs,
    List<Skipped> skipped,
    List<String> notes,
    List<Row> rows) {

  public static final int FORMAT = 1;

  /** Whether every input and every entrant got all its launches. */
  public boolean succeeded() {
    return !partial && skipped.isEmpty() && rows.stream().allMatch(row -> row.failure() == null);
  }
}
