package cipherlens.envelope;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cipherlens.cipher.Algorithm;
import cipherlens.cipher.Direction;
import cipherlens.cipher.EngineChoice;
import cipherlens.cipher.Mode;
import cipherlens.cipher.Suite;
import cipherlens.io.Progress;
import cipherlens.io.UserError;
import cipherlens.picture.Picture;
import cipherlens.picture.Png;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Any suite that a program can construct gives the plaintext back or is refused. */
class EverySuiteTest {
  private static final Picture PICTURE = new Picture(7, 5, 3, Fixture.noise(105));
  private static final byte[] PLAIN = Png.toBytes(PICTURE);

  static final Set<Algorithm> UNRECORDED =
      Set.of(
          Algorithm.CAST5,
          Algorithm.IDEA,
          Algorithm.RC6,
          Algorithm.RC4,
          Algorithm.XCHACHA20,
          Algorithm.ASCON);

  private static List<Suite> constructible() {
    int[] ivLengths =
        IntStream.concat(IntStream.rangeClosed(0, 33), IntStream.of(256, 268)).toArray();
    List<Suite> suites = new ArrayList<>();
    for (Algorithm cipher : Algorithm.values()) {
      for (Mode mode : cipher.modes()) {
        for (int bits : cipher.keySizes(mode)) {
          for (int ivBytes : ivLengths) {
            try {
              suites.add(new Suite(cipher, mode, bits, ivBytes));
            } catch (UserError undefined) {
              // The constructor decides which suites exist.
            }
          }
        }
      }
    }
    assertThat(suites)
        .contains(
            new Suite(Algorithm.CHACHA20, Mode.STREAM, 256, 8),
            new Suite(Algorithm.AES, Mode.AEAD, 128, 17));
    return suites;
  }

  @Test
  void bothFormsTakeTheUsualIvAndRefuseAnyOther() throws IOException {
    for (Suite suite : constructible()) {
      try (Fixture files = new Fixture()) {
        if (!UNRECORDED.contains(suite.cipher())
            && suite.equals(Suite.of(suite.cipher(), suite.mode(), suite.keyBits()))) {
          byte[] file = files.encrypt(PLAIN, Form.FILE, suite, Fixture.KEY);
          assertThat(files.decrypt(file, Fixture.KEY)).as("%s", suite).isEqualTo(PLAIN);
          byte[] fromFile = files.encrypt(PLAIN, Form.PICTURE, suite, Fixture.KEY);
          new Encryption(PICTURE, files.output(), suite).run(Fixture.KEY, Progress.NONE);
          for (byte[] stored : List.of(fromFile, files.take())) {
            assertThat(Png.fromBytes(files.decrypt(stored, Fixture.KEY)).samples())
                .as("%s", suite)
                .isEqualTo(PICTURE.samples());
          }
        } else {
          for (Form form : Form.values()) {
            assertThatThrownBy(
                    () -> new Encryption(files.input(PLAIN), files.output(), form, suite))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("cannot record");
          }
          assertThatThrownBy(() -> new Encryption(PICTURE, files.output(), suite))
              .isInstanceOf(UserError.class)
              .hasMessageContaining("cannot record");
        }
      }
    }
  }

  @Test
  void rawTakesEverySuiteAndUsesTheWholeIv() throws IOException {
    try (Fixture files = new Fixture()) {
      for (Suite suite : constructible()) {
        byte[] iv = Fixture.noise(suite.ivBytes());
        byte[] stored = raw(files, suite, iv, Direction.ENCRYPT, PLAIN);
        assertThat(raw(files, suite, iv, Direction.DECRYPT, stored))
            .as("%s", suite)
            .isEqualTo(PLAIN);
        if (iv.length > 0) {
          iv[iv.length - 1] ^= 1;
          assertThat(raw(files, suite, iv, Direction.ENCRYPT, PLAIN))
              .as("%s", suite)
              .isNotEqualTo(stored);
        }
      }
    }
  }

  private static byte[] raw(Fixture files, Suite suite, byte[] iv, Direction direction, byte[] in)
      throws IOException {
    HexFormat hex = HexFormat.of();
    String key = hex.formatHex(Fixture.noise(suite.keyBytes()));
    Raw raw = new Raw(suite.cipher(), suite.mode(), key, hex.formatHex(iv), EngineChoice.AUTO);
    assertThat(raw.suite()).isEqualTo(suite);
    raw.run(direction, files.input(in), files.output(), Progress.NONE);
    return files.take();
  }

  @Test
  void aKeySourceDerivesTheWholeIvOrRefuses() {
    KeySource source = new KeySource(KeySource.Kind.RANDOM, "");
    for (Suite suite : constructible()) {
      assertThat(source.keying(suite).iv()).hasSize(suite.ivBytes());
    }
    byte[] longest = source.keying(new Suite(Algorithm.AES, Mode.AEAD, 128, 8160)).iv();
    assertThat(Arrays.copyOfRange(longest, 8144, 8160)).isNotEqualTo(new byte[16]);
    assertThatThrownBy(() -> source.keying(new Suite(Algorithm.AES, Mode.AEAD, 128, 8161)))
        .isInstanceOf(UserError.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"camellia", "serpent", "aria", "sm4"})
  void theLaterCodesKeepTheirCiphers(String cipher) throws IOException {
    Path frozen = Path.of("src/test/resources/frozen/file-v1-" + cipher + ".clens");
    assertThat(new Decryption(frozen).suite().cipher()).hasToString(cipher);
    try (Fixture files = new Fixture()) {
      assertThat(files.decrypt(Files.readAllBytes(frozen), Fixture.KEY))
          .asString(UTF_8)
          .isEqualTo("A frozen sample.\n");
    }
  }
}
