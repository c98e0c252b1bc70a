package cipherlens.cipher.internal.gcrypt;

import cipherlens.cipher.Algorithm;
import cipherlens.cipher.Contender;
import cipherlens.cipher.Direction;
import cipherlens.cipher.Keying;
import cipherlens.cipher.Suite;
import cipherlens.cipher.Transform;
import cipherlens.cipher.internal.EngineDriver;
import cipherlens.cipher.internal.MessageBuffers;
import cipherlens.io.Installation;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The system's libgcrypt, where it is installed. */
public final class GcryptCiphers implements EngineDriver {
  @Override
  public Optional<String> whyUnavailable() {
    if (Gcrypt.VERSION != null) {
      return Optional.empty();
    }
    String named = System.getenv(Gcrypt.VARIABLE);
    if (named != null) {
      return Optional.of(
          Gcrypt.VARIABLE
              + " names "
              + named
              + ", which does not load as a 64-bit libgcrypt 1.9 or later");
    }
    return Optional.of(
        "no 64-bit libgcrypt 1.9 or later was found. On Linux, install libgcrypt20 or libgcrypt; on macOS, run `brew install libgcrypt`; on Windows, install a 64-bit Gpg4win, or MSYS2's libgcrypt with its bin folder on the PATH. "
            + Gcrypt.VARIABLE
            + " can name the library's file");
  }

  @Override
  public boolean offers(Suite suite) {
    int algorithm = suite.cipherId() instanceof Algorithm ? Handle.algorithmOf(suite) : Handle.NONE;
    return algorithm != Handle.NONE && Gcrypt.has(algorithm);
  }

  /** Its Salsa20 has no way to set the block counter. */
  @Override
  public boolean seeks(Suite suite) {
    return suite.cipherId() == Algorithm.CHACHA20;
  }

  @Override
  public Transform start(Suite suite, Direction direction, Keying keying, long firstBlock) {
    return new CopiedMessage(new Handle(suite, direction, keying, firstBlock));
  }

  @Override
  public MessageBuffers buffers(Contender contender, Keying keying, int threads, int capacity) {
    return new NativeBuffers(contender, keying, threads, capacity);
  }

  @Override
  public List<Path> jars() {
    return List.of(Installation.locationOf(Native.class));
  }

  @Override
  public void load() {
    Objects.requireNonNull(Gcrypt.VERSION);
    new Memory(1).close();
  }

  @Override
  public String version() {
    return "libgcrypt " + Gcrypt.VERSION;
  }
}
