package cipherlens.bench;

import cipherlens.io.Sizes;
import cipherlens.io.Words;
import java.util.SplittableRandom;

/** An input that is made from the plan's seed. */
public record Generated(String name, long bytes, Kind kind) {
  public enum Kind {
    /** Like compressed data. */
    RANDOM,
    /** Letters and spaces. */
    TEXT;

    @Override
    public String toString() {
      return Words.of(this);
    }
  }

  private static final String LETTERS = "      eeeetttaaooiinnsshrdlucmwy";

  public static Generated ofSize(long bytes) {
    return new Generated(Sizes.spell(bytes), bytes, Kind.RANDOM);
  }

  void fill(byte[] piece, SplittableRandom random) {
    random.nextBytes(piece);
    if (kind == Kind.TEXT) {
      for (int i = 0; i < piece.length; i++) {
        piece[i] = (byte) LETTERS.charAt((piece[i] & 0xff) % LETTERS.length());
      }
    }
  }
}
