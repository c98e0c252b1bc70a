package cipherlens.report.internal.timing;

import cipherlens.bench.Entrant;
import cipherlens.bench.Heat;
import cipherlens.bench.Run;
import cipherlens.cipher.EngineId;
import cipherlens.cipher.internal.Engines;
import cipherlens.report.Cell;
import cipherlens.report.Chart;
import cipherlens.report.Table;
import cipherlens.report.internal.table.Columns;
import cipherlens.stats.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * A heat as ciphers that each ran on several engines, which separates the cipher from the library.
 */
final class EngineField {
  private final Heat heat;
  private final Run run;

  /**
   * Each cipher's positions in the heat, fastest first; the ciphers are in the order of their best.
   */
  private final List<List<Integer>> ciphers;

  private final ShortNames names;
  private final List<EngineId> engines;

  private EngineField(Run run, Heat heat, List<List<Integer>> ciphers) {
    this.run = run;
    this.heat = heat;
    this.ciphers = ciphers;
    names = new ShortNames(best().stream().map(this::entrant).toList());
    engines =
        run.entrants().stream()
            .filter(entrant -> heat.lane(entrant).isPresent())
            .map(entrant -> entrant.contender().engineId())
            .distinct()
            .toList();
  }

  /** Empty unless there are several ciphers, and one ran on several engines. */
  static Optional<EngineField> of(Run run, Heat heat) {
    Map<List<Object>, List<Integer>> ciphers = new LinkedHashMap<>();
    for (int place = 0; place < heat.fastestFirst().size(); place++) {
      Entrant it = heat.fastestFirst().get(place).entrant();
      ciphers
          .computeIfAbsent(
              List.of(it.contender().suite(), it.threads(), it.copy()), unused -> new ArrayList<>())
          .add(place);
    }
    return ciphers.size() > 1 && ciphers.size() < heat.fastestFirst().size()
        ? Optional.of(new EngineField(run, heat, List.copyOf(ciphers.values())))
        : Optional.empty();
  }

  /** The position of each cipher on its best engine. */
  List<Integer> best() {
    return ciphers.stream().map(places -> places.get(0)).toList();
  }

  private Entrant entrant(int place) {
    return heat.fastestFirst().get(place).entrant();
  }

  private EngineId engine(int place) {
    return entrant(place).contender().engineId();
  }

  private String name(List<Integer> cipher) {
    return names.of(entrant(cipher.get(0)));
  }

  private Optional<Integer> placeOf(List<Integer> cipher, EngineId engine) {
    return cipher.stream().filter(place -> engine(place).equals(engine)).findFirst();
  }

  /** Its best engine against its worst. */
  private Estimate span(List<Integer> cipher) {
    return heat.pair(cipher.get(0), cipher.get(cipher.size() - 1)).estimate();
  }

  /** What the choice of library does to the figures, and to the answer. */
  String sentences() {
    List<String> sentences = new ArrayList<>();
    ciphers.stream()
        .filter(cipher -> cipher.size() > 1)
        .max(Comparator.comparingDouble(cipher -> span(cipher).value()))
        .ifPresent(
            widest ->
                sentences.add(
                    "The library matters most for "
                        + name(widest)
                        + ": "
                        + engine(widest.get(0))
                        + " is "
                        + TimingVerdict.factor(span(widest).value())
                        + " times as fast as "
                        + engine(widest.get(widest.size() - 1))
                        + (heat.ranking().differ(widest.get(0), widest.get(widest.size() - 1))
                            ? "."
                            : ", which these rounds do not decide.")));
    engines.forEach(
        engine ->
            otherWinnerOn(engine)
                .ifPresent(
                    winner ->
                        sentences.add("On " + engine + " alone, " + winner + " is fastest.")));
    List<String> open =
        ciphers.stream()
            .filter(
                cipher -> cipher.size() > 1 && !heat.ranking().differ(cipher.get(0), cipher.get(1)))
            .map(
                cipher ->
                    name(cipher)
                        + " ("
                        + engine(cipher.get(0))
                        + " or "
                        + engine(cipher.get(1))
                        + ")")
            .toList();
    if (!open.isEmpty()) {
      sentences.add("The best engine is undecided for " + TimingVerdict.some(open) + ".");
    }
    return String.join(" ", sentences);
  }

  /** Only of an engine that has every cipher, and only if the win is decided. */
  private Optional<String> otherWinnerOn(EngineId engine) {
    List<Integer> places =
        ciphers.stream().flatMap(cipher -> placeOf(cipher, engine).stream()).sorted().toList();
    if (places.size() < ciphers.size()
        || !places.stream()
            .skip(1)
            .allMatch(place -> heat.ranking().differ(places.get(0), place))) {
      return Optional.empty();
    }
    return ciphers.stream()
        .skip(1)
        .filter(cipher -> cipher.contains(places.get(0)))
        .map(this::name)
        .findFirst();
  }

  private Estimate megabytes(int place) {
    return TimingRanks.megabytes(heat, heat.fastestFirst().get(place));
  }

  private String name() {
    return TimingTables.subject(heat) + " by engine";
  }

  Table table(Table.Role role) {
    Columns<List<Integer>> columns = new Columns<List<Integer>>().text("Cipher", this::name);
    for (EngineId engine : engines) {
      columns.add(
          engine.toString(),
          cipher ->
              placeOf(cipher, engine)
                  .map(place -> Cell.rounded(megabytes(place).value()))
                  .orElse(Cell.NONE));
    }
    return columns
        .add(
            "Best over worst",
            cipher -> cipher.size() > 1 ? TimingTables.cell(span(cipher)) : Cell.NONE)
        .table(
            name(),
            TimingTables.subject(heat) + " speed of each cipher on each engine, MB/s",
            role,
            1,
            ciphers,
            "The ranking has each speed's interval.");
  }

  Chart speeds() {
    return chart(
        name(),
        " speed of each cipher on each engine",
        "MB/s",
        (cipher, place) -> megabytes(place));
  }

  /** As shares, a slow cipher's engines can be told apart too. */
  Chart shares() {
    return chart(
        TimingTables.subject(heat) + " engine shares",
        ": what each library makes of a cipher",
        "% of the cipher's best speed",
        (cipher, place) ->
            place.equals(cipher.get(0))
                ? new Estimate(100, Double.NaN, Double.NaN)
                : heat.pair(place, cipher.get(0)).estimate().times(100));
  }

  private Chart chart(
      String name, String title, String unit, BiFunction<List<Integer>, Integer, Estimate> value) {
    List<Chart.Series> series = new ArrayList<>();
    for (EngineId engine : engines) {
      List<Chart.Point> points = new ArrayList<>();
      for (List<Integer> cipher : ciphers) {
        placeOf(cipher, engine)
            .ifPresent(
                place ->
                    points.add(
                        TimingCharts.point(ciphers.indexOf(cipher), value.apply(cipher, place))));
      }
      series.add(new Chart.Series(engine.toString(), Chart.Ink.ofEngine(shadeOf(engine)), points));
    }
    return new Chart(
        name,
        TimingTables.subject(heat) + title,
        names.shared() + "; " + heat.method().description() + "; " + TimingCharts.spread(run, heat),
        Chart.Kind.BARS,
        new Chart.Axis("", false),
        new Chart.Axis(unit, false),
        ciphers.stream().map(this::name).toList(),
        series);
  }

  /** A built-in engine has the same in every run. */
  private int shadeOf(EngineId engine) {
    return Stream.concat(Engines.all().stream(), engines.stream())
        .distinct()
        .toList()
        .indexOf(engine);
  }
}
