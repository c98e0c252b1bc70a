package cipherlens.cipher;

import cipherlens.io.Words;
import java.util.List;

/** How a cipher is applied to a message. */
public enum Mode {
  ECB,
  CBC,
  CTR,
  /** GCM for a block cipher, Poly1305 for ChaCha20 and XChaCha20, and Ascon as it is. */
  AEAD,
  /** A stream cipher as it is. */
  STREAM,
  /** Whatever a user's own cipher does. */
  OWN;

  /** The modes that a user picks from; a stream cipher needs none. */
  public static final List<Mode> CHOICES = List.of(ECB, CBC, CTR, AEAD);

  /** Whether the message is padded to whole blocks, with PKCS#7. */
  public boolean isPadded() {
    return this == ECB || this == CBC;
  }

  @Override
  public String toString() {
    return Words.of(this);
  }
}
