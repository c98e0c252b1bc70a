package cipherlens.gui;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureWindowTest {
  @TempDir Path folder;

  @Test
  void opensEncryptedAndOutlivesABadFile() throws Exception {
    try (RealWindow window = new RealWindow()) {
      window.awaitText("Picture verdict", "identical to the original");
      window.press("Open");
      window.pick(Files.writeString(folder.resolve("notes.jpg"), "just words"));
      window.awaitText("Status", "not a picture");
      window.choose("Cipher", "ChaCha20");
      window.awaitText("Title 2", "ChaCha20-128 original");
    }
  }
}
