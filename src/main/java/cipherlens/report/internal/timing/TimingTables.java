package cipherlens.report.internal.timing;

import cipherlens.bench.Entrant;
import cipherlens.bench.Environment;
import cipherlens.bench.Heat;
import cipherlens.bench.Heat.Lane;
import cipherlens.bench.Input;
import cipherlens.bench.Method;
import cipherlens.bench.Payload;
import cipherlens.bench.Row;
import cipherlens.bench.Run;
import cipherlens.cipher.Direction;
import cipherlens.io.Sizes;
import cipherlens.io.Words;
import cipherlens.report.Cell;
import cipherlens.report.Table;
import cipherlens.report.internal.table.Columns;
import cipherlens.stats.Estimate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The tables of a timing run that people read: inputs down, contenders across. */
public final class TimingTables {
  static final String AVERAGE = "Average (total size / total time)";

  private static final int MOST_OVERVIEW_INPUTS = 8;
  private static final int MOST_OVERVIEW_CONTENDERS = 6;

  private TimingTables() {}

  public static List<Table> of(Run run, List<Heat> heats) {
    List<Table> tables = new ArrayList<>();
    for (Heat heat : heats) {
      tables.add(times(run, heat));
      tables.add(speeds(run, heat));
    }
    run.plan().methods().forEach(method -> tables.add(costs(run, heats, method)));
    if (run.plan().methods().size() > 1) {
      tables.add(coldBesideWarm(heats));
    }
    tables.addAll(rangesSeen(run));
    return tables;
  }

  /** "Encryption", "Cold decryption". */
  static String subject(Heat heat) {
    if (heat.method() == Method.COLD) {
      return "Cold " + heat.direction().noun();
    }
    return heat.direction() == Direction.ENCRYPT ? "Encryption" : "Decryption";
  }

  static Cell cell(Estimate estimate) {
    return Cell.of(estimate.value(), estimate.low(), estimate.high());
  }

  public static Cell kilobytes(double bytes) {
    double kilobytes = bytes / Sizes.KB;
    return kilobytes < 100 ? Cell.rounded(kilobytes) : Cell.of(kilobytes, 0);
  }

  private static Table times(Run run, Heat heat) {
    List<List<Cell>> rows = byInput(run, heat, row -> row.nanos().times(1e-6));
    int inputs = run.inputs().size();
    rows.add(
        across(
            heat,
            "Average (total time / inputs)",
            kilobytes((double) totalBytes(run) / inputs),
            lane -> cell(lane.totalNanos().times(1e-6 / inputs))));
    return grid(heat, "time", "time, ms", rows, List.of(intervalNote(run)));
  }

  private static Table speeds(Run run, Heat heat) {
    List<List<Cell>> rows = byInput(run, heat, Row::speed);
    rows.add(
        across(
            heat,
            AVERAGE,
            kilobytes((double) totalBytes(run) / run.inputs().size()),
            lane -> cell(lane.speed())));
    if (heat.ranking().isDecidable()) {
      rows.add(
          across(
              heat,
              "Rank over all inputs",
              Cell.NONE,
              lane -> Cell.of(heat.rank(lane).orElseThrow())));
    }
    return grid(
        heat,
        "KB per s",
        "speed, KB/s",
        rows,
        Stream.concat(
                Stream.of(
                    intervalNote(run)
                        + " For one figure to quote, take that of the ranking, which is a geometric mean of the rounds."),
                outlierNote(heat).stream())
            .toList());
  }

  private static long totalBytes(Run run) {
    return run.inputs().stream().mapToLong(Input::bytes).sum();
  }

  private static List<List<Cell>> byInput(Run run, Heat heat, Function<Row, Estimate> figure) {
    List<List<Cell>> rows = new ArrayList<>();
    for (Input input : run.inputs()) {
      int index = rows.size();
      rows.add(
          across(
              heat,
              input.name(),
              kilobytes((double) input.bytes()),
              lane -> cell(figure.apply(lane.rows().get(index)))));
    }
    return rows;
  }

