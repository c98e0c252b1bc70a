package cipherlens.gui.internal.parts;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cipherlens.io.UserError;
import java.io.File;
import org.junit.jupiter.api.Test;

class DialogsTest {
  @Test
  void aVirtualFolderIsRefusedInWords() {
    // The zero makes it as invalid here as "This PC" is on Windows.
    assertThatThrownBy(() -> Dialogs.pathOf(new File("::{20D04FE0-3AEA-1069-A2D8-08002B30309D}\0")))
        .isInstanceOf(UserError.class)
        .hasMessageContaining("This PC");
  }
}
