package cipherlens.bench.internal.worker;

import cipherlens.bench.Effort;
import cipherlens.bench.Entrant;
import cipherlens.cipher.CipherId;
import cipherlens.cipher.Contender;
import cipherlens.cipher.EngineId;
import cipherlens.cipher.Keying;
import cipherlens.cipher.Mode;
import cipherlens.cipher.Suite;
import cipherlens.cipher.internal.Engines;
import cipherlens.cipher.internal.MessageBuffers;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;

/** What a worker is told about its launch, over its standard input. */
public record Assignment(
    Entrant entrant, Effort effort, long seed, int inputs, int largest, List<Integer> shapes) {
  /** How much of a ciphertext a row shows. */
  public static final int PREVIEW_BYTES = 16;

  private static final int MOST_WARMED_THREADS = 16;
  private static final int SHAPES = 12;
  private static final int SHAPE_BYTES = 16 * 1024;

  /**
   * Short messages that end as the inputs do. Code that was warmed up on whole blocks alone is
   * thrown away at the first partial one, and then runs at a third of its speed for a while.
   */
  public static List<Integer> shapesOf(List<Integer> lengths) {
    List<Integer> all =
        lengths.stream()
            .map(n -> n <= 2 * SHAPE_BYTES ? n : SHAPE_BYTES + n % SHAPE_BYTES)
            .distinct()
            .sorted()
            .toList();
    int count = Math.min(all.size(), SHAPES);
    return IntStream.range(0, count)
        .mapToObj(i -> all.get(i * (all.size() - 1) / Math.max(1, count - 1)))
        .toList();
  }

  /** A throwaway key from the seed, so that a run can be repeated. It protects nothing. */
  public Keying keying() {
    // Not the seed itself, or the key would be the first bytes of every generated input.
    return Keying.random(entrant.contender().suite(), new SplittableRandom(~seed));
  }

  /** The message of the warm-up, on which the engine's result is also checked. */
  public byte[] noise() {
    byte[] noise = new byte[noiseLength()];
    new SplittableRandom(0).nextBytes(noise);
    return noise;
  }

  /**
   * Two stretches for each thread, since code that has seen only one is compiled anew at the next.
   */
  int noiseLength() {
    return Math.min(
        largest,
        2 * TimedOperation.STRETCH_BYTES * Math.min(entrant.threads(), MOST_WARMED_THREADS));
  }

  public static long checksumOf(byte[] bytes) {
    CRC32C checksum = new CRC32C();
    checksum.update(bytes);
    return checksum.getValue();
  }

  public void writeTo(DataOutput out) throws IOException {
    writeSuite(entrant.contender().suite(), out);
    out.writeUTF(entrant.contender().engineId().toString());
    out.writeInt(entrant.threads());
    out.writeUTF(effort.name());
    out.writeLong(seed);
    out.writeInt(inputs);
    out.writeInt(largest);
    out.writeInt(shapes.size());
    for (int shape : shapes) {
      out.writeInt(shape);
    }
  }

  public static void writeSuite(Suite suite, DataOutput out) throws IOException {
    out.writeUTF(suite.cipherId().toString());
    out.writeUTF(suite.mode().name());
    out.writeInt(suite.keyBits());
  }

  static Suite readSuite(DataInput in) throws IOException {
    return Suite.of(CipherId.named(in.readUTF()), Mode.valueOf(in.readUTF()), in.readInt());
  }

  static Assignment readFrom(DataInput in) throws IOException {
    Suite suite = readSuite(in);
    return new Assignment(
        new Entrant(new Contender(suite, EngineId.named(in.readUTF())), in.readInt(), 1),
        Effort.valueOf(in.readUTF()),
        in.readLong(),
        in.readInt(),
        in.readInt(),
        readShapes(in));
  }

  private static List<Integer> readShapes(DataInput in) throws IOException {
    List<Integer> shapes = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      shapes.add(in.readInt());
    }
    return shapes;
  }

  /** The time for one input in one direction: a share of the launch's, so many files stay cheap. */
  public static long nanosEach(Effort effort, int inputs) {
    return Math.max(300_000, effort.timingMillis() * 1_000_000 / (2L * Math.max(inputs, 2)));
  }

  MessageBuffers buffers() {
    Contender contender = entrant.contender();
    return Engines.driverOf(contender.engineId())
        .buffers(contender, keying(), entrant.threads(), largest);
  }
}
