package cipherlens.cipher.tuned;

/** Arrays that each hold one word of many blocks. */
final class Lanes {
  private static final int WORDS_TO_A_CACHE_LINE = 16;
  private static final int HEADER_WORDS = 4;

  private Lanes() {}

  /**
   * Each fills whole cache lines, header included. Made one after the other they then share their
   * alignment, so the JIT, which aligns a vector loop to one array, has aligned them all.
   */
  static int[][] make(int count, int blocks) {
    int lines = (blocks + HEADER_WORDS - 1) / WORDS_TO_A_CACHE_LINE + 1;
    return new int[count][lines * WORDS_TO_A_CACHE_LINE - HEADER_WORDS];
  }
}
