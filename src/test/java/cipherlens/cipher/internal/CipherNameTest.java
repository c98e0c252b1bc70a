package cipherlens.cipher.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cipherlens.cipher.Mode;
import cipherlens.cipher.Suite;
import cipherlens.cipher.Suites;
import cipherlens.io.UserError;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CipherNameTest {
  @ParameterizedTest
  @CsvSource({
    "aes-128-cbc, AES-128-CBC",
    "AES-256, AES-256-CTR",
    "rijndael, AES-128-CTR",
    "tripledes, 3DES-168-CTR",
    "DESede, 3DES-168-CTR",
    "des-ede3-cbc, 3DES-168-CBC",
    "des-cbc, DES-56-CBC",
    "bf-ecb, Blowfish-128-ECB",
    "id-aes192-GCM, AES-192-GCM",
    "AES_256/GCM/NoPadding, AES-256-GCM",
    "AES/CBC/PKCS5Padding, AES-128-CBC",
    "chacha20-poly1305, ChaCha20-256-Poly1305",
    "CAST-128, CAST5-128-CTR",
    "rc4-40, RC4-40",
    "ARCFOUR, RC4-128"
  })
  void readsTheNamesOfOpenSslAndTheJce(String name, String label) {
    assertThat(CipherName.of(name).suite(Mode.CTR, 128).label()).isEqualTo(label);
  }

  @Test
  void readsOurOwnLabelsAndCommands() {
    for (Suite suite : Suites.all()) {
      for (String name : List.of(suite.label(), CipherName.wordOf(suite))) {
        assertThat(CipherName.of(name).suite(Mode.CTR, 128)).as(name).isEqualTo(suite);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "aes-128-ofb",
        "aes-100",
        "des-ede-cbc",
        "sm4-256",
        "AES/CBC/NoPadding",
        "chacha20-gcm",
        "ChaCha20-256 original",
        "ascon-128a",
        "ascon-128"
      })
  void refusesANameForSomethingElse(String name) {
    assertThatThrownBy(() -> CipherName.of(name).suite(Mode.CTR, 128))
        .isInstanceOf(UserError.class);
  }

  @ParameterizedTest
  @CsvSource({
    "aes256, CBC",
    "bf, CBC",
    "des3, CBC",
    "des-ede3, ECB",
    "AES-256, CTR",
    "DESede, CTR"
  })
  void openSslsShortNamesImplyItsMode(String name, Mode mode) {
    assertThat(CipherName.of(name).withModeImpliedBy(name).suite(Mode.CTR, 128).mode())
        .isEqualTo(mode);
  }
}
