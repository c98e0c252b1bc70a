package cipherlens.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
  @TempDir Path folder;

  @Test
  void aFullDiskLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = Files.writeString(folder.resolve("out"), "old");
    OutputFile output = OutputFile.check(file, true, List.of());
    assertThatThrownBy(
            () ->
                output.write(
                    out -> {
                      out.write(new byte[200_000]);
                      throw new IOException("No space left on device");
                    }))
        .hasMessageContaining("No space left");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("out");
  }

  @Test
  void aFileThatAppearsMeanwhileIsNotReplaced() throws IOException {
    Path file = folder.resolve("out");
    OutputFile output = OutputFile.check(file, false, List.of());
    Files.writeString(file, "theirs");
    assertThatThrownBy(() -> output.write(out -> out.write(1))).hasMessageContaining("exists");
    assertThat(file).hasContent("theirs");
  }

  @Test
  void theInputIsRefusedUnderAnyName() throws IOException {
    Path input = Files.writeString(folder.resolve("in"), "precious");
    Path link = Files.createLink(folder.resolve("link"), input);
    assertThatThrownBy(() -> OutputFile.check(link, true, List.of(input)))
        .hasMessageContaining("also the input");
  }

  @Test
  void aMissingFolderIsFoundBeforeAnyWork() {
    assertThatThrownBy(() -> OutputFile.check(folder.resolve("no/out"), true, List.of()))
        .hasMessageContaining("no such file or folder");
  }

  @Test
  void sizesReadAsTyped() {
    assertThat(List.of("64", "16k", " 1.5 MB", "2KiB", "16B").stream().map(Sizes::parse))
        .containsExactly(64L, 16_384L, 1_572_864L, 2048L, 16L);
    assertThatThrownBy(() -> Sizes.parse("-1K")).isInstanceOf(UserError.class);
  }

  /** A full folder in its place resists as a file that is open on Windows does. */
  @Test
  void resultsThatCannotReplaceTheOldFileGetTheNextFreeName(@TempDir Path place)
      throws IOException {
    List<String> told = new ArrayList<>();
    OutputFile plain = OutputFile.check(place.resolve("a.b.xlsx"), true, List.of());
    Files.createDirectories(place.resolve("a.b.xlsx/held"));
    Files.writeString(place.resolve("a.b (2).xlsx"), "earlier");

    assertThatThrownBy(() -> plain.write(out -> out.write('x')))
        .hasMessageContaining("open in Excel");
    plain.orNextFreeName(told::add).write(out -> out.write('x'));

    assertThat(told).singleElement().asString().endsWith("a.b (3).xlsx.");
    assertThat(place.resolve("a.b (2).xlsx")).hasContent("earlier");
    assertThat(place.resolve("a.b (3).xlsx")).hasContent("x");
    assertThat(place.toFile().list()).hasSize(3);
  }
}
