package cipherlens.cipher.internal.gcrypt;

import cipherlens.cipher.BadCiphertext;
import cipherlens.cipher.Suite;
import cipherlens.cipher.Transform;
import cipherlens.io.Sizes;
import com.sun.jna.Memory;
import com.sun.jna.Pointer;

/** A message on Java's heap, which passes through native memory a piece at a time. */
final class CopiedMessage implements Transform {
  /** Large enough to hide the cost of a call, and small enough to stay in the cache. */
  private static final int PIECE = 64 * Sizes.KB;

  private final Handle handle;
  private final Memory piece = new Memory(PIECE + Suite.TAG_BYTES);

  /** How much of the newest input waits at the piece's start, since it may be the tag. */
  private int held;

  CopiedMessage(Handle handle) {
    this.handle = handle;
  }

  @Override
  public int pieceBytes() {
    return PIECE;
  }

  @Override
  public int update(byte[] in, int from, int length, byte[] out, int to) {
    if (length > PIECE) {
      return feed(in, from, length, out, to);
    }
    piece.write(held, in, from, length);
    int waiting = held + length;
    held = handle.authenticates && !handle.encrypts ? Math.min(waiting, Suite.TAG_BYTES) : 0;
    int ready = waiting - held;
    handle.apply(Pointer.nativeValue(piece), Pointer.nativeValue(piece), ready);
    piece.read(0, out, to, ready);
    if (held > 0) {
      piece.write(0, piece.getByteArray(ready, held), 0, held);
    }
    return ready;
  }

  @Override
  public int finish(byte[] out, int to) {
    if (!handle.authenticates) {
      return 0;
    }
    if (handle.encrypts) {
      System.arraycopy(handle.tag(), 0, out, to, Suite.TAG_BYTES);
      return Suite.TAG_BYTES;
    }
    if (held < Suite.TAG_BYTES) {
      throw BadCiphertext.wrongTag();
    }
    handle.checkTag(piece.getByteArray(0, held));
    return 0;
  }

  @Override
  public void release() {
    handle.close();
    piece.close();
  }
}