  private static List<Cell> across(Heat heat, String name, Cell size, Function<Lane, Cell> cell) {
    List<Cell> row = new ArrayList<>(List.of(Cell.of(name), size));
    heat.lanes().forEach(lane -> row.add(lane.failed() ? Cell.of("failed") : cell.apply(lane)));
    return row;
  }

  private static Table grid(
      Heat heat, String name, String quantity, List<List<Cell>> rows, List<String> notes) {
    List<String> header = new ArrayList<>(List.of("Input", "Size (KB)"));
    heat.lanes().forEach(lane -> header.add(lane.entrant().label()));
    return new Table(
        subject(heat) + " " + name,
        subject(heat) + " " + quantity + " (" + heat.method().description() + ")",
        Table.Role.RESULT,
        2,
        header,
        rows,
        notes);
  }

  static String intervalNote(Run run) {
    if (run.launches() < Estimate.FEWEST_VALUES) {
      return "With "
          + Words.count(run.launches(), "launch", "launches")
          + " each there is no interval"
          + (run.launches() > 1 ? ", only the range seen." : ".")
          + payloadNote(run);
    }
    return "Median of "
        + run.launches()
        + " JVM launches, with its 95% interval"
        + (run.launches() < 6 ? ", which for so few assumes log-normal times." : ".")
        + payloadNote(run);
  }

  static String payloadNote(Run run) {
    return run.plan().payload() == Payload.PIXELS ? " The input is decoded pixels." : "";
  }

  /** The rows that have several launches and still no interval. */
  private static List<Table> rangesSeen(Run run) {
    List<Row> rows =
        run.rows().stream()
            .filter(row -> row.samplesNanos().size() > 1 && !row.speed().hasInterval())
            .toList();
    Table table =
        new Columns<Row>()
            .text("Input", Row::input)
            .text("Contender", Row::contender)
            .text("Timing", row -> row.method().adjective() + " " + row.direction().noun())
            .add(
                "Range seen (ms)",
                row ->
                    TimingRanks.rangeSeen(
                        row.speed(), Arrays.stream(row.launchNanos()).map(nanos -> nanos / 1e6)))
            .table(
                "Range seen",
                "The range seen, where launches are too few or too unequal for an interval",
                Table.Role.RESULT,
                3,
                rows);
    return rows.isEmpty() ? List.of() : List.of(table);
  }

  /** Time and speed in both directions, for a run that is small enough to share a screen. */
  public static List<Table> overview(Run run, List<Heat> heats) {
    List<Entrant> entrants = run.entrants();
    if (run.plan().methods().size() > 1
        || run.inputs().size() > MOST_OVERVIEW_INPUTS
        || entrants.size() > MOST_OVERVIEW_CONTENDERS) {
      return List.of();
    }
    return heats.stream().map(heat -> overview(run, heat)).toList();
  }

  static Table overview(Run run, Heat heat) {
    ShortNames names = new ShortNames(run.entrants());
    List<Entrant> entrants = heat.fastestFirst().stream().map(Lane::entrant).toList();
    List<String> header = new ArrayList<>(List.of("Input", "KB"));
    entrants.forEach(
        entrant -> header.addAll(List.of(names.of(entrant) + " ms", names.of(entrant) + " KB/s")));
    List<List<Cell>> rows = new ArrayList<>();
    for (Input input : run.inputs()) {
      List<Cell> cells =
          new ArrayList<>(List.of(Cell.of(input.name()), kilobytes((double) input.bytes())));
      for (Lane lane : heat.fastestFirst()) {
        Row row = lane.rows().get(rows.size());
        cells.addAll(
            List.of(Cell.rounded(row.medianNanos() / 1e6), Cell.rounded(row.kbPerSecond())));
      }
      rows.add(cells);
    }
    return new Table(
        subject(heat) + " overview",
        subject(heat) + " of each input (medians)",
        Table.Role.ANSWER,
        2,
        header,
        rows,
        List.of());
  }

