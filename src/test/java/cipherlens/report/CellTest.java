package cipherlens.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1234567|1,230,000",
        "12.345|12.3",
        "0.00012345|0.000123",
        "-2.5|-2.50",
        "0|0",
        "NaN|undefined",
        "Infinity|infinite"
      })
  void roundsToThreeDigits(double value, String text) {
    assertThat(Cell.rounded(value).text()).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "12.345|11.16|13.51|12.3 [11.1 to 13.6]",
        "12.34567|12.3456|12.3457|12.35 [12.34 to 12.35]",
        "1234|20|90000|1,200 [20 to 90,000]",
        "5|5|5|5.000 [5.000 to 5.000]",
        "12.345|NaN|NaN|12"
      })
  void digitsFollowTheIntervalWhichRoundsOutwards(
      double value, double low, double high, String text) {
    assertThat(Cell.of(value, low, high).text()).isEqualTo(text);
  }
}
