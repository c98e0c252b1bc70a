package cipherlens.report.internal.timing;

import cipherlens.bench.Entrant;
import cipherlens.bench.Heat;
import cipherlens.bench.Heat.Lane;
import cipherlens.bench.Input;
import cipherlens.bench.Row;
import cipherlens.bench.Run;
import cipherlens.cipher.CipherId;
import cipherlens.cipher.Direction;
import cipherlens.io.Words;
import cipherlens.report.Chart;
import cipherlens.report.Chart.Axis;
import cipherlens.report.Chart.Point;
import cipherlens.report.Chart.Series;
import cipherlens.stats.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The charts of a timing run by input. Speed bars are linear: a log axis makes 75 times look like
 * 4.
 */
public final class TimingCharts {
  /** With more bars than this, labels no longer fit, and each contender gets one for all inputs. */
  private static final int MOST_BARS = 40;

  public static final Axis SPEED = new Axis("KB/s", false);
  private static final Axis TIME = new Axis("ms", true);

  private TimingCharts() {}

  public static List<Chart> of(Run run, List<Heat> heats) {
    List<Chart> charts = new ArrayList<>();
    boolean sweep = run.plan().generated().size() > 1;
    for (Heat heat : heats) {
      int inputs = run.inputs().size();
      charts.add(
          bars(
              run,
              heat,
              " time",
              TIME,
              row -> row.nanos().times(1e-6),
              lane -> lane.totalNanos().times(1e-6 / inputs)));
      charts.add(bars(run, heat, " KB per s", SPEED, Row::speed, Lane::speed));
      if (sweep) {
        charts.add(bySize(run, heat));
      }
    }
    if (run.plan().methods().size() > 1) {
      heats.stream()
          .map(Heat::direction)
          .distinct()
          .forEach(direction -> charts.add(coldBesideWarm(run, heats, direction)));
    }
    return charts;
  }

  public static Point point(double x, Estimate y) {
    return new Point(x, y.value(), y.low(), y.high());
  }

  /** The cipher's colour, and a variant that counts the earlier entrants with that cipher. */
  public static Chart.Ink ink(Entrant entrant, List<Entrant> all) {
    CipherId cipher = entrant.contender().suite().cipherId();
    long earlier =
        all.subList(0, all.indexOf(entrant)).stream()
            .filter(
                other ->
                    Chart.Ink.of(other.contender().suite().cipherId(), 0)
                        .equals(Chart.Ink.of(cipher, 0)))
            .count();
    return Chart.Ink.of(cipher, (int) earlier);
  }

  private static List<Series> series(
      Run run, List<Lane> lanes, Function<Lane, List<Point>> points) {
    List<Entrant> all = run.entrants();
    return lanes.stream()
        .map(
            lane ->
                new Series(lane.entrant().label(), ink(lane.entrant(), all), points.apply(lane)))
        .toList();
  }

  private static String method(Run run, Heat heat) {
    return heat.method().description() + "; " + spread(run);
  }

  public static String spread(Run run) {
    return (run.partial() ? "partial run, " : "")
        + Words.count(run.launches(), "launch", "launches")
        + (run.launches() < Estimate.FEWEST_VALUES ? "" : ", 95% interval");
  }

  /** A bar without a whisker would look like the most exact one. */
  static String spread(Run run, Heat heat) {
    boolean missing =
        run.launches() >= Estimate.FEWEST_VALUES
            && heat.fastestFirst().stream().anyMatch(lane -> !heat.rankedSpeed(lane).hasInterval());
    return spread(run) + (missing ? " (none where too noisy)" : "");
  }

  private static Chart bars(
      Run run,
      Heat heat,
      String suffix,
      Axis axis,
      Function<Row, Estimate> each,
      Function<Lane, Estimate> overall) {
    List<Lane> lanes = heat.fastestFirst();
    int inputs = run.inputs().size();
    boolean grouped = inputs > 1 && inputs * lanes.size() <= MOST_BARS;
    Function<Lane, List<Point>> points =
        grouped
            ? lane ->
                IntStream.range(0, inputs)
                    .mapToObj(i -> point(i, each.apply(lane.rows().get(i))))
                    .toList()
            : lane -> List.of(point(lanes.indexOf(lane), overall.apply(lane)));
    String subject = TimingTables.subject(heat);
    return new Chart(
        subject + suffix,
        subject
            + (axis.equals(TIME) ? " time" : " speed")
            + (grouped || inputs == 1 ? "" : ", average of " + inputs + " inputs"),
        method(run, heat),
        Chart.Kind.BARS,
        new Axis("", false),
        axis,
        grouped
            ? run.inputs().stream().map(Input::name).toList()
            : lanes.stream().map(lane -> lane.entrant().label()).toList(),
        series(run, lanes, points));
  }

  private static Chart bySize(Run run, Heat heat) {
    String subject = TimingTables.subject(heat);
    return new Chart(
        subject + " by size",
        subject + " speed by input size",
        method(run, heat),
        Chart.Kind.LINES,
        new Axis("Input size (bytes)", true),
        new Axis(SPEED.label(), true),
        List.of(),
        series(
            run,
            heat.lanes(),
            lane ->
                lane.rows().stream()
                    .sorted(Comparator.comparingLong(Row::bytes))
                    .map(row -> point((double) row.bytes(), row.speed()))
                    .toList()));
  }

  private static Chart coldBesideWarm(Run run, List<Heat> heats, Direction direction) {
    List<Heat> coldFirst =
        heats.stream()
            .filter(heat -> heat.direction() == direction)
            .sorted(Comparator.comparing(Heat::method).reversed())
            .toList();
    List<Lane> lanes = coldFirst.get(0).lanes();
    return new Chart(
        "Cold and warm " + direction.noun(),
        "Cold beside warm " + direction.noun(),
        "total size over total time; cold is our approximation of a published single timing; "
            + spread(run),
        Chart.Kind.BARS,
        new Axis("", false),
        SPEED,
        coldFirst.stream().map(heat -> heat.method().adjective()).toList(),
        series(
            run,
            lanes,
            lane ->
                IntStream.range(0, coldFirst.size())
                    .mapToObj(
                        i -> point(i, coldFirst.get(i).lanes().get(lanes.indexOf(lane)).speed()))
                    .toList()));
  }
}
