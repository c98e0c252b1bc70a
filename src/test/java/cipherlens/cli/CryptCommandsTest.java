package cipherlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CryptCommandsTest {
  private static final String KEY = "00112233445566778899aabbccddeeff";

  @TempDir Path folder;
  private Path plain;
  private Path sealed;
  private Path back;

  @BeforeEach
  void nameTheFiles() throws IOException {
    plain = Files.writeString(folder.resolve("plain.pgm"), "P2 2 1 65535 1 65535\n");
    sealed = folder.resolve("sealed");
    back = folder.resolve("back");
  }

  @Test
  void aPassphraseFileMayDifferInLineEndAndNormalForm() throws IOException {
    Path unix = Files.writeString(folder.resolve("unix"), "caf\u00e9\n");
    Path windows = Files.writeString(folder.resolve("windows"), "\ufeffcafe\u0301\r\n");
    assertThat(
            Outcome.of("encrypt", plain, "-o", sealed, "--passphrase-file", unix).succeeds().err())
        .isEmpty();
    Outcome.of("decrypt", sealed, "-o", back, "--passphrase-file", windows).succeeds();
    assertThat(back).hasSameBinaryContentAs(plain);
    Files.writeString(windows, "caf\u00e9", StandardCharsets.UTF_16);
    Outcome.of("decrypt", sealed, "-o", back, "--force --passphrase-file", windows)
        .isRefused(1, "not UTF-8");
  }

  @Test
  void hexMayHaveCapitalsAndSpacesAndWeakChoicesWarnOnce() {
    CharBuffer spaced = CharBuffer.wrap("00112233 44556677 8899AABB CCDDEEFF");
    assertThat(
            Outcome.of("encrypt", plain, "-o", sealed, "--cipher des --mode ecb --key", spaced)
                .succeeds()
                .err())
        .hasLineCount(1)
        .contains("weak choice", "ECB");
    Outcome.of("decrypt", sealed, "-o", back, "--key", KEY).succeeds();
    assertThat(back).hasSameBinaryContentAs(plain);
  }

  @Test
  void aPngNameMakesACipherPictureAndSaysWhatItDrops() {
    Path png = folder.resolve("sealed.PNG");
    assertThat(Outcome.of("encrypt", plain, "-o", png, "--key", KEY).succeeds().err())
        .contains("16 bits", "--payload file");
    Outcome.of("decrypt", png, "-o", folder.resolve("back.jpg"), "--key", KEY)
        .isRefused(2, "lossy");
    Outcome.of("encrypt", plain, "-o", folder.resolve("sealed.JPG"), "--key", KEY)
        .isRefused(2, "lossy");
  }

  @Test
  void nothingIsReplacedUnaskedAndTheInputNever() throws IOException {
    Files.writeString(sealed, "precious");
    Outcome.of("encrypt", plain, "-o", sealed, "--key", KEY).isRefused(1, "already exists");
    Outcome.of("encrypt", sealed, "-o", sealed, "--force --key", KEY)
        .isRefused(1, "also the input");
    Outcome.of("encrypt", plain, "-o", sealed, "--force --passphrase-file", sealed)
        .isRefused(1, "also the input");
    Outcome.of("decrypt", plain, "-o", sealed, "--force --key", KEY)
        .isRefused(1, "not a CipherLens");
    assertThat(sealed).hasContent("precious");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--force | no terminal",
        "--key 00112233zz | not hexadecimal",
        "--key 00112233 44556677 | quotes",
        "--kye=00112233 | --kye",
        "--raw --iv --key=00112233 | --iv",
        "--key 00112233 --iv 00 | without --raw",
        "--raw --key 00112233 | no key of 4 bytes",
        "--raw --key " + KEY + " | IV of 16 bytes",
        "--raw --mode ecb --iv 00 --key " + KEY + " | ECB takes no IV",
        "--raw --cipher chacha20 --iv 000000000000000000000000 --key " + KEY + " | IV of 8 bytes",
        "--cipher salsa20 --mode aead --key " + KEY + " | no aead mode"
      })
  void wrongUsageIsRefusedWithoutRepeatingTheKey(String options, String cause) {
    Outcome outcome = Outcome.of("encrypt", plain, "-o", sealed, options);
    outcome.isRefused(2, cause);
    assertThat(outcome.err()).doesNotContain("00112233", "44556677");
    assertThat(sealed).doesNotExist();
  }

  @Test
  void aMistypedCommandDoesNotRepeatTheKey() {
    Outcome outcome = Outcome.of("encrpyt", plain, "-o", sealed, "--key", KEY);
    outcome.isRefused(2, "'encrpyt' is neither a command");
    assertThat(outcome.err() + Outcome.of("inspect", plain, "--key", KEY).err())
        .doesNotContain(KEY);
  }
}
