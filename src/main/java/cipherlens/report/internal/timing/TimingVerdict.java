package cipherlens.report.internal.timing;

import cipherlens.bench.Entrant;
import cipherlens.bench.Heat;
import cipherlens.bench.Heat.Lane;
import cipherlens.bench.Method;
import cipherlens.bench.Row;
import cipherlens.bench.Run;
import cipherlens.bench.SpeedRatio;
import cipherlens.cipher.Direction;
import cipherlens.io.Sizes;
import cipherlens.io.Words;
import cipherlens.report.Cell;
import cipherlens.stats.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Who is fastest, by how much, and who cannot be told apart. It only words a heat's ranking. */
public final class TimingVerdict {
  private static final int MOST_NAMED = 6;
  private static final int MOST_TIES = 3;

  /** Contenders this far apart are not level, whatever a test on a few noisy rounds says. */
  private static final double PLAIN_GAP = 2;

  private final Heat heat;
  private final List<Lane> lanes;
  private final ShortNames names;
  private final Optional<EngineField> field;

  /** Where its lanes stand in the heat: all of them, or each cipher's on its best engine. */
  private final List<Integer> places;

  private TimingVerdict(Run run, Heat heat, ShortNames names) {
    this.heat = heat;
    this.names = names;
    field = EngineField.of(run, heat);
    places =
        field
            .map(EngineField::best)
            .orElseGet(() -> IntStream.range(0, heat.fastestFirst().size()).boxed().toList());
    lanes = places.stream().map(heat.fastestFirst()::get).toList();
  }

  /** The first sentence is the headline. */
  public static List<String> of(Run run, List<Heat> heats) {
    ShortNames names = new ShortNames(run.entrants());
    List<String> verdict = new ArrayList<>();

    for (Heat heat : heats) {
      Heat lead = leadOf(heat.method(), heats);
      TimingVerdict words = new TimingVerdict(run, heat, names);
      if (words.lanes.size() > 1 && !heat.ranking().isDecidable()) {
        verdict.add(undecidable(run, heat.fastestFirst().size()));
      } else if (heat.direction() == lead.direction()) {
        String method =
            heat.method() == Method.COLD
                ? "Cold: "
                : run.plan().methods().size() > 1 ? "Warm: " : "";
        String direction = heat.direction() == Direction.DECRYPT ? "Decryption: " : "";
        verdict.add(method + direction + words.headline());
        words.field.ifPresent(field -> verdict.add(field.sentences()));
        verdict.add(words.others());
      } else if (words.ranks().equals(new TimingVerdict(run, lead, names).ranks())) {
        int last = verdict.size() - 1;
        verdict.set(
            last,
            verdict.get(last) + (words.lanes.size() > 1 ? " Decryption ranks the same way." : ""));
      } else {
        verdict.add(
            TimingTables.subject(heat)
                + ": "
                + words.differences(new TimingVerdict(run, lead, names)));
      }
    }

    return verdict.stream().map(String::strip).filter(line -> !line.isEmpty()).distinct().toList();
  }

  /** The heat that a method's answer is about: encryption, if there is any. */
  static Heat leadOf(Method method, List<Heat> heats) {
    return heats.stream().filter(heat -> heat.method() == method).findFirst().orElseThrow();
  }

  private Map<Entrant, Integer> ranks() {
    return IntStream.range(0, lanes.size())
        .boxed()
        .collect(Collectors.toMap(place -> lanes.get(place).entrant(), this::rank));
  }

  private int rank(int place) {
    return field.isEmpty()
        ? heat.ranking().rank(place)
        : 1 + (int) IntStream.range(0, place).filter(faster -> differ(faster, place)).count();
  }

  private boolean differ(int place, int other) {
    return heat.ranking().differ(places.get(place), places.get(other));
  }

  private SpeedRatio pair(int place, int other) {
    return heat.pair(places.get(place), places.get(other));
  }

  private static String undecidable(Run run, int contenders) {
    String reason =
        run.paired()
            ? "that takes " + Estimate.FEWEST_VALUES + " rounds, and it has " + run.launches()
            : "with "
                + Words.count(run.launches(), "launch", "launches")
                + " each, no rank test can tell "
                + contenders
                + " contenders apart";
    return "This run ranks nothing: "
        + reason
        + ". That is not a tie, and a whole new run can decide.";
  }

  private String name(int place) {
    return names.of(lanes.get(place).entrant());
  }

  private List<String> ranked(IntPredicate rank) {
    return IntStream.range(0, lanes.size())
        .filter(place -> rank.test(rank(place)))
        .mapToObj(this::name)
        .toList();
  }

