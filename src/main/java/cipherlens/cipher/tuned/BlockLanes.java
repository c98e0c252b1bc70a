package cipherlens.cipher.tuned;

import cipherlens.cipher.Transform;

/**
 * A block cipher in ECB, which can work in place. It takes many blocks through one round at a time,
 * with each word of a block in an array of its own, a lane. The blocks' table look-ups then
 * overlap, and a round's loop is small enough to keep all that it needs in registers.
 */
abstract class BlockLanes implements Transform {
  private final int blockBytes;
  private final int laneCount;
  private int[][] lanes = {};

  BlockLanes(int blockBytes, int laneCount) {
    this.blockBytes = blockBytes;
    this.laneCount = laneCount;
  }

  /**
   * The entry of a 256-word table for the low byte of x. Masked with the table's own length, the
   * index needs no range check, which would cost more than the look-up.
   */
  static int lookUp(int[] table, int x) {
    return table[x & (table.length - 1)];
  }

  abstract void manyBlocks(byte[] in, int from, int[][] lanes, int blocks, byte[] out, int to);

  @Override
  public final int update(byte[] in, int from, int length, byte[] out, int to) {
    for (int done = 0; done < length; done += PIECE_BYTES) {
      int blocks = Math.min(PIECE_BYTES, length - done) / blockBytes;
      if (lanes.length == 0 || lanes[0].length < blocks) {
        lanes = Lanes.make(laneCount, blocks);
      }
      manyBlocks(in, from + done, lanes, blocks, out, to + done);
    }
    return length;
  }

  /** CBC encryption of whole blocks, one at a time; {@code chain} holds the newest ciphertext. */
  abstract void encryptChained(byte[] chain, byte[] in, int from, int length, byte[] out, int to);
}
