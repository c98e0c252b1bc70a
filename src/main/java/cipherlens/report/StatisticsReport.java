package cipherlens.report;

import cipherlens.analysis.Analysis;
import cipherlens.analysis.External;
import cipherlens.analysis.Inspection;
import cipherlens.analysis.Neighbour;
import cipherlens.analysis.NistResult;
import cipherlens.analysis.Statistic;
import cipherlens.analysis.Subject;
import cipherlens.cipher.Contender;
import cipherlens.cipher.Mode;
import cipherlens.cipher.Suite;
import cipherlens.io.Words;
import cipherlens.report.StatisticsFigures.Source;
import cipherlens.report.internal.own.OwnNotes;
import cipherlens.report.internal.paper.Outline;
import cipherlens.report.internal.statistics.Cast;
import cipherlens.report.internal.statistics.CrossTables;
import cipherlens.report.internal.statistics.ExperimentPlates;
import cipherlens.report.internal.statistics.ExperimentTables;
import cipherlens.report.internal.statistics.LeakCard;
import cipherlens.report.internal.statistics.StatisticsNotes;
import cipherlens.report.internal.statistics.StatisticsTables;
import cipherlens.report.internal.statistics.StatisticsTables.Entry;
import cipherlens.report.internal.timing.BrokenCiphers;
import cipherlens.report.internal.timing.TimingDoubts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An inspection or an analysis as tables and figures. It never ranks, and never certifies. */
public final class StatisticsReport {
  private static final String CAUTION =
      "Looking like noise proves little: a broken cipher can pass all of these tests. Do not rank ciphers by them.";
  private static final String DEFINITIONS =
      "Statistics were computed for each channel on the stored 8-bit samples; only repeated blocks and avalanche, which take the bytes as a cipher does, include any alpha. Entropy (Shannon 1948) and chi-square (Pearson 1900) are over 256 levels; correlations (Chen et al. 2004) use all neighbouring pairs; local entropy (Wu et al. 2013) uses up to 30 seeded, disjoint 44x44 blocks; SSIM (Wang et al. 2004) uses an 11x11 Gaussian window; NPCR and UACI have the usual critical values (Wu et al. 2011). Insecure ciphers can pass all of these (Preishuber et al. 2018). Limits are those of ideal noise of the same size at a significance level of 0.05. A picture is said to leak if its entropy, chi-square, correlation or repeated blocks fail at 0.001 after Bonferroni's correction over tests and channels, which noise does at most once in 1,000 pictures.";
  private static final String NIST =
      " The tests of NIST SP 800-22 (Rukhin et al. 2010) ran on up to 100 sequences of a million bits from each picture, with the constants of the reference program.";
  private static final Chart.Ink GREY = new Chart.Ink(Chart.Ink.NEUTRAL, 0);

  private StatisticsReport() {}

  public static Report of(Inspection inspection) {
    List<Entry> entries = new ArrayList<>();
    List<Source> sources = new ArrayList<>();
    for (Inspection.Inspected picture : inspection.pictures()) {
      entries.add(new Entry(picture.input(), picture.input(), picture.findings()));
      sources.add(new Source(picture.input(), GREY, picture.figures()));
    }
    Inspection.Inspected first = inspection.pictures().get(0);
    if (!inspection.pairFindings().isEmpty()) {
      entries.add(new Entry(first.input(), "The pair", inspection.pairFindings()));
    }
    List<Table> tables =
        StatisticsTables.of(
            entries,
            "",
            inspection.pictures().stream()
                .map(it -> it.width() + "x" + it.height())
                .distinct()
                .collect(Collectors.joining(", ", "", " pixels")),
            Table.Role.RESULT,
            group -> StatisticsNotes.of(group, Set.of()));
    if (inspection.ranNist()) {
      Map<String, List<NistResult>> columns = new LinkedHashMap<>();
      inspection.pictures().forEach(picture -> columns.put(picture.input(), picture.nist()));
      tables.add(ExperimentTables.nist(columns));
    }
    tables.add(StatisticsTables.flat(entries));
    return new Report(
        "Picture statistics: " + Words.list(sources.stream().map(Source::name).toList(), "and"),
        tables,
        List.of(
            StatisticsFigures.histograms(sources),
            StatisticsFigures.neighbours("Neighbours", sources, Neighbour.values()),
            StatisticsFigures.blockMaps(sources)),
        TimingReport.joined(
            inspection.caveats(),
            verdict("As cipher pictures: ", LeakCard.of(inspection), List.of(CAUTION))),
        TimingReport.joined(inspection.caveats(), inspection.notes()),
        new Report.Methods(
            DEFINITIONS
                + (inspection.ranNist() ? NIST : "")
                + " The software was "
                + inspection.software()
                + ".",
            List.of(Inspection.command(inspection.files(), inspection.ranNist()))),
        inspection);
  }

