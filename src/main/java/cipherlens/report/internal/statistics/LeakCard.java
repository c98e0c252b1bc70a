package cipherlens.report.internal.statistics;

import cipherlens.analysis.Analysis;
import cipherlens.analysis.Inspection;
import cipherlens.analysis.Subject;
import cipherlens.analysis.internal.LeakVerdict;
import cipherlens.analysis.internal.LeakVerdict.Outcome;
import cipherlens.analysis.internal.RepeatedBlocks;
import cipherlens.cipher.Contender;
import cipherlens.io.Words;
import cipherlens.picture.Picture;
import cipherlens.report.Plate;
import cipherlens.report.Table;
import cipherlens.report.internal.table.Columns;
import cipherlens.report.internal.timing.ShortNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** One cipher picture with its verdict: a card in the window, and a sentence anywhere else. */
public record LeakCard(String input, String name, Picture preview, LeakVerdict verdict) {
  private static final int MOST_REASONS = 6;

  public static List<LeakCard> of(Analysis analysis) {
    List<LeakCard> cards = new ArrayList<>();
    for (Analysis.Specimen picture : analysis.pictures()) {
      ShortNames names =
          ShortNames.withModes(
              picture.subjects().stream()
                  .map(Subject::contender)
                  .filter(Objects::nonNull)
                  .toList());
      for (Subject subject : picture.subjects()) {
        Contender contender = subject.contender();
        if (contender != null || subject.role() == Subject.Role.EXTERNAL) {
          int blockBytes = RepeatedBlocks.bytesFor(contender);
          cards.add(
              new LeakCard(
                  picture.input(),
                  contender == null ? subject.name() : names.of(contender),
                  subject.figures().preview(),
                  // A cipher picture may have more rows than its original.
                  LeakVerdict.of(
                      subject.findings(),
                      picture.width(),
                      Arrays.stream(subject.figures().histograms().get(0)).sum() / picture.width(),
                      blockBytes)));
        }
      }
    }
    return cards;
  }

  public static List<LeakCard> of(Inspection inspection) {
    return inspection.pictures().stream()
        .map(
            it ->
                new LeakCard(
                    it.input(),
                    it.input(),
                    it.figures().preview(),
                    LeakVerdict.of(
                        it.findings(), it.width(), it.height(), RepeatedBlocks.USUAL_BYTES)))
        .toList();
  }

  /** "AES-ECB leaks; AES-CTR and ChaCha20 look like noise." One leak among its pictures counts. */
  public static String headline(List<LeakCard> cards) {
    Map<String, List<LeakCard>> byName =
        cards.stream()
            .collect(
                Collectors.groupingBy(LeakCard::name, LinkedHashMap::new, Collectors.toList()));
    Map<Outcome, List<String>> names = new EnumMap<>(Outcome.class);
    byName.forEach(
        (name, its) -> {
          List<Outcome> outcomes = its.stream().map(card -> card.verdict.outcome()).toList();
          Outcome first = Collections.min(outcomes);
          int count = Collections.frequency(outcomes, first);
          names
              .computeIfAbsent(first, unused -> new ArrayList<>())
              .add(
                  name
                      + (count < its.size()
                          ? " (on " + count + " of " + its.size() + " pictures)"
                          : ""));
        });
    return names.entrySet().stream()
        .map(
            group ->
                Words.list(group.getValue(), "and")
                    + " "
                    + group.getKey().saidOf(group.getValue().size()))
        .collect(Collectors.joining("; ", "", "."));
  }

  /** Why the first few that leak do. */
  public static List<String> reasons(List<LeakCard> cards) {
    boolean several = cards.stream().map(LeakCard::input).distinct().count() > 1;
    return cards.stream()
        .filter(card -> card.verdict.outcome() == Outcome.LEAKS)
        .limit(MOST_REASONS)
        .map(
            card ->
                card.name
                    + (several && !card.name.equals(card.input) ? " on " + card.input : "")
                    + " "
                    + Outcome.LEAKS.banner()
                    + ": "
                    + card.verdict.reason())
        .toList();
  }

  public static Table table(List<LeakCard> cards) {
    return new Columns<LeakCard>()
        .text("Picture", LeakCard::input)
        .text("Cipher", LeakCard::name)
        .text("Verdict", card -> card.verdict.outcome().banner())
        .text("Reason", card -> card.verdict.reason())
        .table("Verdicts", "Whether each cipher picture leaks", Table.Role.RESULT, 2, cards);
  }

  public static Plate plate(List<LeakCard> cards, int across) {
    return new Plate(
        "Verdicts",
        "Cipher pictures",
        across,
        cards.stream()
            .<Plate.Panel>map(
                card ->
                    new Plate.PicturePanel(
                        card.name + "\n" + card.verdict.outcome().banner(), card.preview))
            .toList());
  }
}
