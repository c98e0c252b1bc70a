package cipherlens.io;

/** An input that a run went on without. */
public record Skipped(String input, String reason) {}
