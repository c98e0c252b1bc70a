package cipherlens.cipher.tuned;

/** Twofish's fixed functions, from their definitions in Schneier et al. (1998), section 4. */
final class TwofishTables {
  /** The permutations q0 and q1, each built from four tables of hex digits. */
  private static final int[][] Q = {
    permutation("817D6F320B59ECA4", "ECB81235F4A6709D", "BA5E6D90C8F32471", "D7F4126E9B3085CA"),
    permutation("28BDF76E31940AC5", "1E2B4C376DA5F908", "4C75169A0ED82B3F", "B951C3DE647F208A")
  };

  /** For each key word of the function h, which permutation each byte meets before it. */
  private static final int[][] Q_BEFORE_WORD = {
    {0, 0, 1, 1}, {0, 1, 0, 1}, {1, 1, 0, 0}, {1, 0, 0, 1}
  };

  private static final int[] Q_AT_THE_END = {1, 0, 1, 0};

  /** The matrices' columns as little-endian words. */
  private static final int[] MDS_COLUMNS = {0xEFEF5B01, 0x015BEFEF, 0xEF01EF5B, 0x5BEF015B};

  private static final int[] RS_COLUMNS = {
    0xA402A401, 0x55A156A4, 0x87FC8255, 0x5AC1F387, 0x58471E5A, 0xDBAEC658, 0x9E3D68DB, 0x0319E59E
  };
  private static final int MDS_POLYNOMIAL = 0x169;
  private static final int RS_POLYNOMIAL = 0x14D;

  /** For each byte position, the last permutation and then that column of the MDS matrix. */
  static final int[] MDS = new int[4 * 256];

  static {
    for (int i = 0; i < MDS.length; i++) {
      MDS[i] = times(MDS_COLUMNS[i / 256], Q[Q_AT_THE_END[i / 256]][i % 256], MDS_POLYNOMIAL);
    }
  }

  private TwofishTables() {}

  private static int[] permutation(String... tables) {
    int[] q = new int[256];
    for (int x = 0; x < q.length; x++) {
      int a = x / 16;
      int b = x % 16;
      for (int step = 0; step < 4; step += 2) {
        int mixed = (a ^ (b >>> 1) ^ (b << 3) ^ (a << 3)) & 15;
        a = Character.digit(tables[step].charAt(a ^ b), 16);
        b = Character.digit(tables[step + 1].charAt(mixed), 16);
      }
      q[x] = 16 * b + a;
    }
    return q;
  }

  /** Each byte of a column times a factor, in the field of the polynomial. */
  private static int times(int column, int factor, int polynomial) {
    int product = 0;
    int doubled = column;
    for (int bit = 0; bit < 8; bit++) {
      product ^= doubled & -((factor >>> bit) & 1);
      doubled =
          ((doubled & 0x7f7f7f7f) << 1) ^ (((doubled >>> 7) & 0x01010101) * (polynomial & 0xff));
    }
    return product;
  }

  /** The Reed-Solomon code of eight key bytes. */
  static int reedSolomon(byte[] key, int from) {
    int word = 0;
    for (int i = 0; i < RS_COLUMNS.length; i++) {
      word ^= times(RS_COLUMNS[i], key[from + i] & 0xff, RS_POLYNOMIAL);
    }
    return word;
  }

  /** What the byte x, in this position, adds to h under these key words. */
  static int h(int position, int x, int[] words) {
    int y = x;
    for (int i = words.length - 1; i >= 0; i--) {
      y = Q[Q_BEFORE_WORD[i][position]][y] ^ ((words[i] >>> (8 * position)) & 0xff);
    }
    return MDS[256 * position + y];
  }
}
