package cipherlens.cli;

import cipherlens.bench.Payload;
import cipherlens.cipher.Direction;
import cipherlens.cipher.Suite;
import cipherlens.envelope.Encryption;
import cipherlens.envelope.Form;
import cipherlens.envelope.Raw;
import cipherlens.envelope.Secret;
import cipherlens.io.OutputFile;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "encrypt",
    description = "Writes an encrypted file, a cipher picture or raw ciphertext.")
final class EncryptCommand implements Runnable {
  @ParentCommand private Cli cli;
  @Mixin private CryptOptions options;

  @Option(names = "--key-bits", paramLabel = "BITS", description = "The key size (default: 128).")
  private Optional<Integer> keyBits = Optional.empty();

  @Option(
      names = "--payload",
      paramLabel = "PAYLOAD",
      description =
          "file (default), or pixels for a cipher picture; an OUT named .png implies pixels.")
  private @Nullable Payload payload;

  @Override
  public void run() {
    Terminal terminal = cli.terminal();
    if (options.raw) {
      Raw raw = raw();
      OutputFile output = options.output();
      terminal.warn(
          terminal.withProgress(
              progress -> raw.run(Direction.ENCRYPT, options.input, output, progress)));
      return;
    }
    options.refuse("without --raw", "--iv", "--engine");
    Suite suite = options.suite(keyBits);
    if (keyBits.orElse(suite.keyBits()) != suite.keyBits()) {
      terminal.tell(
          "Note: " + suite.variant() + " has one key size, " + suite.keyBits() + " bits.");
    }
    OutputFile output = options.output();
    Form form =
        payload == null
            ? Form.impliedBy(output.path())
            : payload == Payload.PIXELS ? Form.PICTURE : Form.FILE;
    Encryption encryption = new Encryption(options.input, output, form, suite);
    Secret secret = options.secret(true);
    terminal.warn(terminal.withProgress(progress -> encryption.run(secret, progress)));
    if (encryption.dropsData()) {
      terminal.tell("To keep all of the input, add --payload file.");
    }
  }

  private Raw raw() {
    if (payload == Payload.PIXELS) {
      options.refuse("with --raw", "--payload");
    }
    return options.toRaw(keyBits);
  }
}
