package cipherlens.cli;

import cipherlens.cipher.Direction;
import cipherlens.envelope.Decryption;
import cipherlens.envelope.Raw;
import cipherlens.envelope.Secret;
import cipherlens.io.OutputFile;
import cipherlens.io.UserError;
import java.nio.file.Files;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "decrypt",
    description = "Restores what encrypt wrote. Only --raw needs the cipher and mode again.")
final class DecryptCommand implements Runnable {
  @ParentCommand private Cli cli;
  @Mixin private CryptOptions options;

  @Override
  public void run() {
    Terminal terminal = cli.terminal();
    // First, since no choice of options would help.
    if (Files.isRegularFile(options.input)) {
      Decryption.refuseForeign(options.input);
    }
    if (options.raw) {
      Raw raw = options.toRaw(Optional.empty());
      OutputFile output = options.output();
      terminal.warn(
          terminal.withProgress(
              progress -> raw.run(Direction.DECRYPT, options.input, output, progress)));
      return;
    }
    options.refuse("without --raw: the file's header has it", "--cipher", "--mode", "--iv");
    options.refuse("without --raw", "--engine");
    OutputFile output = options.output();
    Decryption decryption = new Decryption(options.input);
    decryption.check(output);
    if (!decryption.needsPassphrase()
        && !options.given("--key")
        && !options.given("--passphrase-file")) {
      throw UserError.usage(
          options.input + " was encrypted with a key.", "Give it with --key HEX.");
    }
    Secret secret = options.secret(false);
    terminal.withProgress(
        progress -> {
          decryption.run(secret, output, progress);
          return output;
        });
  }
}
