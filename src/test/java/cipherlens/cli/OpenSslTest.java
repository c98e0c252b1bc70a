package cipherlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cipherlens.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Raw files against the real openssl program, for every cipher and mode that both have. */
class OpenSslTest {
  private static final List<String> LEGACY = List.of("-provider", "legacy", "-provider", "default");

  @TempDir Path folder;

  private static boolean openssl(List<String> arguments) throws InterruptedException {
    List<String> command = new ArrayList<>(List.of("openssl"));
    command.addAll(arguments);
    command.addAll(LEGACY);
    try {
      return new ProcessBuilder(command)
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start()
              .waitFor()
          == 0;
    } catch (IOException notInstalled) {
      return false;
    }
  }

  @BeforeAll
  static void needsOpenSsl() throws InterruptedException {
    Prerequisites.require(
        openssl(List.of("list", "-providers")), "OpenSSL 3 with its legacy provider");
  }

  /** An IV of x32 is 32 random digits. OpenSSL's own IV is ours after the prefix. */
  @ParameterizedTest
  @CsvSource({
    "aes-128-ecb, aes, ecb, 16, '', ''",
    "aes-192-ecb, aes, ecb, 24, '', ''",
    "aes-256-ecb, aes, ecb, 32, '', ''",
    "aes-128-cbc, aes, cbc, 16, x32, ''",
    "aes-192-cbc, aes, cbc, 24, x32, ''",
    "aes-256-cbc, aes, cbc, 32, x32, ''",
    "aes-128-ctr, aes, ctr, 16, x32, ''",
    "aes-192-ctr, aes, ctr, 24, x32, ''",
    "aes-256-ctr, aes, ctr, 32, fffffffffffffffffffffffffffffff0, ''",
    "bf-ecb, blowfish, ecb, 16, '', ''",
    "bf-cbc, blowfish, cbc, 16, x16, ''",
    "des-ecb, des, ecb, 8, '', ''",
    "des-cbc, des, cbc, 8, x16, ''",
    "des-ede3, 3des, ecb, 24, '', ''",
    "des-ede3-cbc, 3des, cbc, 24, x16, ''",
    "chacha20, chacha20, stream, 32, x32, ''",
    "chacha20, chacha20, stream, 32, f0ffffff0102030405060708090a0b0c, ''",
    "chacha20, chacha20, stream, 32, x24, 00000000",
    "chacha20, chacha20, stream, 32, x16, 0000000000000000"
  })
  void eachReadsWhatTheOtherWrote(
      String name, String cipher, String mode, int keyBytes, String ivSpec, String prefix)
      throws IOException, InterruptedException {
    Random random = new Random(name.hashCode());
    String key = HexFormat.of().formatHex(bytes(random, keyBytes));
    String iv =
        ivSpec.startsWith("x")
            ? HexFormat.of().formatHex(bytes(random, Integer.parseInt(ivSpec.substring(1)) / 2))
            : ivSpec;
    String ours =
        "--raw --force --cipher "
            + cipher
            + " --mode "
            + mode
            + " --key "
            + key
            + (iv.isEmpty() ? "" : " --iv " + iv);
    List<String> theirs = new ArrayList<>(List.of("enc", "-" + name, "-K", key));
    theirs.addAll(iv.isEmpty() ? List.of() : List.of("-iv", prefix + iv));
    for (int length : new int[] {0, 32, 140_001}) {
      Path plain = Files.write(folder.resolve("plain"), bytes(random, length));
      Path encrypted = folder.resolve("encrypted");
      Path back = folder.resolve("back");

      Outcome.of("encrypt", plain, "-o", encrypted, ours).succeeds();
      assertThat(openssl(with(theirs, "-d", encrypted, back))).isTrue();
      assertThat(back).hasSameBinaryContentAs(plain);

      Files.delete(back);
      assertThat(openssl(with(theirs, "-e", plain, encrypted))).isTrue();
      Outcome.of("decrypt", encrypted, "-o", back, ours).succeeds();
      assertThat(back).hasSameBinaryContentAs(plain);
    }
  }

  private static List<String> with(List<String> base, String direction, Path in, Path out) {
    List<String> all = new ArrayList<>(base);
    all.addAll(List.of(direction, "-in", in.toString(), "-out", out.toString()));
    return all;
  }

  private static byte[] bytes(Random random, int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }
}
