package cipherlens.cipher;

import cipherlens.cipher.internal.Engines;
import cipherlens.io.UserError;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The lists that a user chose from, of which every combination is a contender.
 *
 * @param engines each an engine's word, "auto" for the usual one of each suite, or "all"
 */
public record Selection(
    List<CipherId> ciphers, List<Mode> modes, List<Integer> keyBits, List<String> engines) {
  /** For the lists of built-in values that the released constructors take. */
  public static Selection ofBuiltIn(
      List<Algorithm> ciphers,
      List<Mode> modes,
      List<Integer> keyBits,
      List<EngineChoice> engines) {
    return new Selection(
        List.copyOf(ciphers), modes, keyBits, engines.stream().map(Object::toString).toList());
  }

  /** Never replaces a contender by another; a choice that leaves none is wrong usage. */
  public Lineup lineup() {
    return lineupBeside(List.of());
  }

  /** As {@link #lineup}, after these other contenders. With any, the lists need add none. */
  public Lineup lineupBeside(List<Contender> others) {
    Set<Contender> contenders = new LinkedHashSet<>(others);
    Set<String> reasons = new LinkedHashSet<>();
    for (Suite suite : suites(reasons)) {
      for (String choice : engines) {
        try {
          for (EngineId engine : Engines.chosenBy(choice, suite)) {
            contenders.add(Contender.offered(suite, engine));
          }
        } catch (UserError missing) {
          reasons.add(missing.problem());
        }
      }
    }
    if (contenders.isEmpty()) {
      throw UserError.usage(
              reasons.stream().findFirst().orElse("No cipher, mode, key size or engine is chosen."),
              "Nothing is left to run.")
          .with(UserError.Remedy.LIST_THE_CIPHERS);
    }
    return new Lineup(
        List.copyOf(contenders), reasons.stream().map(reason -> "Left out: " + reason).toList());
  }

  /** The combinations of cipher, mode and key size that exist, each once. */
  public List<Suite> suites() {
    return suites(new LinkedHashSet<>());
  }

  private List<Suite> suites(Set<String> reasons) {
    Set<Suite> suites = new LinkedHashSet<>();
    for (CipherId cipher : ciphers) {
      for (Mode mode : modes) {
        for (int bits : keyBits) {
          try {
            suites.add(Suite.chosen(cipher, mode, bits));
          } catch (UserError missing) {
            reasons.add(missing.problem());
          }
        }
      }
    }
    return List.copyOf(suites);
  }

  public Selection withEngines(List<String> words) {
    return new Selection(ciphers, modes, keyBits, words);
  }

  /** The ciphers as a user types them. */
  public List<String> cipherWords() {
    return ciphers.isEmpty() ? List.of("none") : ciphers.stream().map(Object::toString).toList();
  }
}
