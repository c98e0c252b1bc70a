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
  private final int[] boxes = new int[TABLE];
  private final boolean encrypt;

  Twofish(byte[] key, boolean encrypt) {
    // Four lanes for a block, and two for the results of g.
    super(6);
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
      for (int x = 0; x < BOX; x++) {
        boxes[BOX * position + x] = TwofishTables.h(position, x, boxKeys);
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

  private static int g(int[] s, int x) {
    return s[x & 0xff]
        ^ s[BOX + (x >>> 8 & 0xff)]
        ^ s[2 * BOX + (x >>> 16 & 0xff)]
        ^ s[3 * BOX + (x >>> 24)];
  }

  /** The function g of x rotated left by 8. */
  private static int gTurned(int[] s, int x) {
    return s[BOX + (x & 0xff)]
        ^ s[2 * BOX + (x >>> 8 & 0xff)]
        ^ s[3 * BOX + (x >>> 16 & 0xff)]
        ^ s[x >>> 24];
  }

  @Override
  void encryptChained(byte[] chain, byte[] in, int from, int length, byte[] out, int to) {
    int[] s = new int[TABLE];
    System.arraycopy(boxes, 0, s, 0, TABLE);
    for (int done = 0; done < length; done += BLOCK) {
      byte[] before = done == 0 ? chain : out;
      int at = done == 0 ? 0 : to + done - BLOCK;
      long first = Bytes.littleLong(in, from + done) ^ Bytes.littleLong(before, at);
      long second = Bytes.littleLong(in, from + done + 8) ^ Bytes.littleLong(before, at + 8);
      int a = (int) first ^ k[0];
      int b = (int) (first >>> 32) ^ k[1];
      int c = (int) second ^ k[2];
      int d = (int) (second >>> 32) ^ k[3];
      for (int i = FIRST_ROUND_KEY; i < k.length; i += 2) {
        int t = g(s, a);
        int u = gTurned(s, b);
        int nextA = Integer.rotateRight(c ^ (t + u + k[i]), 1);
        int nextB = Integer.rotateLeft(d, 1) ^ (t + 2 * u + k[i + 1]);
        c = a;
        d = b;
        a = nextA;
        b = nextB;
      }
      Bytes.putLittleLong(out, to + done, Bytes.join(d ^ k[5], c ^ k[4]));
      Bytes.putLittleLong(out, to + done + 8, Bytes.join(b ^ k[7], a ^ k[6]));
    }
  }

  @Override
  public int update(byte[] in, int from, int length, byte[] out, int to) {
    int[] s = new int[TABLE];
    System.arraycopy(boxes, 0, s, 0, TABLE);
    for (int done = 0; done < length; done += BATCH_BYTES) {
      int blocks = Math.min(BATCH_BYTES, length - done) / BLOCK;
      int[][] lanes = lanesFor(blocks);
      int[] t = lanes[4];
      int[] u = lanes[5];
      load(in, from + done, lanes, blocks);
      for (int round = 0; round < ROUNDS; round++) {
        int[] a = lanes[2 * (round % 2)];
        int[] b = lanes[2 * (round % 2) + 1];
        for (int i = 0; i < blocks; i++) {
          t[i] = g(s, a[i]);
          u[i] = gTurned(s, b[i]);
        }
        endRound(round, lanes, blocks);
      }
      store(lanes, blocks, out, to + done);
    }
    return length;
  }

  private void load(byte[] in, int from, int[][] lanes, int blocks) {
    int key = encrypt ? 0 : 4;
    long firstKey = Bytes.join(k[key + 1], k[key]);
    long secondKey = Bytes.join(k[key + 3], k[key + 2]);
    int[] a = lanes[0];
    int[] b = lanes[1];
    int[] c = lanes[2];
    int[] d = lanes[3];
    for (int i = 0; i < blocks; i++) {
      long first = Bytes.littleLong(in, from + BLOCK * i) ^ firstKey;
      long second = Bytes.littleLong(in, from + BLOCK * i + 8) ^ secondKey;
      a[i] = (int) first;
      b[i] = (int) (first >>> 32);
      c[i] = (int) second;
      d[i] = (int) (second >>> 32);
    }
  }

  private void endRound(int round, int[][] lanes, int blocks) {
    int target = 2 - 2 * (round % 2);
    int key = FIRST_ROUND_KEY + 2 * (encrypt ? round : ROUNDS - 1 - round);
    if (encrypt) {
      mix(lanes[4], lanes[5], k[key], k[key + 1], lanes[target], lanes[target + 1], blocks);
    } else {
      unmix(lanes[4], lanes[5], k[key], k[key + 1], lanes[target], lanes[target + 1], blocks);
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

  private void store(int[][] lanes, int blocks, byte[] out, int to) {
    int key = encrypt ? 4 : 0;
    long firstKey = Bytes.join(k[key + 1], k[key]);
    long secondKey = Bytes.join(k[key + 3], k[key + 2]);
    int[] a = lanes[0];
    int[] b = lanes[1];
    int[] c = lanes[2];
    int[] d = lanes[3];
    for (int i = 0; i < blocks; i++) {
      Bytes.putLittleLong(out, to + BLOCK * i, Bytes.join(d[i], c[i]) ^ firstKey);
      Bytes.putLittleLong(out, to + BLOCK * i + 8, Bytes.join(b[i], a[i]) ^ secondKey);
    }
  }
}
