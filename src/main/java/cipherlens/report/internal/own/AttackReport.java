package cipherlens.report.internal.own;

import cipherlens.attack.internal.Attack;
import cipherlens.attack.internal.AttackRun;
import cipherlens.attack.internal.Attacked;
import cipherlens.attack.internal.Attacked.Verdict;
import cipherlens.attack.internal.Screening;
import cipherlens.cipher.Algorithm;
import cipherlens.io.Words;
import cipherlens.report.Cell;
import cipherlens.report.Figure;
import cipherlens.report.Plate;
import cipherlens.report.Report;
import cipherlens.report.Table;
import cipherlens.report.internal.table.Columns;
import cipherlens.report.internal.timing.ShortNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An attack run as a verdict, tables, and each secret beside what the attacker made of it. */
public final class AttackReport {
  private static final int ROWS_TO_A_PLATE = 3;

  /** Finer noise would only make the files larger. */
  private static final int NOISE_SIDE = 128;

  private final AttackRun run;
  private final ShortNames names;

  public AttackReport(AttackRun run) {
    this.run = run;
    names = ShortNames.withModes(run.subjects().stream().map(Attacked::contender).toList());
  }

  public Report report() {
    OwnNotes own = new OwnNotes(run.plan().own());
    List<String> verdict = new ArrayList<>(own.findings());
    verdict.add(headline());
    run.subjects().stream()
        .map(this::account)
        .filter(text -> !text.isEmpty())
        .forEach(verdict::add);
    if (run.subjects().stream().anyMatch(subject -> subject.verdict() == Verdict.STOOD)) {
      verdict.add(caution());
    }
    if (run.plan().reuseNonce()
        && run.subjects().stream()
            .anyMatch(subject -> subject.contender().suite().cipherId() == Algorithm.ASCON)) {
      verdict.add(
          "Under one nonce Ascon still shows how far two pictures start alike, and the XOR of their next 16 bytes. No attack here uses that.");
    }
    return new Report(
        "Attacks with chosen pictures, on " + run.input(),
        List.of(summary(), checks(), flat()),
        plates(),
        verdict,
        Stream.concat(run.notes().stream(), own.limits().stream()).toList(),
        new Report.Methods(methods() + own.methods(false), List.of(run.plan().command())),
        run);
  }

  public String name(Attacked subject) {
    return names.of(subject.contender());
  }

  /** "mask is BROKEN; AES-ECB leaks; AES-CTR stood against these attacks." */
  public String headline() {
    Map<Verdict, List<String>> groups = new EnumMap<>(Verdict.class);
    run.subjects()
        .forEach(
            subject ->
                groups
                    .computeIfAbsent(subject.verdict(), unused -> new ArrayList<>())
                    .add(name(subject)));
    return groups.entrySet().stream()
        .map(
            group -> {
              boolean one = group.getValue().size() == 1;
              return Words.list(group.getValue(), "and")
                  + switch (group.getKey()) {
                    case BROKEN -> one ? " is BROKEN" : " are BROKEN";
                    case LEAKS -> one ? " leaks" : " leak";
                    case STOOD -> " stood against these attacks";
                  };
            })
        .collect(Collectors.joining("; ", "", "."));
  }

  /** What was found of one cipher; empty if nothing was. */
  public String account(Attacked subject) {
    List<String> sentences = new ArrayList<>();
    if (subject.recoveredOfRandom() >= 0.05 && subject.verdict() != Verdict.STOOD) {
      sentences.add(
          "With "
              + Words.count(subject.chosenPictures(), "chosen picture", "chosen pictures")
              + " and no key, "
              + percent(subject.recovered())
              + " of a secret picture ("
              + subject.size()
              + ") came back.");
    }
    if (!subject.explanation().isEmpty()) {
      sentences.add(subject.explanation());
    }
    Screening.checks(subject.deadKeyBits(), subject.keyBits(), subject.staysFlat())
        .forEach(clause -> sentences.add("It " + clause + "."));
    return sentences.isEmpty() ? "" : name(subject) + ": " + String.join(" ", sentences);
  }

  public static String caution() {
    return "Standing proves no security: only these structures were tried: "
        + Stream.of(Attack.values()).map(Attack::target).collect(Collectors.joining("; "))
        + "; and repeated blocks.";
  }

  /** Rounded down, so that only all of it reads as 100%. */
  public static String percent(double share) {
    return Cell.of(Math.floor(1000 * share) / 10, share == 1 ? 0 : 1).text() + "%";
  }

