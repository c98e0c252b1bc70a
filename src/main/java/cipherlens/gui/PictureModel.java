package cipherlens.gui;

import cipherlens.analysis.Demonstration;
import cipherlens.bench.Glance;
import cipherlens.cipher.Algorithm;
import cipherlens.cipher.Contender;
import cipherlens.cipher.EngineChoice;
import cipherlens.cipher.Keying;
import cipherlens.cipher.Lineup;
import cipherlens.cipher.Mode;
import cipherlens.cipher.Suite;
import cipherlens.picture.Picture;
import cipherlens.picture.PictureFile;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The open picture, the chosen cipher, and what that makes of it. */
final class PictureModel {
  record Source(Path file, Picture picture) {}

  private final Jobs jobs;
  private final Jobs.Slot opening = Jobs.Slot.newestOnly();
  private final Jobs.Slot encrypting = Jobs.Slot.newestOnly();
  private final Jobs.Slot timing = Jobs.Slot.yielding();
  private final List<Runnable> listeners = new ArrayList<>();
  private Suite suite = Suite.of(Algorithm.AES, Mode.CTR, 128);
  private Mode mode = Mode.CTR;
  private @Nullable Source source;
  private @Nullable Demonstration shown;
  private List<Glance> glances = List.of();

  PictureModel(Jobs jobs) {
    this.jobs = jobs;
  }

  void onChange(Runnable listener) {
    listeners.add(listener);
  }

  Suite suite() {
    return suite;
  }

  Optional<Source> source() {
    return Optional.ofNullable(source);
  }

  Optional<Demonstration> shown() {
    return Optional.ofNullable(shown);
  }

  List<Glance> glances() {
    return glances;
  }

  void open(Path file) {
    jobs.submit(
        opening,
        "Opening " + file,
        progress -> new Source(file, PictureFile.read(file).picture()),
        opened -> {
          source = opened;
          glances = List.of();
          encrypt();
        });
  }

  void choose(Algorithm cipher, Mode newMode, int keyBits) {
    suite = Suite.nearest(cipher, newMode, keyBits);
    mode = newMode;
    glances = List.of();
    encrypt();
  }

  void encrypt() {
    changed();
    if (source == null) {
      return;
    }
    Picture picture = source.picture();
    Suite chosen = suite;
    jobs.submit(
        encrypting,
        "Encrypting",
        progress ->
            Demonstration.roundTrip(
                picture,
                Contender.usual(chosen),
                Keying.random(chosen, new SecureRandom()),
                progress),
        done -> {
          shown = done;
          changed();
          time(picture);
        });
  }

  private void time(Picture picture) {
    Mode timed = mode;
    jobs.submit(
        timing,
        "Timing",
        progress ->
            Glance.of(
                Lineup.of(Algorithm.USUAL, List.of(timed), List.of(128), List.of(EngineChoice.AUTO))
                    .contenders(),
                picture.samples(),
                progress),
        done -> {
          glances = done;
          changed();
        });
  }

  private void changed() {
    listeners.forEach(Runnable::run);
  }
}
