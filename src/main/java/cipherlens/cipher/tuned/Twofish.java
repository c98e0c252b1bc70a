package cipherlens.cipher.tuned;

/**
 * Twofish, after Schneier et al. (1998). The keyed S-boxes are merged with the MDS matrix, so that
 * the function g is four look-ups. The rest of a round is a loop of its own, which is vectorised.
 */
final class Twofish extends BlockLanes {
  private static final int BLOCK = 16;
  private static final int ROUNDS = 16;
  private static final int FIRST_ROUND_KEY = 8;

  private final int[] k = new int[FIRST_ROUND_KEY + 2 * ROUNDS];
  private final int[][] boxes = new int[4][256];
  private final boolean encrypt;

  Twofish(byte[] key, boolean encrypt) {
    // Four lanes for a block, and two for the results of g.
    super(BLOCK, 6);
    this.encrypt = encrypt;
    int count = key.length / 8;
    int[] even = new int[count];
    int[] odd = new int[count];
    int[] boxKeys = new int[count];
    for (int i = 0; i < count; i++) {
      even[i] = Bytes.littleInt(key, 8 * i);
      odd[i] = Bytes.littleInt(key, 8 * i + 4);
      boxKeys[count - 1 - i] = TwofishTables.reedSolomon(key, 8 * i);
    }
    for (int i = 0; i < k.length; i += 2) {
      int a = hOfRepeated(i, even);
      int b = Integer.rotateLeft(hOfRepeated(i + 1, odd), 8);
      k[i] = a + b;
      k[i + 1] = Integer.rotateLeft(a + 2 * b, 9);
    }
    for (int position = 0; position < 4; position++) {
      for (int x = 0; x < 256; x++) {
        boxes[position][x] = TwofishTables.h(position, x, boxKeys);
      }
    }
  }

  private static int hOfRepeated(int x, int[] words) {
    int result = 0;
    for (int position = 0; position < 4; position++) {
      result ^= TwofishTables.h(position, x, words);
    }
    return result;
  }

  /** With the boxes turned by one place, this is g of x rotated left by 8. */
  private static int g(int[] s0, int[] s1, int[] s2, int[] s3, int x) {
    return (lookUp(s0, x) ^ lookUp(s1, x >>> 8)) ^ (lookUp(s2, x >>> 16) ^ lookUp(s3, x >>> 24));
  }

  @Override
  void encryptChained(byte[] chain, byte[] in, int from, int length, byte[] out, int to) {
    for (int done = 0; done < length; done += BLOCK) {
      byte[] before = done == 0 ? chain : out;
      int at = done == 0 ? 0 : to + done - BLOCK;
      oneBlock(
          Bytes.littleLong(in, from + done) ^ Bytes.littleLong(before, at),
          Bytes.littleLong(in, from + done + 8) ^ Bytes.littleLong(before, at + 8),
          out,
          to + done);
    }
  }

  private void oneBlock(long first, long second, byte[] out, int to) {
    int[] s0 = boxes[0];
    int[] s1 = boxes[1];
    int[] s2 = boxes[2];
    int[] s3 = boxes[3];
    int a = (int) first ^ k[0];
    int b = (int) (first >>> 32) ^ k[1];
    int c = (int) second ^ k[2];
    int d = (int) (second >>> 32) ^ k[3];
    for (int i = FIRST_ROUND_KEY; i < k.length; i += 2) {
      int t = g(s0, s1, s2, s3, a);
      int u = g(s1, s2, s3, s0, b);
      int nextA = Integer.rotateRight(c ^ (t + u + k[i]), 1);
      int nextB = Integer.rotateLeft(d, 1) ^ (t + 2 * u + k[i + 1]);
      c = a;
      d = b;
      a = nextA;
      b = nextB;
    }
    Bytes.putLittleLong(out, to, Bytes.join(d ^ k[5], c ^ k[4]));
    Bytes.putLittleLong(out, to + 8, Bytes.join(b ^ k[7], a ^ k[6]));
  }

  @Override
  void manyBlocks(byte[] in, int from, int[][] lanes, int blocks, byte[] out, int to) {
    int before = encrypt ? 0 : 4;
    int after = 4 - before;
    load(in, from, Bytes.join(k[before + 1], k[before]), lanes[0], lanes[1], blocks);
    load(in, from + 8, Bytes.join(k[before + 3], k[before + 2]), lanes[2], lanes[3], blocks);
    for (int round = 0; round < ROUNDS; round++) {
      int source = 2 * (round % 2);
      int key = FIRST_ROUND_KEY + 2 * (encrypt ? round : ROUNDS - 1 - round);
      gOfAll(boxes[0], boxes[1], boxes[2], boxes[3], lanes[source], lanes[4], blocks);
      gOfAll(boxes[1], boxes[2], boxes[3], boxes[0], lanes[source + 1], lanes[5], blocks);
      if (encrypt) {
        mix(lanes[4], lanes[5], k[key], k[key + 1], lanes[2 - source], lanes[3 - source], blocks);
      } else {
        unmix(lanes[4], lanes[5], k[key], k[key + 1], lanes[2 - source], lanes[3 - source], blocks);
      }
    }
    store(lanes[2], lanes[3], Bytes.join(k[after + 1], k[after]), blocks, out, to);
    store(lanes[0], lanes[1], Bytes.join(k[after + 3], k[after + 2]), blocks, out, to + 8);
  }

  private static void load(byte[] in, int from, long whitening, int[] low, int[] high, int blocks) {
    for (int i = 0; i < blocks; i++) {
      long half = Bytes.littleLong(in, from + BLOCK * i) ^ whitening;
      low[i] = (int) half;
      high[i] = (int) (half >>> 32);
    }
  }

  private static void gOfAll(
      int[] s0, int[] s1, int[] s2, int[] s3, int[] source, int[] target, int blocks) {
    for (int i = 0; i < blocks; i++) {
      target[i] = g(s0, s1, s2, s3, source[i]);
    }
  }

  private static void mix(int[] t, int[] u, int k0, int k1, int[] c, int[] d, int blocks) {
    for (int i = 0; i < blocks; i++) {
      int second = u[i];
      int sum = t[i] + second;
      int oldD = d[i];
      c[i] = Integer.rotateRight(c[i] ^ (sum + k0), 1);
      d[i] = Integer.rotateLeft(oldD, 1) ^ (sum + second + k1);
    }
  }

  private static void unmix(int[] t, int[] u, int k0, int k1, int[] c, int[] d, int blocks) {
    for (int i = 0; i < blocks; i++) {
      int second = u[i];
      int sum = t[i] + second;
      int oldD = d[i];
      c[i] = Integer.rotateLeft(c[i], 1) ^ (sum + k0);
      d[i] = Integer.rotateRight(oldD ^ (sum + second + k1), 1);
    }
  }

  private static void store(int[] low, int[] high, long whitening, int blocks, byte[] out, int to) {
    for (int i = 0; i < blocks; i++) {
      Bytes.putLittleLong(out, to + BLOCK * i, Bytes.join(high[i], low[i]) ^ whitening);
    }
  }
}
