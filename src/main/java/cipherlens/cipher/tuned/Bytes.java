package cipherlens.cipher.tuned;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Whole words in byte arrays, each read or written by one instruction. */
final class Bytes {
  private static final VarHandle LITTLE_INT =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle LITTLE_LONG =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private Bytes() {}

  static int littleInt(byte[] bytes, int at) {
    return (int) LITTLE_INT.get(bytes, at);
  }

  static void putLittleInt(byte[] bytes, int at, int value) {
    LITTLE_INT.set(bytes, at, value);
  }

  static long littleLong(byte[] bytes, int at) {
    return (long) LITTLE_LONG.get(bytes, at);
  }

  static void putLittleLong(byte[] bytes, int at, long value) {
    LITTLE_LONG.set(bytes, at, value);
  }

  static long bigLong(byte[] bytes, int at) {
    return Long.reverseBytes(littleLong(bytes, at));
  }

  static void putBigLong(byte[] bytes, int at, long value) {
    putLittleLong(bytes, at, Long.reverseBytes(value));
  }

  static long join(int high, int low) {
    return ((long) high << 32) | (low & 0xffffffffL);
  }

  /** The length is a multiple of 8. */
  static void xorInto(byte[] in, int from, int length, byte[] out, int to) {
    for (int i = 0; i < length; i += 8) {
      putLittleLong(out, to + i, littleLong(out, to + i) ^ littleLong(in, from + i));
    }
  }
}
