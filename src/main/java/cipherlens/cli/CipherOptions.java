package cipherlens.cli;

import cipherlens.cipher.Algorithm;
import cipherlens.cipher.CipherId;
import cipherlens.cipher.Mode;
import cipherlens.cipher.Selection;
import cipherlens.cipher.Suite;
import cipherlens.cipher.internal.CipherName;
import cipherlens.io.UserError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The lists of ciphers, modes and key sizes that a comparison takes. */
final class CipherOptions {
  private static final String ALL = "all";
  private static final String NONE = "none";

  @Option(
      names = "--cipher",
      split = ",",
      paramLabel = "CIPHER",
      completionCandidates = Completions.Ciphers.class,
      description =
          "aes, blowfish, twofish, salsa20, chacha20 (the default: these five), any other that `list` shows, a whole name like aes-256-gcm, all, or none for only your own.")
  private List<String> ciphers = new ArrayList<>();

  @Option(
      names = "--mode",
      split = ",",
      paramLabel = "MODE",
      completionCandidates = Completions.Modes.class,
      description = "ctr (default), ecb, cbc or aead. Only aead changes a stream cipher.")
  private List<Mode> modes = new ArrayList<>();

  @Option(
      names = "--key-bits",
      split = ",",
      paramLabel = "BITS",
      description = "Key sizes (default: 128). A cipher with one size uses that.")
  private List<Integer> keyBits = new ArrayList<>();

  Selection on(List<String> engines) {
    List<Mode> allModes = modes.isEmpty() ? List.of(Mode.CTR) : modes;
    List<Integer> allBits = keyBits.isEmpty() ? List.of(128) : keyBits;
    List<CipherName> names = names();
    List<Suite> exact = new ArrayList<>();
    for (CipherName name : names) {
      if (!name.isBare()) {
        for (Mode mode : name.mode().map(List::of).orElse(allModes)) {
          for (int bits : name.keyBits().map(List::of).orElse(allBits)) {
            exact.add(name.suite(mode, bits));
          }
        }
      }
    }
    refuseIfUnused("--mode", modes, names.stream().map(CipherName::mode).toList());
    refuseIfUnused("--key-bits", keyBits, names.stream().map(CipherName::keyBits).toList());
    List<CipherId> bare =
        names.stream().filter(CipherName::isBare).<CipherId>map(CipherName::cipher).toList();
    return new Selection(
        ciphers.isEmpty() ? List.copyOf(Algorithm.USUAL) : bare, allModes, allBits, engines, exact);
  }

  /** An option that every cipher's name overrides would be ignored. */
  static <T> void refuseIfUnused(String option, List<T> given, List<Optional<T>> inNames) {
    for (T value : given) {
      if (!inNames.isEmpty()
          && inNames.stream().noneMatch(its -> its.orElse(value).equals(value))) {
        throw UserError.usage(
            option + " " + value + " contradicts the cipher's name.", "Leave one of the two out.");
      }
    }
  }

  private List<CipherName> names() {
    return ciphers.stream()
        .filter(word -> !word.strip().equalsIgnoreCase(NONE))
        .flatMap(
            word ->
                word.strip().equalsIgnoreCase(ALL)
                    ? Stream.of(Algorithm.values()).map(Object::toString)
                    : Stream.of(word))
        .map(
            word -> {
              CipherName name = CipherName.of(word, ALL, NONE);
              return modes.isEmpty() ? name.withModeImpliedBy(word) : name;
            })
        .toList();
  }
}