  private static List<String> outlierNote(Heat heat) {
    List<String> flagged = new ArrayList<>();
    for (Lane lane : heat.lanes()) {
      long count = lane.rows().stream().mapToLong(row -> row.outlierLaunches().size()).sum();
      if (count > 0) {
        flagged.add(count + " of " + lane.entrant().label());
      }
    }
    return flagged.isEmpty()
        ? List.of()
        : List.of("Outlying values, flagged and kept: " + Words.list(flagged, "and") + ".");
  }

  private static Table costs(Run run, List<Heat> heats, Method method) {
    Input largest = run.inputs().stream().max(Comparator.comparingLong(Input::bytes)).orElseThrow();
    List<List<Cell>> rows = new ArrayList<>();
    for (Heat heat : heats) {
      for (Lane lane : heat.lanes()) {
        if (heat.method() == method && !lane.failed()) {
          Row row = lane.rows().get(run.inputs().indexOf(largest));
          rows.add(
              List.of(
                  Cell.of(lane.entrant().label()),
                  Cell.of(row.direction().toString()),
                  Cell.rounded(row.cpuNanos() / 1e6),
                  Cell.rounded(cpuSecondsPerGigabyte(row)),
                  method == Method.COLD ? Cell.NONE : Cell.rounded(row.keySetUpNanos() / 1e3),
                  Cell.of(row.allocatedBytes(), 0),
                  kilobytes(row.operationBytes()),
                  Cell.of(row.outputBytes())));
        }
      }
    }
    return new Table(
        method == Method.COLD ? "Cold costs" : "Costs",
        "Cost of one " + method.adjective() + " operation on " + largest.name(),
        Table.Role.RESULT,
        2,
        List.of(
            "Contender",
            "Direction",
            "CPU time (ms)",
            "CPU s per GB (energy proxy)",
            "Key set-up (microseconds)",
            "Allocated by cipher (bytes)",
            "Memory with buffers (KB)",
            "Output (bytes)"),
        rows,
        List.of(
            "Medians over launches. CPU time is only a proxy for energy."
                + (run.environment().unknown().contains(Environment.CPU_TIME)
                    ? " It is left out where this system's CPU clock is too coarse for the operation."
                    : "")
                + (run.environment().unknown().contains(Environment.ALLOCATION)
                    ? " This JVM does not count allocation."
                    : "")
                + (TimingMethods.otherEngines(run).isEmpty()
                    ? ""
                    : " Allocation counts Java's heap only.")
                + (method == Method.COLD ? " A first call also allocates to load classes." : "")));
  }

  static double cpuSecondsPerGigabyte(Row row) {
    return row.cpuNanos() / 1e9 * Sizes.GB / row.bytes();
  }

  private static Table coldBesideWarm(List<Heat> heats) {
    List<List<Cell>> rows = new ArrayList<>();
    for (Heat warm : heats) {
      for (Heat cold : heats) {
        if (warm.method() == Method.STEADY
            && cold.method() == Method.COLD
            && warm.direction() == cold.direction()) {
          for (int i = 0; i < warm.lanes().size(); i++) {
            Lane before = cold.lanes().get(i);
            Lane after = warm.lanes().get(i);
            if (!before.failed() && !after.failed()) {
              rows.add(
                  List.of(
                      Cell.of(after.entrant().label()),
                      Cell.of(warm.direction().toString()),
                      cell(before.speed()),
                      cell(after.speed()),
                      cell(after.timesAsFastAs(before))));
            }
          }
        }
      }
    }
    return new Table(
        "Cold beside warm",
        "Cold beside warm, total size over total time",
        Table.Role.RESULT,
        2,
        List.of("Contender", "Direction", "Cold (KB/s)", "Warm (KB/s)", "Warm / cold"),
        rows,
        List.of("Cold: " + Method.COLD.description() + "."));
  }
}
