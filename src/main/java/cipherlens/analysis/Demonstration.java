package cipherlens.analysis;

import cipherlens.cipher.Contender;
import cipherlens.cipher.Direction;
import cipherlens.cipher.Keying;
import cipherlens.io.Progress;
import cipherlens.picture.Picture;
import java.util.List;

/** Pictures to be seen side by side, and what they come to. */
public record Demonstration(List<Panel> panels, String verdict) {
  public record Panel(String title, Picture picture) {}

  /** The original, its encryption, and the decryption of that. */
  public static Demonstration roundTrip(
      Picture original, Contender contender, Keying keying, Progress progress) {
    byte[] ciphertext =
        contender.apply(Direction.ENCRYPT, keying, original.samples(), progress.part(0, 0.5));
    Picture decrypted =
        original.withSamples(
            contender.apply(Direction.DECRYPT, keying, ciphertext, progress.part(0.5, 1)));
    boolean identical = decrypted.sameAs(original);
    return new Demonstration(
        List.of(
            new Panel("Original", original),
            new Panel("Encrypted: " + contender.label(), original.withLeadingSamples(ciphertext)),
            // Equal samples need not be held, or drawn, twice.
            new Panel("Decrypted", identical ? original : decrypted)),
        identical
            ? "The decrypted picture is identical to the original."
            : "The decrypted picture DIFFERS from the original.");
  }
}
