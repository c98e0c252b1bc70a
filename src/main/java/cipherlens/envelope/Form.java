package cipherlens.envelope;

import cipherlens.cipher.Suite;
import cipherlens.io.InputFiles;
import cipherlens.io.UserError;
import java.nio.file.Path;
import java.util.Locale;

/** The two authenticated formats. */
public enum Form {
  FILE,
  PICTURE;

  private static final String LOSSY = "jpe?g|jpe|jfif|webp|gif|avif|heic|heif|jxl|jp2";
  private static final String LOSSLESS = "bmp|tiff?|p[bgpn]m";

  /**
   * An output with a picture's extension implies a cipher picture, and any other an encrypted file.
   */
  public static Form impliedBy(Path output) {
    return extension(output).matches("png|" + LOSSY + "|" + LOSSLESS) ? PICTURE : FILE;
  }

  /**
   * Whether these formats have a code for the suite's cipher. Any other writes raw ciphertext only.
   */
  public static boolean canRecord(Suite suite) {
    return Header.hasCodeFor(suite);
  }

  /** Pixels are always written as PNG, so the name must not promise another picture format. */
  static void requirePngName(Path output) {
    String extension = extension(output);
    String hint = "Name the output .png; only an encrypted file may have any name.";
    if (extension.matches(LOSSY)) {
      throw UserError.usage(
              "."
                  + extension
                  + " is a lossy format: it changes pixels, so the exact picture could never come back.",
              hint)
          .with(UserError.Remedy.ENCRYPT_AS_A_FILE);
    }
    if (extension.matches(LOSSLESS)) {
      throw UserError.usage("Pixels are written as PNG, not ." + extension + ".", hint)
          .with(UserError.Remedy.ENCRYPT_AS_A_FILE);
    }
  }

  private static String extension(Path file) {
    String name = InputFiles.name(file);
    return name.contains(".")
        ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)
        : "";
  }
}
