package cipherlens.bench;

import cipherlens.cipher.Contender;
import cipherlens.cipher.Direction;
import cipherlens.cipher.EngineId;
import cipherlens.cipher.Lineup;
import cipherlens.cipher.Mode;
import cipherlens.cipher.Selection;
import cipherlens.cipher.Suite;
import cipherlens.cipher.internal.Engines;
import cipherlens.io.UserError;
import cipherlens.io.Words;
import cipherlens.own.OwnCipher;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Who a plan's choices add up to, and why anything that was chosen is missing. */
final class EntryList {
  private static final String AEAD_IS_WHOLE =
      "AEAD on several threads, since no engine can start its tag in the middle of a message.";

  private final Plan plan;
  final Lineup lineup;

  EntryList(Plan plan) {
    this.plan = plan;
    lineup =
        plan.providers().stream().anyMatch(provider -> provider.profile() == null)
            ? withoutProviders()
            : withProviders();
  }

  private List<Contender> own() {
    return plan.own().stream().map(OwnCipher::contender).toList();
  }

  /** A guess for the forecast: until a provider is loaded, any unknown engine may be it. */
  private Lineup withoutProviders() {
    List<String> known = engines(Engines.choices()::contains);
    Selection selection =
        known.isEmpty() ? plan.selection().onTheUsualEngine() : plan.selection().withEngines(known);
    return selection.lineupBeside(own());
  }

  private List<String> engines(Predicate<String> wanted) {
    return plan.selection().engines().stream().filter(wanted).toList();
  }

  private Lineup withProviders() {
    List<Contender> provided = new ArrayList<>();
    List<String> lacking = new ArrayList<>();
    Set<String> words = new HashSet<>();
    for (JceProvider provider : plan.providers()) {
      JceProvider.Profile profile = provider.requireProfile();
      words.add(profile.engine());
      List<String> missing = new ArrayList<>();
      for (Suite suite : plan.selection().suites()) {
        if (profile.suites().contains(suite.label())) {
          provided.add(new Contender(suite, EngineId.named(profile.engine())));
        } else {
          missing.add(suite.label());
        }
      }
      if (!missing.isEmpty()) {
        lacking.add(
            "The "
                + profile.engine()
                + " engine has no "
                + Words.list(missing, "or")
                + (profile.suites().isEmpty() ? "; it may have another mode or key size." : "."));
      }
    }
    List<String> builtIn = engines(word -> !words.contains(word));
    if (builtIn.isEmpty() && provided.isEmpty() && !lacking.isEmpty() && plan.own().isEmpty()) {
      throw UserError.usage(lacking.get(0), "Nothing is left to run.");
    }
    List<Contender> others = Stream.concat(own().stream(), provided.stream()).toList();
    Lineup all = plan.selection().withEngines(builtIn).lineupBeside(others);
    return new Lineup(
        all.contenders().stream().sorted(Comparator.comparing(provided::contains)).toList(),
        Stream.concat(all.leftOut().stream(), lacking.stream().map(note -> "Left out: " + note))
            .toList());
  }

  List<String> leftOut() {
    List<String> notes = new ArrayList<>(lineup.leftOut());
    if (Collections.max(plan.threads()) == 1) {
      return notes;
    }
    List<Mode> used =
        lineup.contenders().stream().map(contender -> contender.suite().mode()).toList();
    if (used.contains(Mode.CBC)) {
      notes.add(
          "Left out: CBC encryption on several threads. It cannot be split, since each block needs the ciphertext of the one before.");
    }
    if (used.contains(Mode.AEAD)) {
      notes.add("Left out: " + AEAD_IS_WHOLE);
    }
    List<String> serial =
        lineup.contenders().stream().filter(EntryList::cannotSeek).map(Contender::label).toList();
    if (!serial.isEmpty()) {
      notes.add(
          "On one thread only: "
              + Words.list(serial, "and")
              + ", which cannot start in the middle of a message.");
    }
    return notes;
  }

  private static boolean cannotSeek(Contender contender) {
    return contender.suite().mode() == Mode.STREAM && !contender.splits(Direction.ENCRYPT);
  }

  List<Entrant> entrants() {
    List<Entrant> entrants = new ArrayList<>();
    for (Contender contender : lineup.contenders()) {
      boolean alone =
          contender.suite().mode() == Mode.OWN
              || (Collections.max(plan.threads()) > 1 && cannotSeek(contender));
      for (int count : alone ? List.of(1) : plan.threads()) {
        for (int copy = 1; copy <= (plan.twice() ? 2 : 1); copy++) {
          entrants.add(new Entrant(contender, count, copy));
        }
      }
    }
    entrants.removeIf(entrant -> !entrant.runs(Direction.DECRYPT));
    if (entrants.isEmpty()) {
      throw UserError.usage("There is no " + AEAD_IS_WHOLE, "Use one thread, or another mode.");
    }
    return entrants;
  }
}
