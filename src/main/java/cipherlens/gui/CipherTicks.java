package cipherlens.gui;

import cipherlens.cipher.Algorithm;
import cipherlens.cipher.Mode;
import java.util.List;
import javax.swing.JPanel;

/** The check boxes for ciphers, modes and key sizes that every comparison starts from. */
final class CipherTicks {
  final Ticks<Algorithm> ciphers;
  final Ticks<Mode> modes;
  final Ticks<Integer> keyBits;

  CipherTicks(List<Algorithm> tickedCiphers, List<Mode> tickedModes, Runnable changed) {
    ciphers =
        new Ticks<>(
            "Ciphers", 3, List.of(Algorithm.values()), tickedCiphers, Algorithm::label, changed);
    modes = new Ticks<>("Modes", 4, Mode.CHOICES, tickedModes, Mode::name, changed);
    keyBits =
        new Ticks<>(
            "Key bits", 4, List.of(128, 192, 256, 448), List.of(128), Object::toString, changed);
  }

  void addTo(JPanel form) {
    form.add(ciphers.panel);
    form.add(modes.panel);
    form.add(keyBits.panel);
  }
}
