package cipherlens.gui;

import cipherlens.report.ChartDrawing;
import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.awt.Color;
import javax.swing.UIManager;

/** The light and dark looks. Every colour in the window comes from here or from the look itself. */
final class Theme {
  private Theme() {}

  static void apply(boolean dark) {
    FlatLaf.setup(dark ? new FlatDarkLaf() : new FlatLightLaf());
    FlatLaf.updateUI();
  }

  static ChartDrawing.Theme forCharts() {
    return new ChartDrawing.Theme(
        UIManager.getColor("Table.background"),
        UIManager.getColor("Label.foreground"),
        UIManager.getColor("Component.borderColor"),
        UIManager.getFont("Label.font"));
  }

  static Color error() {
    return new Color(FlatLaf.isLafDark() ? 0xff8f87 : 0xb3261e);
  }

  /** Quieter than body text, and still readable. */
  static Color muted() {
    return new Color(FlatLaf.isLafDark() ? 0xb0b3b5 : 0x5a5a5a);
  }
}
