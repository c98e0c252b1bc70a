package cipherlens.cipher;

import cipherlens.io.Words;

public enum Direction {
  ENCRYPT,
  DECRYPT;

  /** "encryption" or "decryption". */
  public String noun() {
    return this + "ion";
  }

  @Override
  public String toString() {
    return Words.of(this);
  }
}
