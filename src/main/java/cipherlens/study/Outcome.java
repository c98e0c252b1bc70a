package cipherlens.study;

/**
 * What a replay says of a paper's conclusion. Of a claim's ratios, the latest in this list wins.
 */
public enum Outcome {
  HOLDS("holds"),
  UNDECIDED("cannot be decided"),
  /** Shown to be off, but not the other way round: "24 times" against a measured 2. */
  FAILS("does not hold"),
  REVERSED("is reversed");

  private final String words;

  Outcome(String words) {
    this.words = words;
  }

  @Override
  public String toString() {
    return words;
  }
}
