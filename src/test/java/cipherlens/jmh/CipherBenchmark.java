package cipherlens.jmh;

import cipherlens.cipher.Algorithm;
import cipherlens.cipher.Contender;
import cipherlens.cipher.Direction;
import cipherlens.cipher.EngineId;
import cipherlens.cipher.Keying;
import cipherlens.cipher.Mode;
import cipherlens.cipher.Suite;
import cipherlens.cipher.internal.Engines;
import cipherlens.cipher.internal.MessageBuffers;
import cipherlens.io.Progress;
import cipherlens.io.Sizes;
import cipherlens.io.Words;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The operation that `bench` times, under JMH and with none of our harness's warm-up tricks. */
@State(Scope.Benchmark)
@BenchmarkMode(org.openjdk.jmh.annotations.Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(2)
@Warmup(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public class CipherBenchmark {
  @Param({"aes", "blowfish", "twofish", "salsa20", "chacha20"})
  public String cipher;

  @Param("ctr")
  public String mode;

  @Param("128")
  public int keyBits;

  @Param("auto")
  public String engine;

  @Param("1")
  public int threads;

  @Param({"137K", "3901K"})
  public String size;

  @Param({"encrypt", "decrypt"})
  public String direction;

  private MessageBuffers buffers;
  private Direction way;
  private byte[] expected;

  @Setup
  public void prepare() throws IOException {
    Suite suite =
        Suite.chosen(
            Words.choose("cipher", cipher, List.of(Algorithm.values())),
            Words.choose("mode", mode, List.of(Mode.values())),
            keyBits);
    EngineId chosen =
        Engines.chosenBy(Words.choose("engine", engine, Engines.choices()), suite).get(0);
    way = Words.choose("direction", direction, List.of(Direction.values()));
    SplittableRandom random = new SplittableRandom(1);
    Keying keying = Keying.random(suite, random);
    byte[] plain = new byte[Math.toIntExact(Sizes.parse(size))];
    random.nextBytes(plain);
    Contender contender = Contender.offered(suite, chosen);
    expected = contender.apply(Direction.ENCRYPT, keying, plain, Progress.NONE);
    buffers = Engines.driverOf(chosen).buffers(contender, keying, threads, plain.length);
    buffers.load(new DataInputStream(new ByteArrayInputStream(plain)), plain.length);
    if (way == Direction.DECRYPT) {
      buffers.process(Direction.ENCRYPT, 0, plain.length);
    }
  }

  @Benchmark
  public void operation() {
    buffers.process(way, 0, buffers.inputLength(way));
  }

  @TearDown
  public void verify() {
    try (MessageBuffers used = buffers) {
      if (way == Direction.ENCRYPT
          ? !Arrays.equals(expected, used.ciphertextStart(expected.length))
          : !used.cameBack()) {
        throw new IllegalStateException(cipher + " gave the wrong bytes");
      }
    }
  }
}
