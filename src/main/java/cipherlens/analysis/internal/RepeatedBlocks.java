package cipherlens.analysis.internal;

import cipherlens.cipher.Contender;
import cipherlens.picture.Picture;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Which whole blocks of a picture's samples equal an earlier one. */
public final class RepeatedBlocks {
  /** This block size is used for bytes that no block cipher made. */
  public static final int USUAL_BYTES = 16;

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final Picture picture;
  private final int blockBytes;
  private final int blocks;
  private final BitSet repeated = new BitSet();

  /** For this contender's pictures, or with null for any others. */
  public static int bytesFor(@Nullable Contender contender) {
    return contender == null || contender.suite().cipherId().isStream()
        ? USUAL_BYTES
        : contender.suite().cipherId().blockBytes();
  }

  /** A block has 8 or 16 bytes. */
  public RepeatedBlocks(Picture picture, int blockBytes) {
    this.picture = picture;
    this.blockBytes = blockBytes;
    blocks = picture.samples().length / blockBytes;
    // Open addressing on block numbers plus one: a set of objects would take ten times the heap.
    int[] seen = new int[blocks + blocks / 2 + 1];
    for (int block = 0; block < blocks; block++) {
      long head = head(block);
      long tail = tail(block);
      int slot = (int) (((mix(mix(head) + tail) >>> 32) * seen.length) >>> 32);
      while (seen[slot] != 0 && (head(seen[slot] - 1) != head || tail(seen[slot] - 1) != tail)) {
        slot = slot + 1 == seen.length ? 0 : slot + 1;
      }
      if (seen[slot] == 0) {
        seen[slot] = block + 1;
      } else {
        repeated.set(block);
      }
    }
  }

  private long head(int block) {
    return (long) LONGS.get(picture.samples(), block * blockBytes);
  }

  private long tail(int block) {
    return (long) LONGS.get(picture.samples(), (block + 1) * blockBytes - Long.BYTES);
  }

  private static long mix(long value) {
    long product = (value ^ value >>> 32) * 0x9E3779B97F4A7C15L;
    return (product ^ product >>> 29) * 0xBF58476D1CE4E5B9L;
  }

  /** Returns NaN if the picture holds no whole block. */
  public double percent() {
    return 100.0 * repeated.cardinality() / blocks;
  }

  /**
   * A grey picture, black where a repeated block starts or runs through. A pixel is black if any
   * that it stands for is, so that shrinking cannot hide a repeat.
   */
  public Picture map(int width, int height) {
    byte[] grey = new byte[width * height];
    Arrays.fill(grey, (byte) 0xf0);
    int bands = picture.bands();
    for (int block = repeated.nextSetBit(0); block >= 0; block = repeated.nextSetBit(block + 1)) {
      int pixel = block * blockBytes / bands;
      int x = pixel % picture.width();
      int y = pixel / picture.width();
      for (int end = ((block + 1) * blockBytes - 1) / bands; pixel <= end; pixel++) {
        grey[
                (int)
                    ((long) y * height / picture.height() * width
                        + (long) x * width / picture.width())] =
            0;
        if (++x == picture.width()) {
          x = 0;
          y++;
        }
      }
    }
    return new Picture(width, height, 1, grey);
  }
}
