package cipherlens.analysis;

import cipherlens.cipher.Contender;
import cipherlens.io.Words;
import cipherlens.picture.Picture;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One row's worth of an analysis: the original, noise, a cipher's output or a user's own.
 *
 * @param contender null unless it is one of our ciphers
 * @param wrongDecryption a preview of what came back, if that was ever not the original
 */
public record Subject(
    String name,
    Role role,
    @Nullable Contender contender,
    @Nullable Picture wrongDecryption,
    List<Finding> findings,
    Figures figures) {
  public enum Role {
    ORIGINAL,
    NOISE,
    CIPHER,
    EXTERNAL;

    @Override
    public String toString() {
      return Words.of(this);
    }
  }
}
