package cipherlens.analysis;

import cipherlens.io.Words;
import cipherlens.picture.Picture;

/** Where a sample's neighbour lies. */
public enum Neighbour {
  RIGHT(1, 0, Statistic.CORRELATION_H),
  LOWER(0, 1, Statistic.CORRELATION_V),
  LOWER_RIGHT(1, 1, Statistic.CORRELATION_D);

  final int dx;
  final int dy;
  final Statistic correlation;

  Neighbour(int dx, int dy, Statistic correlation) {
    this.dx = dx;
    this.dy = dy;
    this.correlation = correlation;
  }

  long pairs(Picture picture) {
    return (long) (picture.width() - dx) * (picture.height() - dy);
  }

  @Override
  public String toString() {
    return Words.of(this).replace('_', '-');
  }
}
