package cipherlens.cipher.tuned;

import java.util.Arrays;
import java.util.List;

/** Blowfish, after Schneier (1993). */
final class Blowfish extends BlockLanes {
  private static final int BLOCK = 8;
  private static final int SUBKEYS = 18;

  private final int[] p = Arrays.copyOf(Pi.WORDS, SUBKEYS);
  private final int[] s0 = box(0);
  private final int[] s1 = box(1);
  private final int[] s2 = box(2);
  private final int[] s3 = box(3);

  Blowfish(byte[] key, boolean encrypt) {
    super(BLOCK, 2);
    for (int i = 0; i < 4 * SUBKEYS; i++) {
      p[i / 4] ^= (key[i % key.length] & 0xff) << (24 - 8 * (i % 4));
    }
    long block = 0;
    for (int[] table : List.of(p, s0, s1, s2, s3)) {
      for (int i = 0; i < table.length; i += 2) {
        block = oneBlock(block);
        table[i] = (int) (block >>> 32);
        table[i + 1] = (int) block;
      }
    }
    // Decryption is encryption with the subkeys in reverse.
    for (int i = 0; !encrypt && i < SUBKEYS / 2; i++) {
      int first = p[i];
      p[i] = p[SUBKEYS - 1 - i];
      p[SUBKEYS - 1 - i] = first;
    }
  }

  private static int[] box(int number) {
    return Arrays.copyOfRange(Pi.WORDS, SUBKEYS + 256 * number, SUBKEYS + 256 * (number + 1));
  }

  private int f(int x) {
    return ((lookUp(s0, x >>> 24) + lookUp(s1, x >>> 16)) ^ lookUp(s2, x >>> 8)) + lookUp(s3, x);
  }

  private long oneBlock(long block) {
    int left = (int) (block >>> 32) ^ p[0];
    int right = (int) block;
    for (int i = 1; i < SUBKEYS - 1; i += 2) {
      right = right ^ p[i] ^ f(left);
      left = left ^ p[i + 1] ^ f(right);
    }
    return Bytes.join(right ^ p[SUBKEYS - 1], left);
  }

  @Override
  void encryptChained(byte[] chain, byte[] in, int from, int length, byte[] out, int to) {
    long block = Bytes.bigLong(chain, 0);
    for (int done = 0; done < length; done += BLOCK) {
      block = oneBlock(block ^ Bytes.bigLong(in, from + done));
      Bytes.putBigLong(out, to + done, block);
    }
  }

  @Override
  void manyBlocks(byte[] in, int from, int[][] lanes, int blocks, byte[] out, int to) {
    load(in, from, p[0], lanes[0], lanes[1], blocks);
    for (int i = 1; i < SUBKEYS - 1; i++) {
      addSubkey(lanes[i % 2], p[i], blocks);
      round(lanes[1 - i % 2], lanes[i % 2], blocks);
    }
    store(lanes[1], lanes[0], p[SUBKEYS - 1], blocks, out, to);
  }

  private static void load(byte[] in, int from, int subkey, int[] left, int[] right, int blocks) {
    for (int i = 0; i < blocks; i++) {
      long block = Bytes.bigLong(in, from + BLOCK * i);
      left[i] = (int) (block >>> 32) ^ subkey;
      right[i] = (int) block;
    }
  }

  /** A loop of its own is vectorised, and leaves the round one more register. */
  private static void addSubkey(int[] lane, int subkey, int blocks) {
    for (int i = 0; i < blocks; i++) {
      lane[i] ^= subkey;
    }
  }

  private void round(int[] source, int[] target, int blocks) {
    for (int i = 0; i < blocks; i++) {
      target[i] ^= f(source[i]);
    }
  }

  private static void store(int[] left, int[] right, int subkey, int blocks, byte[] out, int to) {
    for (int i = 0; i < blocks; i++) {
      Bytes.putBigLong(out, to + BLOCK * i, Bytes.join(left[i] ^ subkey, right[i]));
    }
  }
}
