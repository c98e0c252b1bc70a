package cipherlens.cipher.tuned;

import java.util.Arrays;
import java.util.List;

/** Blowfish, after Schneier (1993). */
final class Blowfish extends BlockLanes {
  private static final int BLOCK = 8;
  private static final int SUBKEYS = 18;

  private final int[] p = Arrays.copyOf(Pi.WORDS, SUBKEYS);
  private final int[] boxes = Arrays.copyOfRange(Pi.WORDS, SUBKEYS, SUBKEYS + TABLE);

  Blowfish(byte[] key, boolean encrypt) {
    super(2);
    for (int i = 0; i < 4 * SUBKEYS; i++) {
      p[i / 4] ^= (key[i % key.length] & 0xff) << (24 - 8 * (i % 4));
    }
    long block = 0;
    for (int[] table : List.of(p, boxes)) {
      for (int i = 0; i < table.length; i += 2) {
        block = oneBlock(boxes, block);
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

  private static int f(int[] s, int x) {
    return ((s[x >>> 24] + s[BOX + (x >>> 16 & 0xff)]) ^ s[2 * BOX + (x >>> 8 & 0xff)])
        + s[3 * BOX + (x & 0xff)];
  }

  private long oneBlock(int[] s, long block) {
    int left = (int) (block >>> 32) ^ p[0];
    int right = (int) block;
    for (int i = 1; i < SUBKEYS - 1; i += 2) {
      right = right ^ p[i] ^ f(s, left);
      left = left ^ p[i + 1] ^ f(s, right);
    }
    return Bytes.join(right ^ p[SUBKEYS - 1], left);
  }

  @Override
  void encryptChained(byte[] chain, byte[] in, int from, int length, byte[] out, int to) {
    long block = Bytes.bigLong(chain, 0);
    for (int done = 0; done < length; done += BLOCK) {
      block = oneBlock(boxes, block ^ Bytes.bigLong(in, from + done));
      Bytes.putBigLong(out, to + done, block);
    }
  }

  @Override
  public int update(byte[] in, int from, int length, byte[] out, int to) {
    int[] s = new int[TABLE];
    System.arraycopy(boxes, 0, s, 0, TABLE);
    for (int done = 0; done < length; done += BATCH_BYTES) {
      int blocks = Math.min(BATCH_BYTES, length - done) / BLOCK;
      int[][] lanes = lanesFor(blocks);
      int[] left = lanes[0];
      int[] right = lanes[1];
      load(in, from + done, p[0], left, right, blocks);
      for (int round = 1; round < SUBKEYS - 1; round += 2) {
        int first = p[round];
        int second = p[round + 1];
        for (int i = 0; i < blocks; i++) {
          int l = left[i];
          int r = right[i] ^ first ^ f(s, l);
          right[i] = r;
          left[i] = l ^ second ^ f(s, r);
        }
      }
      store(right, left, p[SUBKEYS - 1], blocks, out, to + done);
    }
    return length;
  }

  private static void load(byte[] in, int from, int subkey, int[] left, int[] right, int blocks) {
    for (int i = 0; i < blocks; i++) {
      long block = Bytes.bigLong(in, from + BLOCK * i);
      left[i] = (int) (block >>> 32) ^ subkey;
      right[i] = (int) block;
    }
  }

  private static void store(int[] high, int[] low, int subkey, int blocks, byte[] out, int to) {
    for (int i = 0; i < blocks; i++) {
      Bytes.putBigLong(out, to + BLOCK * i, Bytes.join(high[i] ^ subkey, low[i]));
    }
  }
}
