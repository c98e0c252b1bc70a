package cipherlens.envelope;

import cipherlens.io.UserError;
import java.util.HexFormat;

/** Keys and IVs as people type them: either letter case, and spaces anywhere. */
public final class Hex {
  private Hex() {}

  /** The message names {@code what} and never repeats the text, which may be a key. */
  public static byte[] parse(String what, String text) {
    try {
      return HexFormat.of().parseHex(text.replaceAll("[\\s\\h]", ""));
    } catch (IllegalArgumentException e) {
      throw UserError.usage(
          "The " + what + " is not hexadecimal.", "Give two digits, 0-9 or a-f, for each byte.");
    }
  }
}
