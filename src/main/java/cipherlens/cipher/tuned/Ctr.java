package cipherlens.cipher.tuned;

import cipherlens.cipher.Transform;

/** Counter mode, where the whole block is one big-endian number. */
final class Ctr extends Keystream {
  private final Transform ecb;
  private final boolean wide;
  private long high;
  private long low;

  /** The ECB must be able to work in place, on blocks of 8 or 16 bytes. */
  Ctr(Transform ecb, byte[] iv) {
    super(iv.length);
    this.ecb = ecb;
    wide = iv.length == 16;
    high = Bytes.bigLong(iv, 0);
    low = Bytes.bigLong(iv, iv.length - 8);
  }

  @Override
  void apply(byte[] in, int from, int length, byte[] out, int to) {
    count(out, to, length);
    ecb.update(out, to, length, out, to);
    Bytes.xorInto(in, from, length, out, to);
  }

  private void count(byte[] out, int to, int length) {
    long first = low;
    int blocks = length / (wide ? 16 : 8);
    if (wide) {
      for (int i = 0; i < blocks; i++) {
        Bytes.putBigLong(out, to + 16 * i, highAt(first + i));
        Bytes.putBigLong(out, to + 16 * i + 8, first + i);
      }
    } else {
      for (int i = 0; i < blocks; i++) {
        Bytes.putBigLong(out, to + 8 * i, first + i);
      }
    }
    high = highAt(first + blocks);
    low += blocks;
  }

  /** The high half of a counter that is a little ahead of the present one. */
  private long highAt(long laterLow) {
    return Long.compareUnsigned(laterLow, low) < 0 ? high + 1 : high;
  }

  @Override
  public int pieceBytes() {
    return ecb.pieceBytes();
  }
}
