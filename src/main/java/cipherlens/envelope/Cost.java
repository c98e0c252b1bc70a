package cipherlens.envelope;

/** Argon2id's settings; all zero where the secret is a key and needs no stretching. */
record Cost(int memoryKilobytes, int passes, int lanes) {
  static final Cost NONE = new Cost(0, 0, 0);

  /** RFC 9106's recommendation for machines with little memory. */
  static final Cost STANDARD = new Cost(64 * 1024, 3, 4);

  /** A header is read before it can be authenticated, so what it may ask for is capped. */
  boolean isAcceptable() {
    return equals(NONE)
        || (lanes >= 1
            && lanes <= 16
            && passes >= 1
            && passes <= 10
            && memoryKilobytes >= 8 * lanes
            && memoryKilobytes <= 256 * 1024);
  }
}
