package cipherlens.cipher.tuned;

import cipherlens.cipher.Transform;

/** A cipher that XORs a stream of blocks onto a message, which may be split anywhere. */
abstract class Keystream implements Transform {
  private static final byte[] ZEROS = new byte[64];

  private final byte[] block;
  private int used;

  Keystream(int blockBytes) {
    block = new byte[blockBytes];
    used = blockBytes;
  }

  /** XORs the next whole blocks of the stream onto the input. */
  abstract void apply(byte[] in, int from, int length, byte[] out, int to);

  @Override
  public final int update(byte[] in, int from, int length, byte[] out, int to) {
    int done = useUpBlock(in, from, length, out, to);
    int whole = (length - done) / block.length * block.length;
    apply(in, from + done, whole, out, to + done);
    done += whole;
    if (done < length) {
      apply(ZEROS, 0, block.length, block, 0);
      used = 0;
      useUpBlock(in, from + done, length - done, out, to + done);
    }
    return length;
  }

  private int useUpBlock(byte[] in, int from, int length, byte[] out, int to) {
    int count = Math.min(length, block.length - used);
    for (int i = 0; i < count; i++) {
      out[to + i] = (byte) (in[from + i] ^ block[used++]);
    }
    return count;
  }
}
