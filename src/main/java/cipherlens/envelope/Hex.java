package cipherlens.envelope;

import cipherlens.io.UserError;
import java.io.ByteArrayOutputStream;
import java.util.HexFormat;

/**
 * Keys and IVs as people type them: in either letter case, with spaces anywhere, and as programs
 * print bytes.
 */
public final class Hex {
  private Hex() {}

  /** The message names {@code what} and never repeats the text, which may be a key. */
  public static byte[] parse(String what, String text) {
    try {
      // Each group is parsed alone, so that 1:2 is refused rather than read as 12.
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      for (String group : text.split("(?i)[:,-]|\\b0x|\\\\x", -1)) {
        bytes.writeBytes(HexFormat.of().parseHex(group.replaceAll("[\\s\\h]", "")));
      }
      return bytes.toByteArray();
    } catch (IllegalArgumentException e) {
      throw UserError.usage(
          "The " + what + " is not hexadecimal.", "Give two digits, 0-9 or a-f, for each byte.");
    }
  }
}
