package io.sheaf.value;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IntervalTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          P18M                              | P1Y6M
          p2w                               | P14D
          PT90M0,50S                        | PT1H30M0.5S
          P0D                               | PT0S
          P-1Y-2M                           | -P1Y2M
          -P1DT-2H                          | P-1DT2H
          -01-02                            | -P1Y2M
          -03 04:05:06.070000               | -P3DT4H5M6.07S
          27:00:00                          | PT27H
          1 year 2 mons -3 days +04:05:06   | P1Y2M-3DT4H5M6S
          -1 days -00:00:00.5               | -P1DT0.5S
          """)
  void readsEachSpellingAndWritesIso8601(String text, String iso) {
    assertThat(Interval.parse(text)).hasToString(iso).isEqualTo(Interval.parse(iso));
  }

  @ParameterizedTest
  @ValueSource(strings = {"P", "PT", "P1H", "P1DT", "3", "1-12", "04:05", "1 00:61:00", "P1.5D"})
  void readsNothingElse(String text) {
    assertThat(Interval.parse(text)).isNull();
  }
}
