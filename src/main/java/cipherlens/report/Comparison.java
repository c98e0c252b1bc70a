package cipherlens.report;

import cipherlens.bench.Run;
import java.util.List;

/** Timing runs to be set side by side. The first is the one that ratios refer to. */
record Comparison(int format, String kind, List<Named> runs) {
  static final String KIND = "comparison";

  record Named(String name, Run run) {}

  Comparison(List<Named> runs) {
    this(Run.FORMAT, KIND, runs);
  }
}
