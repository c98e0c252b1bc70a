package cipherlens.report;

import cipherlens.analysis.Analysis;
import cipherlens.analysis.Figures;
import cipherlens.analysis.Neighbour;
import cipherlens.analysis.Subject;
import cipherlens.picture.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The plates of pictures, block maps, histograms and scatter plots. */
public final class StatisticsFigures {
  /** One picture's figures, and the colour that it is drawn in. */
  record Source(String name, Chart.Ink ink, Figures figures) {}

  private static final int MOST_ACROSS = 5;

  private StatisticsFigures() {}

  /** Original, encrypted and decrypted down; ciphers across. */
  static List<Plate> pictures(String prefix, Analysis.Specimen specimen) {
    Picture original = specimen.subjects().get(0).figures().preview();
    List<Subject> ciphers =
        specimen.subjects().stream()
            .filter(it -> it.role() == Subject.Role.CIPHER || it.role() == Subject.Role.EXTERNAL)
            .toList();
    List<Plate> plates = new ArrayList<>();
    int count = (ciphers.size() - 1) / MOST_ACROSS + 1;
    for (int i = 0; i < count; i++) {
      List<Subject> some =
          ciphers.subList(i * ciphers.size() / count, (i + 1) * ciphers.size() / count);
      List<Plate.Panel> panels = new ArrayList<>();
      some.forEach(it -> panels.add(new Plate.PicturePanel("Original", original)));
      some.forEach(
          it ->
              panels.add(
                  new Plate.PicturePanel("Encrypted\n" + it.name(), it.figures().preview())));
      some.forEach(it -> panels.add(decrypted(it, original)));
      plates.add(
          new Plate(
              prefix + "Pictures" + (count > 1 ? " " + (i + 1) : ""),
              specimen.input() + ": original, encrypted and decrypted",
              some.size(),
              panels));
    }
    return plates;
  }

  private static Plate.Panel decrypted(Subject subject, Picture original) {
    Picture wrong = subject.wrongDecryption();
    if (subject.role() == Subject.Role.EXTERNAL) {
      return new Plate.EmptyPanel();
    }
    return wrong == null
        ? new Plate.PicturePanel("Decrypted\nidentical", original)
        : new Plate.PicturePanel("Decrypted\nDIFFERENT", wrong);
  }

  static Plate blockMaps(String prefix, List<Source> sources) {
    return new Plate(
        prefix + "Repeated blocks",
        "Repeated blocks: black where a block equals an earlier one",
        (int) Math.ceil(Math.sqrt(sources.size())),
        sources.stream()
            .<Plate.Panel>map(it -> new Plate.PicturePanel(it.name, it.figures.blockMap()))
            .toList());
  }

  /** Side by side, and named after the last. */
  static Plate histograms(String prefix, List<Source> sources) {
    return new Plate(
        prefix + "Histograms, " + sources.get(sources.size() - 1).name,
        "Histograms",
        sources.size(),
        sources.stream()
            .<Plate.Panel>map(
                it -> new Plate.ChartPanel(histogram(it.name, it.figures.histograms())))
            .toList());
  }

  /** One line to a channel. */
  public static Chart histogram(String title, List<int[]> histograms) {
    List<String> names = Figures.channelNames(histograms.size());
    List<Chart.Series> series = new ArrayList<>();
    for (int channel = 0; channel < names.size(); channel++) {
      int[] counts = histograms.get(channel);
      series.add(
          new Chart.Series(
              names.get(channel),
              new Chart.Ink(
                  names.size() == 1 ? Chart.Ink.NEUTRAL : Chart.Ink.RED + channel, channel),
              IntStream.range(0, counts.length)
                  .mapToObj(level -> new Chart.Point(level, counts[level]))
                  .toList()));
    }
    return new Chart(
        title,
        title,
        "",
        Chart.Kind.HISTOGRAM,
        new Chart.Axis("Level", false),
        new Chart.Axis("Pixels", false),
        List.of(),
        series);
  }

  /** A row to a source, and named after the last. */
  static Plate neighbours(String prefix, List<Source> sources) {
    List<Plate.Panel> panels = new ArrayList<>();
    for (Source source : sources) {
      for (Neighbour neighbour : Neighbour.values()) {
        byte[] pairs = source.figures.neighbours().getOrDefault(neighbour, new byte[0]);
        List<Chart.Point> points =
            IntStream.range(0, pairs.length / 2)
                .mapToObj(i -> new Chart.Point(pairs[2 * i] & 0xff, pairs[2 * i + 1] & 0xff))
                .toList();
        panels.add(
            new Plate.ChartPanel(
                new Chart(
                    source.name,
                    "",
                    source.name,
                    Chart.Kind.SCATTER,
                    new Chart.Axis("Level", false),
                    new Chart.Axis("Level of " + neighbour + " neighbour", false),
                    List.of(),
                    List.of(new Chart.Series(source.name, source.ink, points)))));
      }
    }
    Source last = sources.get(sources.size() - 1);
    return new Plate(
        prefix + "Neighbours, " + last.name,
        "Neighbouring samples: seeded pairs from the "
            + Figures.channelNames(last.figures.histograms().size()).get(0)
            + " channel",
        Neighbour.values().length,
        panels);
  }
}
