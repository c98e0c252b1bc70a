package cipherlens.analysis;

/**
 * What ideal noise gives, and the limits that it stays within 19 times in 20. A limit is NaN where
 * there is none on that side.
 */
public record Expectation(double ideal, double low, double high) {
  static Expectation unlimited(double ideal) {
    return new Expectation(ideal, Double.NaN, Double.NaN);
  }

  boolean judges(double value) {
    return !Double.isNaN(value) && !(Double.isNaN(low) && Double.isNaN(high));
  }

  boolean admits(double value) {
    return judges(value) && !(value < low) && !(value > high);
  }
}
