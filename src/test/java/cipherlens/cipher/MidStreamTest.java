package cipherlens.cipher;

import static org.assertj.core.api.Assertions.assertThat;

import cipherlens.cipher.tuned.TunedTransforms;
import cipherlens.io.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.bouncycastle.crypto.engines.ChaChaEngine;
import org.bouncycastle.crypto.engines.Salsa20Engine;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.crypto.params.ParametersWithIV;
import org.junit.jupiter.api.Test;

/** Threads, and counters that carry: each against BouncyCastle going straight through. */
class MidStreamTest {
  @Provide
  Arbitrary<Suite> suites() {
    List<Suite> all = new ArrayList<>(Suites.all());
    all.add(new Suite(Algorithm.CHACHA20, Mode.STREAM, 256, 8));
    all.add(new Suite(Algorithm.CHACHA20, Mode.STREAM, 256, 16));
    return Arbitraries.of(all);
  }

  private static byte[] noise(int length, Random random) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }

  /** The counter starts a little below a carry out of its lowest 4, 8 or 16 bytes. */
  private static Keying nearACarry(Suite suite, Random random) {
    Keying keying = Keying.random(suite, random);
    byte[] iv = keying.iv();
    if (suite.mode() == Mode.CTR) {
      Arrays.fill(
          iv, Math.max(0, iv.length - (4 << random.nextInt(3))), iv.length - 1, (byte) 0xff);
    } else if (suite.mode() == Mode.STREAM && iv.length == 16) {
      Arrays.fill(iv, 1, 4, (byte) 0xff);
    }
    return keying;
  }

  @Property(seed = "8", tries = 250)
  void anyNumberOfThreadsGivesTheSameBytes(
      @ForAll("suites") Suite suite,
      @ForAll @IntRange(min = 1, max = 5) int threads,
      @ForAll long seed) {
    Random random = new Random(seed);
    Keying keying = nearACarry(suite, random);
    byte[] plain =
        noise(
            random.nextInt(6) * Crew.SMALLEST_SHARE
                + (random.nextBoolean() ? 0 : random.nextInt(5000)),
            random);
    byte[] expected =
        new Contender(suite, Engine.BC).apply(Direction.ENCRYPT, keying, plain, Progress.NONE);
    try (Crew crew = new Crew(threads)) {
      for (Contender contender : Suites.contenders(suite)) {
        byte[] out = new byte[expected.length + Transform.SLACK];
        int length = crew.apply(contender, Direction.ENCRYPT, keying, plain, plain.length, out);
        assertThat(Arrays.mismatch(out, 0, length, expected, 0, expected.length))
            .as(contender.label())
            .isEqualTo(-1);
        length = crew.apply(contender, Direction.DECRYPT, keying, expected, expected.length, out);
        assertThat(Arrays.mismatch(out, 0, length, plain, 0, plain.length))
            .as(contender.label())
            .isEqualTo(-1);
      }
    }
  }

  @Property(seed = "9", tries = 100)
  void aStreamsBlockCounterCarriesAsBouncyCastlesDoes(
      @ForAll boolean salsa,
      @ForAll @IntRange(min = 1, max = 700) int before,
      @ForAll @IntRange(min = 1, max = 1000) int carry) {
    Random random = new Random(before);
    Suite suite = Suite.of(salsa ? Algorithm.SALSA20 : Algorithm.CHACHA20, Mode.STREAM, 128);
    Keying keying = Keying.random(suite, random);
    long first = ((long) carry << 32) - before;
    byte[] plain = noise(64 * (before + 1 + random.nextInt(20)) + 5, random);
    Salsa20Engine reference = salsa ? new Salsa20Engine() : new ChaChaEngine();
    reference.init(true, new ParametersWithIV(new KeyParameter(keying.key()), keying.iv()));
    reference.seekTo(64 * first);
    byte[] expected = new byte[plain.length];
    reference.processBytes(plain, 0, plain.length, expected, 0);
    byte[] out = new byte[plain.length];
    TunedTransforms.start(suite, Direction.ENCRYPT, keying, first)
        .update(plain, 0, plain.length, out, 0);
    assertThat(Arrays.mismatch(out, expected)).isEqualTo(-1);
  }

  /**
   * BouncyCastle refuses to wrap, so the blocks after it are those of a counter that starts at 0.
   */
  @Test
  void openSslsCounterWrapsAfter64Bits() {
    Suite suite = new Suite(Algorithm.CHACHA20, Mode.STREAM, 256, 16);
    Keying keying = Keying.random(suite, new Random(1));
    Arrays.fill(keying.iv(), 0, 8, (byte) 0xff);
    byte[] wrapped =
        new Contender(suite, Engine.TUNED)
            .apply(Direction.ENCRYPT, keying, new byte[64 * 40], Progress.NONE);
    Arrays.fill(keying.iv(), 0, 8, (byte) 0);
    assertThat(wrapped)
        .endsWith(
            new Contender(suite, Engine.BC)
                .apply(Direction.ENCRYPT, keying, new byte[64 * 39], Progress.NONE));
  }

  @Test
  void autoAndAuthenticatedFilesNeverUseTheTunedEngine() {
    for (Suite suite : Suites.all()) {
      assertThat(List.of(Engine.usualFor(suite), Engine.streamingFor(suite)))
          .doesNotContain(Engine.TUNED);
    }
  }
}