  public static Report of(Analysis analysis) {
    Cast cast = new Cast(analysis);
    Set<Suite> suites =
        cast.ciphers().stream()
            .map(Subject::contender)
            .filter(Objects::nonNull)
            .map(Contender::suite)
            .filter(suite -> suite.mode() != Mode.OWN)
            .collect(Collectors.toSet());
    CrossTables cross = new CrossTables(cast, group -> StatisticsNotes.of(group, suites));
    List<Table> byStatistic = cross.all();
    List<Table> statistics =
        withRows(
            List.of(cross.summary()),
            byStatistic.stream().filter(table -> table.role() == Table.Role.RESULT).toList(),
            List.of(
                ExperimentTables.randomPixels(
                    cast, StatisticsNotes.of(StatisticsTables.Group.PIXEL, suites)),
                ExperimentTables.flatPictures(cast),
                ExperimentTables.nist(cast)));
    List<Table> robustness = withRows(List.of(ExperimentTables.damage(cast)));
    List<Source> sources =
        analysis.pictures().get(0).subjects().stream()
            .filter(it -> it.role() != Subject.Role.NOISE)
            .map(it -> source(it, cast))
            .toList();
    List<Report.Section> sections =
        List.of(
            new Report.Section(
                Outline.PICTURES, List.of(), List.copyOf(ExperimentPlates.encrypted(cast))),
            new Report.Section(
                Outline.STATISTICS,
                statistics,
                TimingReport.<Figure>joined(
                    List.of(
                        StatisticsFigures.histograms(sources),
                        StatisticsFigures.neighbours(
                            "Horizontal neighbours", sources, Neighbour.RIGHT)),
                    List.copyOf(ExperimentPlates.keySensitivity(cast)))),
            new Report.Section(
                Outline.ROBUSTNESS, robustness, List.copyOf(ExperimentPlates.damage(cast))));
    List<Figure> figures =
        new ArrayList<>(sections.stream().flatMap(section -> section.figures().stream()).toList());
    figures.add(StatisticsFigures.blockMaps(sources));
    sources.stream()
        .skip(1)
        .forEach(
            after ->
                figures.add(
                    StatisticsFigures.neighbours(
                        "Neighbours, " + after.name(),
                        List.of(sources.get(0), after),
                        Neighbour.values())));
    OwnNotes own = new OwnNotes(analysis.plan().own());
    boolean failed = subjects(analysis).anyMatch(it -> it.wrongDecryption() != null);
    return new Report(
        "Cipher picture statistics, over "
            + Words.count(analysis.plan().trials(), "seeded key", "seeded keys"),
        TimingReport.joined(
            statistics,
            robustness,
            byStatistic.stream().filter(table -> table.role() != Table.Role.RESULT).toList(),
            byChannel(analysis, suites)),
        figures,
        TimingReport.joined(
            analysis.caveats(),
            own.findings(),
            cross.diffusionFailures(),
            verdict(
                failed ? "Decryption FAILED. " : "",
                LeakCard.of(analysis),
                exactness(analysis, cast)),
            BrokenCiphers.among(suites.stream().sorted(Comparator.comparing(Suite::label))),
            ExperimentTables.nistSentence(cast),
            List.of(CAUTION),
            own.onRandomness()),
        TimingReport.joined(
                analysis.caveats(),
                analysis.notes(),
                own.limits(),
                unlike(analysis),
                hasOnlyFirstKeys(analysis)
                    ? List.of(
                        "This run was saved with the first key's values alone, so its means are not over keys; its passes are.")
                    : List.of(),
                TimingDoubts.skipped(analysis.skipped()))
            .stream()
            .distinct()
            .toList(),
        new Report.Methods(
            methods(analysis, cast) + own.methods(analysis.plan().files().isEmpty()),
            List.of(analysis.plan().command())),
        analysis,
        analysis,
        sections);
  }

  @SafeVarargs
  private static List<Table> withRows(List<Table>... lists) {
    List<Table> kept = new ArrayList<>();
    for (List<Table> list : lists) {
      list.stream().filter(table -> !table.rows().isEmpty()).forEach(kept::add);
    }
    return kept;
  }

