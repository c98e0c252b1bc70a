package cipherlens.cipher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cipherlens.io.Progress;
import cipherlens.io.UserError;
import java.security.Security;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LineupTest {
  private static Lineup lineup(List<Algorithm> ciphers, EngineChoice engine, Mode... modes) {
    return Lineup.of(ciphers, List.of(modes), List.of(128), List.of(engine));
  }

  @Test
  void theDefaultNamesEveryVariantAndEngine() {
    assertThat(lineup(Algorithm.USUAL, EngineChoice.AUTO, Mode.CTR).contenders())
        .extracting(Contender::label)
        .containsExactly(
            "AES-128-CTR (jdk)",
            "Blowfish-128-CTR (jdk)",
            "Twofish-128-CTR (bc)",
            "Salsa20-128 (bc)",
            "ChaCha20-128 original (bc)");
    assertThat(Security.getProvider("BC")).isNull();
  }

  @Test
  void whatDoesNotExistIsLeftOutWithANote() {
    Lineup aead = lineup(Algorithm.USUAL, EngineChoice.JDK, Mode.AEAD);
    assertThat(aead.contenders())
        .extracting(Contender::label)
        .containsExactly("AES-128-GCM (jdk)", "ChaCha20-256-Poly1305 (jdk)");
    assertThat(aead.leftOut()).hasSize(3).anyMatch(note -> note.contains("no Twofish-128-GCM"));
  }

  @Test
  void aStreamCipherEntersOnceHoweverManyModes() {
    assertThat(lineup(List.of(Algorithm.SALSA20), EngineChoice.BC, Mode.ECB, Mode.CBC).contenders())
        .hasSize(1);
  }

  @Test
  void nothingLeftIsWrongUsage() {
    assertThatThrownBy(() -> lineup(List.of(Algorithm.CHACHA20), EngineChoice.JDK, Mode.CTR))
        .isInstanceOfSatisfying(UserError.class, e -> assertThat(e.isWrongUsage()).isTrue());
  }

  @Test
  void cutCiphertextIsRefusedTheSameWayByEveryEngine() {
    for (Suite suite : Suites.all()) {
      if (suite.ciphertextBytes(0) > 0) {
        Keying keying = Keying.random(suite, new Random(1));
        for (Contender contender : Suites.contenders(suite)) {
          for (int length : new int[] {0, 5, 37}) {
            assertThatThrownBy(
                    () ->
                        contender.apply(Direction.DECRYPT, keying, new byte[length], Progress.NONE))
                .as("%s on %d bytes", contender.label(), length)
                .isInstanceOf(BadCiphertext.class);
          }
        }
      }
    }
  }
}
