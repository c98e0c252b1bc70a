package cipherlens.io;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CommandTest {
  private static final Command COMMAND =
      Command.of("inspect", "C:\\a.png", "it's a & b", "my folder\\", "50%PATH%");

  @Test
  void quotesForCmd() {
    assertThat(COMMAND.quotedBy(Command::quoteForCmd))
        .isEqualTo(
            "cipherlens inspect C:\\a.png \"it's a & b\" \"my folder\\\\\" \"50\"^%\"PATH\"^%\"\"");
  }

  @Test
  void quotesForAPosixShell() {
    assertThat(COMMAND.quotedBy(Command::quote))
        .isEqualTo("cipherlens inspect 'C:\\a.png' 'it'\\''s a & b' 'my folder\\' '50%PATH%'");
  }
}