  /** Each channel under the first key, for the first few pictures; and the flat table of all. */
  private static List<Table> byChannel(Analysis analysis, Set<Suite> suites) {
    List<Table> tables = new ArrayList<>();
    List<Entry> all = new ArrayList<>();
    for (int i = 0; i < analysis.pictures().size(); i++) {
      Analysis.Specimen picture = analysis.pictures().get(i);
      List<Entry> entries =
          picture.subjects().stream()
              .map(it -> new Entry(picture.input(), it.name(), it.findings()))
              .toList();
      all.addAll(entries);
      if (i < Analysis.PICTURES_SHOWN) {
        tables.addAll(
            StatisticsTables.of(
                entries,
                "Picture " + (i + 1) + ", ",
                picture.input()
                    + ", "
                    + picture.width()
                    + "x"
                    + picture.height()
                    + " pixels, first key",
                Table.Role.REFERENCE,
                group -> StatisticsNotes.of(group, suites)));
      }
    }
    tables.add(StatisticsTables.flat(all));
    return tables;
  }

  private static String methods(Analysis analysis, Cast cast) {
    List<String> inputs = analysis.pictures().stream().map(Analysis.Specimen::input).toList();
    List<String> ours =
        names(cast.ciphers().stream().filter(it -> it.role() == Subject.Role.CIPHER));
    List<String> theirs = analysis.plan().externals().stream().map(External::name).toList();
    String pictures =
        inputs.size() > 10
            ? Words.count(inputs.size(), "picture", "pictures")
            : Words.list(inputs, "and");
    return (ours.isEmpty()
            ? "The originals were " + pictures + ". "
            : "The decoded samples of "
                + pictures
                + " were encrypted with "
                + Words.list(ours, "and")
                + ", each under "
                + Words.count(analysis.plan().trials(), "seeded key", "seeded keys")
                + " (seed "
                + analysis.plan().seed()
                + "), with seeded noise as a control. The one-pixel test flips the lowest bit of the middle pixel's first channel. "
                + (hasOnlyFirstKeys(analysis)
                    ? ""
                    : "Under one further key, the cipher pictures of up to five pictures were damaged and decrypted, and the first picture, scaled to at most 512 pixels a side, had the lowest bit flipped at 100 seeded places in turn. "))
        + (theirs.isEmpty()
            ? ""
            : "The cipher pictures of "
                + Words.list(theirs, "and")
                + " were made elsewhere, and were measured as given: no key was varied, and nothing was decrypted. ")
        + DEFINITIONS
        + (analysis.plan().nist() ? NIST : "")
        + " The software was "
        + analysis.software()
        + ".";
  }

  /** Whether the run was saved before findings had means. */
  private static boolean hasOnlyFirstKeys(Analysis analysis) {
    return subjects(analysis)
        .flatMap(subject -> subject.findings().stream())
        .allMatch(finding -> Double.isNaN(finding.mean()));
  }

  private static List<String> verdict(String lead, List<LeakCard> cards, List<String> rest) {
    return TimingReport.joined(
        cards.isEmpty() ? List.of() : List.of(lead + LeakCard.headline(cards)),
        LeakCard.reasons(cards),
        rest);
  }

  private static Source source(Subject subject, Cast cast) {
    Contender contender = subject.contender();
    return new Source(
        cast.name(subject),
        contender == null ? GREY : Chart.Ink.of(contender.suite().cipherId(), 0),
        subject.figures());
  }

  private static Stream<Subject> subjects(Analysis analysis) {
    return analysis.pictures().stream().flatMap(picture -> picture.subjects().stream());
  }

  private static List<String> names(Stream<Subject> subjects) {
    return subjects.map(Subject::name).distinct().toList();
  }

  private static List<String> unlike(Analysis analysis) {
    return names(
            subjects(analysis)
                .filter(
                    it ->
                        it.role() != Subject.Role.ORIGINAL
                            && it.findings().stream()
                                .noneMatch(finding -> finding.statistic() == Statistic.MSE)))
        .stream()
        .map(
            name ->
                "The cipher pictures of "
                    + name
                    + " have another shape than their originals, so MSE, PSNR and SSIM were skipped for it.")
        .toList();
  }

  /** Claims only what was checked. */
  private static List<String> exactness(Analysis analysis, Cast cast) {
    List<String> wrong =
        names(subjects(analysis).filter(it -> Boolean.FALSE.equals(it.roundTrip())));
    List<String> checked = names(cast.ciphers().stream().filter(it -> it.roundTrip() != null));
    List<String> unchecked = names(cast.ciphers().stream().filter(it -> it.roundTrip() == null));
    List<String> sentences = new ArrayList<>();
    if (!wrong.isEmpty()) {
      sentences.add("Decryption was NOT exact for " + Words.list(wrong, "and") + ".");
    } else if (!checked.isEmpty()) {
      sentences.add(
          unchecked.isEmpty()
              ? "Decryption was exact under every key."
              : Words.list(checked, "and") + " decrypted exactly.");
    }
    if (!unchecked.isEmpty()) {
      sentences.add("Nothing of " + Words.list(unchecked, "or") + " was decrypted.");
    }
    return sentences;
  }
}
