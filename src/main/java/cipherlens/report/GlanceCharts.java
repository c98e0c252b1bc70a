package cipherlens.report;

import cipherlens.bench.Glance;
import cipherlens.bench.Row;
import cipherlens.cipher.Direction;
import cipherlens.io.Sizes;
import cipherlens.io.Words;
import cipherlens.report.Chart.Axis;
import cipherlens.report.Chart.Point;
import cipherlens.report.Chart.Series;
import cipherlens.report.internal.timing.ShortNames;
import cipherlens.report.internal.timing.TimingTables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The time and speed charts beside a picture. */
public final class GlanceCharts {
  private GlanceCharts() {}

  public static Chart time(List<Glance> glances, Direction direction) {
    String size = TimingTables.kilobytes(glances.get(0).bytes()).text();
    return bars(
        glances,
        "Time to " + direction + " " + size + " KB of pixels",
        "ms",
        direction,
        g -> g.nanos(direction) / 1e6);
  }

  public static Chart speed(List<Glance> glances, Direction direction) {
    return bars(
        glances,
        "Speed of " + direction.noun() + " on this picture",
        "MB/s",
        direction,
        g -> Row.kilobyteNanos(g.bytes()) / Sizes.KB / g.nanos(direction));
  }

  /** How long a whole picture of this many bytes takes at a glance's speeds, as a sentence. */
  public static String duration(Glance glance, long bytes) {
    double toMillis = bytes / 1e6 / glance.bytes();
    return "Encrypting its "
        + Cell.of(Math.ceil((double) bytes / Sizes.KB), 0).text()
        + " KB of decoded pixels takes about "
        + Cell.of(glance.encryptNanos() * toMillis, Double.NaN, Double.NaN).text()
        + " ms, and decrypting "
        + Cell.of(glance.decryptNanos() * toMillis, Double.NaN, Double.NaN).text()
        + " ms.";
  }

  private static Chart bars(
      List<Glance> glances,
      String title,
      String unit,
      Direction direction,
      ToDoubleFunction<Glance> value) {
    ShortNames names = ShortNames.among(glances.stream().map(Glance::contender).toList());
    List<Series> series = new ArrayList<>();
    for (Glance glance :
        glances.stream().sorted(Comparator.comparingDouble(it -> it.nanos(direction))).toList()) {
      series.add(
          new Series(
              names.of(glance.contender()),
              Chart.Ink.of(glance.contender().suite().cipherId(), 0),
              List.of(new Point(series.size(), value.applyAsDouble(glance)))));
    }
    return new Chart(
        title,
        title,
        names.shared()
            + "; a rough timing, on "
            + Words.list(
                glances.stream().map(it -> it.contender().engineId()).distinct().toList(), "and"),
        Chart.Kind.BARS,
        new Axis("", false),
        new Axis(unit, false),
        series.stream().map(Series::label).toList(),
        series);
  }
}
