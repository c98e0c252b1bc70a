package cipherlens.report.internal.timing;

import cipherlens.bench.Entrant;
import cipherlens.bench.Heat;
import cipherlens.bench.Heat.Lane;
import cipherlens.bench.Row;
import cipherlens.bench.Run;
import cipherlens.bench.SpeedRatio;
import cipherlens.io.Sizes;
import cipherlens.report.Cell;
import cipherlens.report.Chart;
import cipherlens.report.Table;
import cipherlens.report.internal.table.Columns;
import cipherlens.stats.Estimate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ranked lists and the ratios of a timing run, as tables and as charts. */
public final class TimingRanks {
  private record Place(Heat heat, int index) {
    Lane lane() {
      return heat.fastestFirst().get(index);
    }
  }

  private record Pair(Heat heat, int faster, int slower, SpeedRatio ratio) {}

  private final Run run;
  private final List<Heat> heats;
  private final List<Entrant> entrants;
  private final ShortNames names;

  public TimingRanks(Run run, List<Heat> heats) {
    this.run = run;
    this.heats = heats.stream().filter(heat -> !heat.fastestFirst().isEmpty()).toList();
    entrants = run.entrants();
    names = new ShortNames(entrants);
  }

  /** Decryption is part of the answer only if it has contenders that encryption lacks. */
  public List<Table> rankings() {
    List<Table> tables = new ArrayList<>();
    for (Heat heat : heats) {
      Heat lead = TimingVerdict.leadOf(heat.method(), heats);
      boolean answers =
          heat.direction() == lead.direction() || heat.lanes().size() > lead.lanes().size();
      Table.Role role = answers ? Table.Role.ANSWER : Table.Role.RESULT;
      EngineField.of(run, heat).ifPresent(field -> tables.add(field.table(role)));
      tables.add(ranking(heat, role));
    }
    return tables;
  }

  /** Bars in groups, one for each cipher; empty unless a cipher ran on several engines. */
  public List<Chart> engineCharts() {
    return heats.stream()
        .flatMap(heat -> EngineField.of(run, heat).stream())
        .flatMap(field -> Stream.of(field.speeds(), field.shares()))
        .toList();
  }

  private static String rankingName(Heat heat) {
    return TimingTables.subject(heat) + " ranking";
  }

  private Table ranking(Heat heat, Table.Role role) {
    List<Place> places =
        IntStream.range(0, heat.fastestFirst().size()).mapToObj(i -> new Place(heat, i)).toList();
    return new Columns<Place>()
        .addIfUsed(
            "Rank",
            places,
            place -> heat.rank(place.lane()).map(rank -> Cell.of(rank)).orElse(Cell.NONE))
        .text("Contender", place -> place.lane().entrant().label())
        .add("MB/s", place -> TimingTables.cell(megabytes(heat, place.lane())))
        .addIfUsed(
            "Range seen (MB/s)",
            places,
            place -> rangeSeen(megabytes(heat, place.lane()), speedsSeen(place.lane())))
        .addIfUsed(
            "Times the next's speed",
            places,
            place ->
                place.index + 1 < places.size()
                    ? TimingTables.cell(heat.pair(place.index, place.index + 1).estimate())
                    : Cell.NONE)
        .table(
            rankingName(heat),
            TimingTables.subject(heat)
                + " speed "
                + scope()
                + " ("
                + heat.method().description()
                + ")",
            role,
            heat.ranking().isDecidable() ? 2 : 1,
            places,
            intervalNote());
  }

  private String scope() {
    return run.inputs().size() == 1
        ? "on " + run.inputs().get(0).name()
        : "over all " + run.inputs().size() + " inputs";
  }

  private String intervalNote() {
    if (!run.paired() || run.launches() < Estimate.FEWEST_VALUES) {
      return TimingTables.intervalNote(run);
    }
    return "Geometric means of "
        + run.launches()
        + " rounds, with 95% intervals. A speed's stays wide on a noisy machine; a ratio is taken within each round, where drift cancels."
        + (run.ratios().stream().anyMatch(pair -> pair.input() == null && Double.isNaN(pair.low()))
            ? " Where one is missing, the rounds were too unequal to give one."
            : "")
        + TimingTables.payloadNote(run);
  }

  static Estimate megabytes(Heat heat, Lane lane) {
    return heat.rankedSpeed(lane).times(1.0 / Sizes.KB);
  }

  private static DoubleStream speedsSeen(Lane lane) {
    double amount = Row.kilobyteNanos(lane.sum(Row::bytes)) / Sizes.KB;
    return Arrays.stream(lane.pairedTotals()).map(nanos -> amount / nanos);
  }

