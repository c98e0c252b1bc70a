package cipherlens.bench;

import cipherlens.io.Words;

/** What gets encrypted: a file's bytes, or a picture's decoded samples. */
public enum Payload {
  FILE,
  PIXELS;

  @Override
  public String toString() {
    return Words.of(this);
  }
}
