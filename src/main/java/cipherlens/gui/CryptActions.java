package cipherlens.gui;

import cipherlens.cipher.Direction;
import cipherlens.cipher.Suite;
import cipherlens.envelope.Decryption;
import cipherlens.envelope.Encryption;
import cipherlens.envelope.Form;
import cipherlens.envelope.Raw;
import cipherlens.envelope.Secret;
import cipherlens.gui.CryptForm.Format;
import cipherlens.io.InputFiles;
import cipherlens.io.OutputFile;
import cipherlens.io.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Encrypting to a file and decrypting from one, as a row of dialogs. */
final class CryptActions {
  private static final String EXTENSION = ".clens";

  private final Jobs jobs;
  private final Dialogs dialogs;
  private final PictureModel pictures;

  CryptActions(Jobs jobs, Dialogs dialogs, PictureModel pictures) {
    this.jobs = jobs;
    this.dialogs = dialogs;
    this.pictures = pictures;
  }

  void saveEncrypted() {
    pictures
        .source()
        .ifPresent(
            source -> encrypt(source.file(), List.of(Format.PICTURE, Format.FILE, Format.RAW)));
  }

  void encryptFile() {
    dialogs
        .open("Choose a file to encrypt")
        .ifPresent(file -> encrypt(file, List.of(Format.values())));
  }

  private void encrypt(Path input, List<Format> formats) {
    String name = InputFiles.name(input);
    CryptForm form = new CryptForm(Direction.ENCRYPT, formats, pictures.suite(), true);
    if (!form.ask(dialogs.parent(), "Encrypt " + name, "Encrypt")) {
      return;
    }
    if (form.format() == Format.RAW) {
      Raw raw = form.raw();
      write(
          input,
          name + ".raw",
          (output, progress) -> raw.run(Direction.ENCRYPT, input, output, progress));
      return;
    }
    Secret secret = form.secret();
    Suite suite = form.suite();
    Form shape = form.format() == Format.PICTURE ? Form.PICTURE : Form.FILE;
    write(
        input,
        shape == Form.PICTURE ? stem(name) + "-encrypted.png" : name + EXTENSION,
        (output, progress) -> new Encryption(input, output, shape, suite).run(secret, progress));
  }

  void decryptFile() {
    dialogs
        .open("Choose a file to decrypt")
        .ifPresent(
            file ->
                jobs.submit("Reading " + file, progress -> new Decryption(file), this::decrypt));
  }

  void decryptRaw() {
    dialogs
        .open("Choose raw ciphertext")
        .ifPresent(
            file -> {
              String name = InputFiles.name(file);
              CryptForm form =
                  new CryptForm(Direction.DECRYPT, List.of(Format.RAW), pictures.suite(), false);
              if (form.ask(dialogs.parent(), "Decrypt " + name, "Decrypt")) {
                Raw raw = form.raw();
                write(
                    file,
                    stem(name),
                    (output, progress) -> raw.run(Direction.DECRYPT, file, output, progress));
              }
            });
  }

  void decrypt(Decryption decryption) {
    String name = stem(InputFiles.name(decryption.file()));
    secretFor(decryption)
        .ifPresent(
            secret ->
                write(
                    decryption.file(),
                    decryption.form() == Form.PICTURE
                        ? name.replaceAll("-encrypted$", "") + "-decrypted.png"
                        : name,
                    (output, progress) -> {
                      decryption.run(secret, output, progress);
                      return List.of();
                    }));
  }

  Optional<Secret> secretFor(Decryption decryption) {
    Format format = decryption.form() == Form.PICTURE ? Format.PICTURE : Format.FILE;
    CryptForm form =
        new CryptForm(
            Direction.DECRYPT, List.of(format), decryption.suite(), decryption.needsPassphrase());
    String title =
        "Decrypt " + InputFiles.name(decryption.file()) + " (" + decryption.suite().label() + ")";
    return form.ask(dialogs.parent(), title, "Decrypt")
        ? Optional.of(form.secret())
        : Optional.empty();
  }

  /** The work returns its warnings. */
  private void write(
      Path input, String suggestion, BiFunction<OutputFile, Progress, List<String>> work) {
    dialogs
        .save("Save as", suggestion, List.of())
        .ifPresent(
            target ->
                jobs.submit(
                    "Writing " + target.path(),
                    progress ->
                        work.apply(
                            OutputFile.check(target.path(), target.replace(), List.of(input)),
                            progress),
                    warnings ->
                        jobs.say("Wrote " + target.path() + ". " + String.join(" ", warnings))));
  }

  private static String stem(String name) {
    return name.replaceAll("(?<=.)\\.[^.]*$", "");
  }
}
