package cipherlens.cipher.tuned;

import java.math.BigInteger;
import java.nio.ByteBuffer;

/** The binary digits of pi after the point, which are Blowfish's initial subkeys. */
final class Pi {
  /** Further words that take up the rounding of each term. */
  private static final int GUARD_WORDS = 2;

  static final int[] WORDS = words(18 + 4 * 256);

  private Pi() {}

  /** By Machin's formula: pi = 16 arctan(1/5) - 4 arctan(1/239). */
  private static int[] words(int count) {
    BigInteger one = BigInteger.ONE.shiftLeft(32 * (count + GUARD_WORDS));
    byte[] pi =
        arctanOfInverse(5, one)
            .shiftLeft(4)
            .subtract(arctanOfInverse(239, one).shiftLeft(2))
            .toByteArray();
    int[] words = new int[count];
    // The first byte is the 3.
    ByteBuffer.wrap(pi, 1, 4 * count).asIntBuffer().get(words);
    return words;
  }

  private static BigInteger arctanOfInverse(long x, BigInteger one) {
    BigInteger sum = BigInteger.ZERO;
    BigInteger power = one.divide(BigInteger.valueOf(x));
    for (long odd = 1; power.signum() != 0; odd += 2) {
      sum = sum.add(power.divide(BigInteger.valueOf(odd)));
      power = power.divide(BigInteger.valueOf(-x * x));
    }
    return sum;
  }
}
