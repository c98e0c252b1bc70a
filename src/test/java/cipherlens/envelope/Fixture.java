package cipherlens.envelope;

import cipherlens.cipher.Suite;
import cipherlens.io.OutputFile;
import cipherlens.io.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/** Encrypts and decrypts byte arrays through real files, in a folder that it removes. */
final class Fixture implements AutoCloseable {
  static final Secret KEY = Secret.ofKey("000102030405060708090a0b0c0d0e0f");
  static final Secret PASSPHRASE = Secret.ofPassphrase("correct horse");

  /** The real cost would make thousands of trials take an hour. */
  private static final Cost CHEAP = new Cost(8, 1, 1);

  final Path folder = Files.createTempDirectory("cipherlens-test");

  Fixture() throws IOException {}

  static byte[] noise(int length) {
    byte[] bytes = new byte[length];
    new Random(length).nextBytes(bytes);
    return bytes;
  }

  byte[] encrypt(byte[] plain, Form form, Suite suite, Secret secret) throws IOException {
    new Encryption(input(plain), output(), form, suite).run(secret, CHEAP, Progress.NONE);
    return take();
  }

  byte[] decrypt(byte[] stored, Secret secret) throws IOException {
    new Decryption(input(stored)).run(secret, output(), Progress.NONE);
    return take();
  }

  Path input(byte[] content) throws IOException {
    return Files.write(folder.resolve("in"), content);
  }

  OutputFile output() {
    return OutputFile.check(folder.resolve("out"), false, List.of());
  }

  byte[] take() throws IOException {
    byte[] bytes = Files.readAllBytes(folder.resolve("out"));
    Files.delete(folder.resolve("out"));
    return bytes;
  }

  /** Fails if anything but the input is left, such as a draft or an output. */
  @Override
  public void close() throws IOException {
    Files.deleteIfExists(folder.resolve("in"));
    Files.delete(folder);
  }
}
