package cipherlens.cipher;

import java.util.ArrayList;
import java.util.List;

/** Every suite and contender, for tests that must hold for all of them. */
public final class Suites {
  private Suites() {}

  /** Each cipher in each mode; of Blowfish's 53 key sizes, the ends and two between. */
  public static List<Suite> all() {
    List<Suite> suites = new ArrayList<>();
    for (Algorithm cipher : Algorithm.values()) {
      for (Mode mode : cipher.modes()) {
        List<Integer> sizes = cipher.keySizes(mode);
        for (int bits : sizes.size() > 3 ? List.of(32, 72, 128, 448) : sizes) {
          suites.add(Suite.of(cipher, mode, bits));
        }
      }
    }
    return suites;
  }

  public static List<Contender> contenders(Suite suite) {
    return EngineChoice.ALL.enginesFor(suite).stream().map(e -> new Contender(suite, e)).toList();
  }
}
