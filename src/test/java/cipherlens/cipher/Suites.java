package cipherlens.cipher;

import cipherlens.cipher.internal.Engines;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/** Every suite and contender, for tests that must hold for all of them. */
public final class Suites {
  private Suites() {}

  /** Each cipher in each mode; of many key sizes, the ends and two between. */
  public static List<Suite> all() {
    List<Suite> suites = new ArrayList<>();
    for (Algorithm cipher : Algorithm.values()) {
      for (Mode mode : cipher.modes()) {
        List<Integer> sizes = cipher.keySizes(mode);
        for (int bits :
            sizes.size() > 3
                ? new TreeSet<>(List.of(sizes.get(0), 72, 128, sizes.get(sizes.size() - 1)))
                : sizes) {
          suites.add(Suite.of(cipher, mode, bits));
        }
      }
    }
    return suites;
  }

  public static List<Contender> contenders(Suite suite) {
    return Engines.chosenBy("all", suite).stream().map(e -> new Contender(suite, e)).toList();
  }
}