  public Table summary() {
    return new Columns<Attacked>()
        .text("Cipher", Attacked::name)
        .text("Verdict", Attacked::verdict)
        .add("Attack", it -> it.attack() == null ? Cell.NONE : Cell.of(it.attack()))
        .add("Chosen pictures", it -> Cell.of(it.chosenPictures()))
        .text("Size", Attacked::size)
        .number("Secret recovered (%)", 1, it -> Math.floor(1000 * it.recovered()) / 10)
        .number("Random picture (%)", 1, it -> Math.floor(1000 * it.recoveredOfRandom()) / 10)
        .table(
            "Attacks",
            "What the best attack recovered without the key",
            Table.Role.ANSWER,
            1,
            run.subjects(),
            "Broken is at least 99% of both pictures. Guessing gets 0.4%." + nonces());
  }

  private String nonces() {
    if (run.subjects().size() == run.plan().own().size()) {
      return "";
    }
    return " Built-in ciphers had "
        + (run.plan().reuseNonce()
            ? "ONE nonce for all pictures."
            : "a fresh nonce for each picture, where they take one.");
  }

  private Table checks() {
    return new Columns<Attacked>()
        .text("Cipher", Attacked::name)
        .text("Round trip", it -> it.roundTrip() ? "exact" : "FAILS")
        .text("Deterministic", it -> it.deterministic() ? "yes" : "no")
        .add("Key bits", it -> Cell.of(it.keyBits()))
        .add("Dead key bits", it -> Cell.of(it.deadKeyBits()))
        .text(
            "Stays flat", it -> it.staysFlat().isEmpty() ? "no" : Words.list(it.staysFlat(), "and"))
        .table(
            "Checks",
            "Checks that may also decrypt",
            Table.Role.ANSWER,
            1,
            run.subjects(),
            "A key bit is dead if flipping it changes nothing in the decryption. Being deterministic is no failure.");
  }

  private Table flat() {
    return new Columns<Attacked>()
        .text("name", Attacked::name)
        .text("roundTrip", Attacked::roundTrip)
        .text("deterministic", Attacked::deterministic)
        .number("keyBits", 0, Attacked::keyBits)
        .number("deadKeyBits", 0, Attacked::deadKeyBits)
        .text("verdict", Attacked::verdict)
        .text("attack", it -> Objects.requireNonNullElse(it.attack(), ""))
        .number("chosenPictures", 0, Attacked::chosenPictures)
        .text("size", Attacked::size)
        .number("recovered", 4, Attacked::recovered)
        .number("recoveredOfRandom", 4, Attacked::recoveredOfRandom)
        .table("All rows", "Every result", Table.Role.FLAT, 1, run.subjects());
  }

  /** Those that fell come first. */
  public List<Attacked> byVerdict() {
    return run.subjects().stream().sorted(Comparator.comparing(Attacked::verdict)).toList();
  }

  private List<Figure> plates() {
    List<Attacked> subjects = byVerdict();
    List<Figure> plates = new ArrayList<>();
    for (int from = 0; from < subjects.size(); from += ROWS_TO_A_PLATE) {
      plates.add(
          plate(
              "Recovered pictures" + (from == 0 ? "" : " " + (plates.size() + 1)),
              subjects.subList(from, Math.min(subjects.size(), from + ROWS_TO_A_PLATE))));
    }
    return plates;
  }

  public Plate plate(String plateName, List<Attacked> subjects) {
    List<Plate.Panel> panels = new ArrayList<>();
    for (Attacked subject : subjects) {
      panels.add(new Plate.PicturePanel("Secret\n" + subject.size(), subject.secret()));
      panels.add(
          new Plate.PicturePanel(
              "Encrypted\n" + name(subject), subject.cipherPicture().shrunkTo(NOISE_SIDE)));
      panels.add(
          new Plate.PicturePanel(
              guessName(subject)
                  + "\n"
                  + subject.verdict()
                  + ": "
                  + percent(subject.recovered())
                  + " right",
              subject.broken()
                  ? subject.recoveredPicture()
                  : subject.recoveredPicture().shrunkTo(NOISE_SIDE)));
    }
    return new Plate(
        plateName, "The secret, its cipher picture, and what the attacker made of that", 3, panels);
  }

  public static String guessName(Attacked subject) {
    return subject.broken() ? "Recovered without the key" : "The attacker's best guess";
  }

  private String methods() {
    return "Since statistics cannot show security (Preishuber et al. 2018), an attacker chose plain pictures and saw their cipher pictures under one key (seed "
        + run.plan().seed()
        + "), but never the key, the source or the decryption. Each attack was tried at 32x32 pixels, or in grey and smaller if it solves for a matrix, and then used on a secret picture ("
        + run.input()
        + ", cropped square and scaled) and on a random picture, neither of which it had chosen. The best was repeated at a larger size where that was quick. A cipher is broken if at least 99% of the samples of both came out right. It leaks if at least 5% did, or if blocks repeat in the cipher picture of a flat one. The software was "
        + run.software()
        + ".";
  }
}