  /** What stands in for an interval that the rounds cannot support. */
  static Cell rangeSeen(Estimate estimate, DoubleStream values) {
    DoubleSummaryStatistics seen = values.summaryStatistics();
    return estimate.hasInterval() || seen.getCount() < 2
        ? Cell.NONE
        : Cell.of(Cell.rounded(seen.getMin()).text() + " to " + Cell.rounded(seen.getMax()).text());
  }

  /** Every pair over all inputs together; empty with one contender. */
  public List<Table> ratios() {
    List<Pair> pairs = new ArrayList<>();
    for (Heat heat : heats) {
      for (int a = 0; a < heat.fastestFirst().size(); a++) {
        for (int b = a + 1; b < heat.fastestFirst().size(); b++) {
          pairs.add(new Pair(heat, a, b, heat.pair(a, b)));
        }
      }
    }
    Table table =
        new Columns<Pair>()
            .text(
                "Timing",
                pair -> pair.heat.method().adjective() + " " + pair.heat.direction().noun())
            .text("Contender", pair -> pair.ratio.a())
            .text("Against", pair -> pair.ratio.b())
            .add("Times as fast", pair -> TimingTables.cell(pair.ratio.estimate()))
            .addIfUsed(
                "Range seen",
                pairs,
                pair ->
                    run.paired() ? rangeSeen(pair.ratio.estimate(), ratiosSeen(pair)) : Cell.NONE)
            .text("Outcome", TimingRanks::outcome)
            .table(
                "Ratios",
                "Speed ratios " + scope(),
                Table.Role.RESULT,
                3,
                pairs,
                "Each 95% interval is for its pair alone"
                    + (run.paired() ? ", from Student's paired t on the rounds' log ratios" : "")
                    + ". An outcome allows for all pairs of its timing (Holm), so a pair can be undecided although its interval excludes 1.");
    return pairs.isEmpty() ? List.of() : List.of(table);
  }

  private static DoubleStream ratiosSeen(Pair pair) {
    double[] faster = pair.heat.fastestFirst().get(pair.faster).pairedTotals();
    double[] slower = pair.heat.fastestFirst().get(pair.slower).pairedTotals();
    return IntStream.range(0, faster.length).mapToDouble(round -> slower[round] / faster[round]);
  }

  private static String outcome(Pair pair) {
    if (!pair.heat.ranking().isDecidable()) {
      return "too few rounds";
    }
    if (pair.ratio.practicallyEqual()) {
      return "the same for practical purposes";
    }
    return pair.ratio.decided() ? "faster" : "undecided" + TimingVerdict.closeness(pair.ratio);
  }

  /** Sorted bars, each named as its table is. */
  public List<Chart> speedCharts() {
    return heats.stream()
        .map(
            heat ->
                bars(
                    heat,
                    rankingName(heat),
                    TimingTables.subject(heat) + " speed " + scope(),
                    "MB/s",
                    0,
                    place -> names.of(heat.fastestFirst().get(place).entrant()),
                    place -> megabytes(heat, heat.fastestFirst().get(place))))
        .toList();
  }

  /** As shares, a gap of 2% and one of 75 times can both be read on one linear axis. */
  public List<Chart> ratioCharts() {
    return heats.stream()
        .filter(heat -> heat.fastestFirst().size() > 1)
        .map(
            heat ->
                bars(
                    heat,
                    TimingTables.subject(heat) + " ratios",
                    TimingTables.subject(heat) + ": each speed against the next faster",
                    "% of the faster one's speed (100 is a tie)",
                    1,
                    place ->
                        names.of(heat.fastestFirst().get(place).entrant())
                            + " / "
                            + names.of(heat.fastestFirst().get(place - 1).entrant()),
                    place -> heat.pair(place, place - 1).estimate().times(100)))
        .toList();
  }

  private Chart bars(
      Heat heat,
      String name,
      String title,
      String unit,
      int first,
      IntFunction<String> label,
      IntFunction<Estimate> value) {
    List<Chart.Series> series = new ArrayList<>();
    for (int place = first; place < heat.fastestFirst().size(); place++) {
      Chart.Ink ink = TimingCharts.ink(heat.fastestFirst().get(place).entrant(), entrants);
      series.add(
          new Chart.Series(
              label.apply(place),
              ink,
              List.of(TimingCharts.point(series.size(), value.apply(place)))));
    }
    return new Chart(
        name,
        title,
        names.shared() + "; " + heat.method().description() + "; " + TimingCharts.spread(run, heat),
        Chart.Kind.BARS,
        new Chart.Axis("", false),
        new Chart.Axis(unit, false),
        series.stream().map(Chart.Series::label).toList(),
        series);
  }
}
