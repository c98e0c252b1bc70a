package cipherlens.report.internal.statistics;

import cipherlens.cipher.Algorithm;
import cipherlens.cipher.CipherId;
import cipherlens.cipher.Mode;
import cipherlens.cipher.Suite;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Why a table of statistics looks as it does, above all where a sound cipher must fail. */
public final class StatisticsNotes {
  private StatisticsNotes() {}

  public static List<String> of(StatisticsTables.Group group, Set<Suite> suites) {
    List<String> notes = new ArrayList<>();
    Set<CipherId> ciphers = suites.stream().map(Suite::cipherId).collect(Collectors.toSet());
    Set<Mode> modes =
        suites.stream()
            .filter(suite -> suite.cipherId() != Algorithm.ASCON)
            .map(Suite::mode)
            .collect(Collectors.toSet());
    boolean xor =
        modes.contains(Mode.CTR) || modes.contains(Mode.STREAM) || modes.contains(Mode.AEAD);
    switch (group) {
      case LEVELS ->
          notes.add(
              "Entropy and chi-square are judged from 1,280 pixels on; local entropy needs 44x44.");
      case NEIGHBOURS ->
          notes.add("Pearson's r over all pairs; it is undefined for a flat channel.");
      case BYTES -> {
        notes.add("A block is the cipher's own, or else 16 bytes.");
        if (modes.contains(Mode.ECB)) {
          notes.add(
              "ECB repeats a block wherever the picture does, which also upsets its other statistics: that leak is real.");
        }
        if (!suites.isEmpty()) {
          notes.add(
              "Of the built-in ciphers, a plaintext avalanche under 50% is expected: under one IV, no standard mode spreads a bit over the whole picture.");
        }
      }
      case DISTANCE ->
          notes.add(
              "SSIM has no limit and needs 11x11 pixels; noise gives about 0.01, depending on the picture.");
      case KEY -> notes.add("Same picture and IV; the flipped bit is never a DES parity bit.");
      case PIXEL -> {
        if (xor) {
          notes.add(
              "Failing with the same IV is expected of CTR, GCM and the built-in stream ciphers: they add a keystream, so one changed byte changes one byte.");
        }
        if (modes.contains(Mode.CBC)) {
          notes.add(
              "Failing with the same IV is expected of CBC: a change spreads only forwards, here across about half of the picture.");
        }
        if (ciphers.contains(Algorithm.ASCON)) {
          notes.add(
              "Failing with the same IV is expected of Ascon: as in CBC, a change spreads only forwards.");
        }
        if (ciphers.contains(Algorithm.RC4)) {
          notes.add("RC4 has no IV at all, so one key always gives one keystream.");
        }
        if (modes.contains(Mode.ECB)) {
          notes.add(
              "Failing both is expected of ECB: it has no IV, and one changed byte changes one block.");
        }
        if (!suites.isEmpty()) {
          notes.add(
              "With a fresh IV any cipher that has one would pass even if no pixel had changed.");
        }
      }
      case PAIR -> notes.add("The limits are for two independent noise pictures.");
    }
    return notes;
  }
}
