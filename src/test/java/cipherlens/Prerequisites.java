package cipherlens;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.GraphicsEnvironment;
import java.nio.file.Files;
import java.nio.file.Path;

/** What some tests need from outside. They are skipped without it, but fail under -Dstrict. */
public final class Prerequisites {
  private Prerequisites() {}

  /** A file of the conformance data, which -Dconformance=DIR locates. */
  public static Path conformance(String name) {
    Path file = Path.of(System.getProperty("conformance", "../shared")).resolve(name);
    require(Files.exists(file), "the conformance file " + file);
    return file;
  }

  public static void display() {
    require(!GraphicsEnvironment.isHeadless(), "a display");
  }

  public static void require(boolean present, String what) {
    if (Boolean.getBoolean("strict")) {
      assertTrue(present, "needs " + what);
    }
    assumeTrue(present, "needs " + what);
  }
}
