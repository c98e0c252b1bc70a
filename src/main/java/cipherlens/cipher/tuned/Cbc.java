package cipherlens.cipher.tuned;

import cipherlens.cipher.Transform;

/** Cipher block chaining. Only decryption can work on several blocks at once. */
final class Cbc implements Transform {
  private final BlockLanes ecb;
  private final boolean encrypt;

  /** The newest block of ciphertext. */
  private final byte[] chain;

  Cbc(BlockLanes ecb, byte[] iv, boolean encrypt) {
    this.ecb = ecb;
    this.encrypt = encrypt;
    chain = iv.clone();
  }

  @Override
  public int update(byte[] in, int from, int length, byte[] out, int to) {
    int size = chain.length;
    if (length == 0) {
      return 0;
    }
    if (encrypt) {
      ecb.encryptChained(chain, in, from, length, out, to);
      System.arraycopy(out, to + length - size, chain, 0, size);
    } else {
      ecb.update(in, from, length, out, to);
      Bytes.xorInto(chain, 0, size, out, to);
      Bytes.xorInto(in, from, length - size, out, to + size);
      System.arraycopy(in, from + length - size, chain, 0, size);
    }
    return length;
  }

  @Override
  public int pieceBytes() {
    return ecb.pieceBytes();
  }
}
