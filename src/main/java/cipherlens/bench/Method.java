package cipherlens.bench;

import cipherlens.io.Words;

/** What a timing covers. */
public enum Method {
  STEADY("warm", "warm JVM, in memory, key set-up included"),
  COLD(
      "cold",
      "first call in a new JVM, file to file; our approximation of a published single timing");

  private final String adjective;
  private final String description;

  Method(String adjective, String description) {
    this.adjective = adjective;
    this.description = description;
  }

  public String adjective() {
    return adjective;
  }

  public String description() {
    return description;
  }

  @Override
  public String toString() {
    return Words.of(this);
  }
}
