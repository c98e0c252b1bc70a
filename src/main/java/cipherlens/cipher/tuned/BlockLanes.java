package cipherlens.cipher.tuned;

import cipherlens.cipher.Transform;
import cipherlens.io.Sizes;

/**
 * A block cipher in ECB, which can work in place. It takes many blocks through one round at a time,
 * with each word of a block in an array of its own, a lane. The blocks' table look-ups then
 * overlap.
 *
 * <p>The four S-boxes are one table, which {@link #update} copies into a new array. The JIT then
 * knows that array's length, and drops a range check or a mask from every look-up.
 */
abstract class BlockLanes implements Transform {
  static final int BOX = 256;
  static final int TABLE = 4 * BOX;

  /** Lanes of this much fit the first-level cache beside the table. */
  static final int BATCH_BYTES = 8192;

  /** Enough to make the table's copy cheap. */
  static final int LARGE_PIECE = 32 * Sizes.KB;

  private final int laneCount;
  private int[][] lanes = {};

  BlockLanes(int laneCount) {
    this.laneCount = laneCount;
  }

  final int[][] lanesFor(int blocks) {
    if (lanes.length == 0 || lanes[0].length < blocks) {
      lanes = Lanes.make(laneCount, blocks);
    }
    return lanes;
  }

  @Override
  public final int pieceBytes() {
    return LARGE_PIECE;
  }

  /** CBC encryption of whole blocks, one at a time; {@code chain} holds the newest ciphertext. */
  abstract void encryptChained(byte[] chain, byte[] in, int from, int length, byte[] out, int to);
}
