package cipherlens.cipher.internal.tuned;

import cipherlens.cipher.Algorithm;
import cipherlens.cipher.Direction;
import cipherlens.cipher.Keying;
import cipherlens.cipher.Mode;
import cipherlens.cipher.Suite;
import cipherlens.cipher.Transform;
import cipherlens.cipher.internal.EngineDriver;
import cipherlens.cipher.tuned.TunedTransforms;
import cipherlens.io.Installation;

/** Our own kernels. AES is left to the JDK, which has the processor's instructions for it. */
public final class TunedCiphers implements EngineDriver {

  @Override
  public boolean offers(Suite suite) {
    return suite.cipherId() instanceof Algorithm cipher
        && switch (cipher) {
          case BLOWFISH, TWOFISH, SALSA20, CHACHA20 -> suite.mode() != Mode.AEAD;
          default -> false;
        };
  }

  @Override
  public Transform start(Suite suite, Direction direction, Keying keying, long firstBlock) {
    return TunedTransforms.start(suite, direction, keying, firstBlock);
  }

  @Override
  public void load() {
    TunedTransforms.load();
  }

  @Override
  public String version() {
    return "CipherLens " + Installation.version();
  }
}
