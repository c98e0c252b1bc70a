package cipherlens.gui.internal.parts;

import cipherlens.bench.Method;
import cipherlens.cipher.Algorithm;
import cipherlens.cipher.Mode;
import cipherlens.cipher.internal.Engines;
import java.util.Map;
import javax.swing.JComponent;

/**
 * The window's terms in plain words, for tooltips. A control finds its entry by its name or value.
 */
public final class Terms {
  private static final Map<Object, String> MEANINGS =
      Map.ofEntries(
          Map.entry(Mode.ECB, "Each block is encrypted on its own, so equal blocks stay equal."),
          Map.entry(Mode.CBC, "Each block is mixed with the one before it."),
          Map.entry(Mode.CTR, "A counter is encrypted, and the result is added to the data."),
          Map.entry(
              Mode.AEAD, "Encrypts, and also detects any change: GCM, or Poly1305 for ChaCha20."),
          Map.entry(Method.STEADY, "The speed after the program has warmed up, in memory."),
          Map.entry(
              Method.COLD, "A single first call, from file to file, as papers often time it."),
          Map.entry("auto", "Java's own library where it has the cipher, and else BouncyCastle."),
          Map.entry("jdk", "Java's own library."),
          Map.entry("bc", "The BouncyCastle library."),
          Map.entry("tuned", "CipherLens's own faster code, for measuring only."),
          Map.entry(Engines.LIBGCRYPT, "GnuPG's native library, if it is installed."),
          Map.entry("Provider class", "Only if the newest jar's provider is not found by itself."),
          Map.entry("Mode", "How a block cipher works through data that is longer than one block."),
          Map.entry("Key bits", "The length of the key."),
          Map.entry("Key", "The secret that encrypts and decrypts."),
          Map.entry(
              "Nonce", "A number that must be used only once with a key. It need not be secret."),
          Map.entry("IV", "The starting value, which makes equal pictures encrypt differently."),
          Map.entry("Engine", "The library whose code is timed. All give the same bytes."),
          Map.entry("Effort", "More rounds take longer, and decide closer races."),
          Map.entry("Sizes", "Generated inputs of these sizes, to see how speed depends on size."),
          Map.entry("Threads", "How many threads share each input."),
          Map.entry("Seed", "Fixes the keys and the random order, so that a run can be repeated."),
          Map.entry("JVM options", "Options for the Java programs that do the timing."),
          Map.entry(
              "Pixels", "Times the decoded pixels, which are more bytes than a JPEG file has."),
          Map.entry("Twice", "A control: each cipher against itself should be a tie."),
          Map.entry("NIST", "The 15 tests of NIST SP 800-22, on the bits of each cipher picture."),
          Map.entry("Trials", "How many keys the pass rates count."),
          Map.entry("As they are", "Measures the pictures themselves, without encrypting them."),
          Map.entry("Published", "The paper's own figure, from another machine and library."));

  private Terms() {}

  /** Gives the control the term's meaning as its tooltip, if there is one. */
  public static <T extends JComponent> T explain(T control, Object term) {
    if (term instanceof Algorithm cipher) {
      control.setToolTipText(cipher.description());
    } else if (MEANINGS.containsKey(term)) {
      control.setToolTipText(MEANINGS.get(term));
    }
    return control;
  }
}
