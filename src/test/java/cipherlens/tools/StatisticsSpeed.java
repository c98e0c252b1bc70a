package cipherlens.tools;

import cipherlens.analysis.Inspection;
import cipherlens.picture.Picture;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/**
 * Times the first inspection in this JVM, of seeded colour noise. The arguments are the megapixels,
 * and 1 for a picture or 2 for a pair.
 */
public final class StatisticsSpeed {
  private StatisticsSpeed() {}

  public static void main(String[] args) {
    int height = Integer.parseInt(args[0]) * 1_000_000 / 6000;
    SplittableRandom random = new SplittableRandom(1);
    List<Picture> pictures = new ArrayList<>();
    for (int left = Integer.parseInt(args[1]); left > 0; left--) {
      byte[] samples = new byte[6000 * height * 3];
      random.nextBytes(samples);
      pictures.add(new Picture(6000, height, 3, samples));
    }
    long start = System.nanoTime();
    Inspection inspection =
        Inspection.of(Collections.nCopies(pictures.size(), Path.of("noise")), pictures, List.of());
    System.out.printf(
        Locale.ROOT,
        "%.2f s; entropy %.6f%n",
        (System.nanoTime() - start) / 1e9,
        inspection.pictures().get(0).channels().get(0).entropy());
  }
}
