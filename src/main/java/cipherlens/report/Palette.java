package cipherlens.report;

import java.awt.Color;

/**
 * One colour to a cipher. The first hues are Okabe and Ito's colour-blind safe set, with their
 * lightness spread evenly so that they also differ in greyscale.
 */
public final class Palette {
  private static final int[] COLOURS = {
    0x0B66AB,
    0xEFA720,
    0x009468,
    0x8FD3F7,
    0xC4470A,
    0xD98BB6,
    0xEBDD55,
    0x919191,
    // The channels of a histogram.
    0xE0413A,
    0x3FAE49,
    0x4169E1,
    // Engines.
    0x587A9B,
    0xD3DCE3,
    0xB39B72,
    0x6FA39B,
    // The later ciphers, after Paul Tol's muted set.
    0x5B4BC4,
    0xAA4499,
    0x44C4B0,
    0x999933,
    0x9C2A5F,
    0xA9744F
  };

  private Palette() {}

  /** Variants share their colour; a chart tells them apart by hatching, dashes or markers. */
  public static Color of(Chart.Ink ink) {
    return new Color(COLOURS[ink.colour()]);
  }
}
