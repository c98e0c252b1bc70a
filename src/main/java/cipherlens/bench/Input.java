package cipherlens.bench;

/** One thing that was encrypted, with the SHA-256 of exactly the bytes that were. */
public record Input(String name, long bytes, String sha256) {}
