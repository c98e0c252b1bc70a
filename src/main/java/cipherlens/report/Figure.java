package cipherlens.report;

/** Something drawn: one chart, or a plate of pictures and charts. */
public sealed interface Figure permits Chart, Plate {
  /** A few words that are unique in a report, for a list or a file. */
  String name();

  String title();
}
