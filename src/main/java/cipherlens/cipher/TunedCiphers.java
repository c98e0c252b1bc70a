package cipherlens.cipher;

import cipherlens.cipher.tuned.TunedTransforms;
import cipherlens.io.Installation;

/** Our own kernels. AES is left to the JDK, which has the processor's instructions for it. */
final class TunedCiphers implements Implementation {
  static final Implementation INSTANCE = new TunedCiphers();

  @Override
  public boolean offers(Suite suite) {
    return switch (suite.cipher()) {
      case BLOWFISH, TWOFISH, SALSA20, CHACHA20 -> suite.mode() != Mode.AEAD;
      case AES, DES, TRIPLE_DES -> false;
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
