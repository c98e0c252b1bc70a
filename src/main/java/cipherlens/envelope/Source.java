package cipherlens.envelope;

import cipherlens.io.InputFiles;
import cipherlens.io.Progress;
import cipherlens.io.Sizes;
import cipherlens.io.UserError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** An input file read in pieces. Its failures name it, so an IOException is always the output's. */
final class Source implements AutoCloseable {
  static final int PIECE_BYTES = 128 * Sizes.KB;

  /** Takes the pieces in turn. */
  @FunctionalInterface
  interface Reader {
    void accept(byte[] piece, int length) throws IOException;
  }

  final long size;
  private final Path file;
  private final InputStream in;

  Source(Path file) {
    this.file = file;
    size = InputFiles.size(file);
    try {
      in = Files.newInputStream(file);
    } catch (IOException e) {
      throw UserError.cannotRead(file, e);
    }
  }

  /** Up to this many bytes; fewer at the end of the file. */
  byte[] read(int length) {
    byte[] bytes = new byte[length];
    return Arrays.copyOf(bytes, fill(bytes, length));
  }

  /** Reads to the end of the file, or {@code limit} bytes if that comes first. */
  void stream(long limit, Progress progress, String step, Reader reader) throws IOException {
    byte[] piece = new byte[PIECE_BYTES];
    for (long done = 0, pieces = 0; done < limit; pieces++) {
      if (pieces % 32 == 0) {
        progress.advance((double) done / Math.max(1, size), step);
      }
      int length = fill(piece, (int) Math.min(piece.length, limit - done));
      if (length == 0) {
        return;
      }
      reader.accept(piece, length);
      done += length;
    }
  }

  private int fill(byte[] bytes, int length) {
    try {
      return in.readNBytes(bytes, 0, length);
    } catch (IOException e) {
      Progress.stopIfCancelled();
      throw UserError.cannotRead(file, e);
    }
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException e) {
      throw UserError.cannotRead(file, e);
    }
  }
}
