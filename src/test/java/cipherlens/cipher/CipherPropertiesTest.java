package cipherlens.cipher;

import static org.assertj.core.api.Assertions.assertThat;

import cipherlens.io.Progress;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.Random;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class CipherPropertiesTest {
  @Provide
  Arbitrary<Suite> suites() {
    return Arbitraries.of(Suites.all());
  }

  @Provide
  Arbitrary<Integer> lengths() {
    return Arbitraries.oneOf(
        Arbitraries.integers().between(0, 130),
        Arbitraries.integers().between(4070, 4130),
        Arbitraries.integers().between(0, 70_000));
  }

  @Property(seed = "1", tries = 600)
  void enginesAgreeAndRoundTripUnderAnySplit(
      @ForAll("suites") Suite suite, @ForAll("lengths") int length, @ForAll long seed) {
    Random random = new Random(seed);
    Keying keying = Keying.random(suite, random);
    byte[] plain = new byte[length];
    random.nextBytes(plain);
    byte[] expected =
        new Contender(suite, Engine.BC).apply(Direction.ENCRYPT, keying, plain, Progress.NONE);
    assertThat(expected).hasSize((int) suite.ciphertextBytes(length));
    for (Contender contender : Suites.contenders(suite)) {
      assertThat(contender.apply(Direction.ENCRYPT, keying, plain, Progress.NONE))
          .isEqualTo(expected);
      assertThat(contender.apply(Direction.DECRYPT, keying, expected, Progress.NONE))
          .isEqualTo(plain);
      assertThat(split(contender.start(Direction.ENCRYPT, keying), plain, random))
          .isEqualTo(expected);
      assertThat(split(contender.start(Direction.DECRYPT, keying), expected, random))
          .isEqualTo(plain);
    }
  }

  @Property(seed = "2", tries = 60)
  void paddingIsTheJdksPkcs7(@ForAll @IntRange(max = 50) int length)
      throws GeneralSecurityException {
    Suite suite = Suite.of(Algorithm.AES, Mode.CBC, 128);
    Keying keying = Keying.random(suite, new Random(length));
    Cipher reference = Cipher.getInstance("AES/CBC/PKCS5Padding", "SunJCE");
    reference.init(
        Cipher.ENCRYPT_MODE,
        new SecretKeySpec(keying.key(), "AES"),
        new IvParameterSpec(keying.iv()));
    byte[] plain = new byte[length];
    assertThat(Contender.usual(suite).apply(Direction.ENCRYPT, keying, plain, Progress.NONE))
        .isEqualTo(reference.doFinal(plain));
  }

  @Property(seed = "3")
  void everyCountedKeyBitMatters(
      @ForAll("suites") Suite suite, @ForAll @IntRange(max = 447) int bit) {
    Keying keying = Keying.random(suite, new Random(bit));
    Keying flipped = keying.withKeyBitFlipped(suite, bit % suite.keyBits());
    Contender contender = Contender.usual(suite);
    assertThat(contender.apply(Direction.ENCRYPT, flipped, new byte[32], Progress.NONE))
        .isNotEqualTo(contender.apply(Direction.ENCRYPT, keying, new byte[32], Progress.NONE));
  }

  private static byte[] split(Transform transform, byte[] in, Random random) {
    byte[] out = new byte[in.length + Transform.SLACK];
    int written = 0;
    for (int done = 0; done < in.length; ) {
      int piece = Math.min(in.length - done, random.nextInt(random.nextBoolean() ? 40 : 20_000));
      written += transform.update(in, done, piece, out, written);
      done += piece;
    }
    return Arrays.copyOf(out, written + transform.finish(out, written));
  }
}
