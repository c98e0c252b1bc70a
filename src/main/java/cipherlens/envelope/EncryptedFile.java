package cipherlens.envelope;

import cipherlens.cipher.Direction;
import cipherlens.cipher.Transform;
import cipherlens.io.Progress;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import javax.crypto.Mac;

/** Header, ciphertext, tag. Both directions stream. */
final class EncryptedFile {
  private EncryptedFile() {}

  static void write(Path plain, Keys keys, OutputStream out, Progress progress) throws IOException {
    Transform cipher = start(keys, Direction.ENCRYPT);
    Mac mac = keys.startMac();
    byte[] buffer = new byte[Source.PIECE_BYTES + Transform.SLACK];
    Source.Reader emit =
        (bytes, length) -> {
          mac.update(bytes, 0, length);
          out.write(bytes, 0, length);
        };
    out.write(keys.header.encode());
    try (Source in = new Source(plain)) {
      in.stream(
          Long.MAX_VALUE,
          progress,
          "Encrypting",
          (piece, length) -> emit.accept(buffer, cipher.feed(piece, 0, length, buffer, 0)));
    }
    emit.accept(buffer, cipher.finish(buffer, 0));
    out.write(mac.doFinal());
  }

  /** What reaches {@code out} is unverified until this returns. */
  static void read(Path file, Keys keys, OutputStream out, Progress progress) throws IOException {
    Transform cipher = start(keys, Direction.DECRYPT);
    Mac mac = keys.startMac();
    byte[] buffer = new byte[Source.PIECE_BYTES + Transform.SLACK];
    try (Source in = new Source(file)) {
      in.read(Header.BYTES);
      in.stream(
          in.size - Header.BYTES - Keys.TAG_BYTES,
          progress,
          "Decrypting",
          (piece, length) -> {
            mac.update(piece, 0, length);
            out.write(buffer, 0, cipher.feed(piece, 0, length, buffer, 0));
          });
      // Before the padding is looked at, so that its validity tells a forger nothing.
      Keys.verify(mac, in.read(Keys.TAG_BYTES), file);
    }
    out.write(buffer, 0, cipher.finish(buffer, 0));
  }

  private static Transform start(Keys keys, Direction direction) {
    return keys.contender().start(direction, keys.keying());
  }
}
