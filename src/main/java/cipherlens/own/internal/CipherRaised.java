package cipherlens.own.internal;

import cipherlens.io.UserError;

/** An own cipher threw an exception, and its process can go on. */
public final class CipherRaised extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The message is the file, the line and the exception's own words. */
  CipherRaised(String where) {
    super(where);
  }

  public UserError asError(String cipher) {
    return new UserError(
        "Your cipher " + cipher + " failed in " + getMessage() + ".",
        "Mend it there, and run again.");
  }

  /** Passes on any failure but that of the user's own code. */
  public static void rethrowOthers(UserError failure) {
    if (!(failure.getCause() instanceof CipherRaised)) {
      throw failure;
    }
  }
}