  private String headline() {
    if (lanes.isEmpty()) {
      return "Every contender failed.";
    }
    if (lanes.size() == 1) {
      return name(0)
          + " runs at "
          + Cell.rounded(heat.rankedSpeed(lanes.get(0)).value() / Sizes.KB).text()
          + " MB/s, with nothing to compare it to.";
    }
    List<String> leaders = ranked(rank -> rank == 1);
    if (leaders.size() == 1) {
      return name(0)
          + " is fastest: "
          + factor(pair(0, 1).ratio())
          + " times as fast as "
          + name(1)
          + (field.isPresent() ? ", each on its best engine." : ".");
    }
    int lastLeader =
        IntStream.range(0, lanes.size()).filter(place -> rank(place) == 1).max().orElse(0);
    if (pair(0, lastLeader).ratio() > PLAIN_GAP) {
      return "The rounds are too noisy to name the fastest: "
          + name(0)
          + " reads "
          + factor(pair(0, lastLeader).ratio())
          + " times as fast as "
          + name(lastLeader)
          + ", and even that is undecided.";
    }
    return (field.isPresent()
            ? "No single cipher is fastest on its best engine"
            : "No single contender is fastest")
        + (leaders.size() == lanes.size() ? "." : ": " + some(leaders) + " share the lead.");
  }

  static String factor(double ratio) {
    return Cell.of(ratio, ratio < 2 ? 2 : ratio < 10 ? 1 : Math.min(0, 2 - (int) Math.log10(ratio)))
        .text();
  }

  private String others() {
    List<String> sentences = new ArrayList<>();
    List<String> behind = ranked(rank -> rank > 1);
    if (behind.size() > 1) {
      sentences.add("Then " + some(behind) + ".");
    }
    sentences.addAll(ties());
    List<String> lost =
        lanes.size() < 2 || behind.size() < lanes.size() - 1
            ? List.of()
            : lanes.get(0).rows().stream()
                .filter(row -> row.rank() != null && row.rank() > 1)
                .map(Row::input)
                .toList();
    if (!lost.isEmpty()) {
      sentences.add(
          "That is over all inputs together; another contender is faster on " + some(lost) + ".");
    }
    return String.join(" ", sentences);
  }

  /** All of this heat's verdict, or only its ties if its order is that of the other. */
  private String differences(TimingVerdict other) {
    if (!ranked(rank -> true).equals(other.ranked(rank -> true))) {
      return headline() + " " + others();
    }
    return ties().isEmpty()
        ? "the order is the same, and every pair of neighbours differs."
        : "no pair changes places. " + String.join(" ", ties());
  }

  private List<String> ties() {
    List<String> sentences = new ArrayList<>();
    List<Integer> ties =
        IntStream.range(1, lanes.size())
            .filter(place -> !differ(place - 1, place))
            .boxed()
            .toList();
    ties.stream()
        .limit(MOST_TIES)
        .forEach(
            place ->
                sentences.add(
                    name(place - 1)
                        + " and "
                        + name(place)
                        + " "
                        + tie(pair(place - 1, place))
                        + "."));
    if (ties.size() > MOST_TIES) {
      sentences.add(
          Words.count(
                  ties.size() - MOST_TIES,
                  "more pair of neighbours is",
                  "more pairs of neighbours are")
              + " undecided too.");
    }
    return sentences;
  }

  private static String tie(SpeedRatio pair) {
    if (pair.ratio() > PLAIN_GAP) {
      return "read far apart, but too unsteadily to decide it";
    }
    return pair.practicallyEqual()
        ? "are the same for practical purposes"
        : "cannot be told apart" + closeness(pair);
  }

  /** " (within 4%)": the largest difference that the interval allows, or nothing without one. */
  static String closeness(SpeedRatio pair) {
    double factor = Math.max(pair.high(), 1 / pair.low());
    if (Double.isNaN(factor)) {
      return "";
    }
    return factor < 2
        ? " (within " + (int) Math.ceil(100 * (factor - 1)) + "%)"
        : " (within a factor of " + Cell.of(Math.ceil(10 * factor) / 10, 1).text() + ")";
  }

  /** "a, b and c", or the first few and how many more. */
  static String some(List<String> items) {
    int more = items.size() - MOST_NAMED;
    return more <= 0
        ? Words.list(items, "and")
        : String.join(", ", items.subList(0, MOST_NAMED)) + " and " + more + " more";
  }
}
