package io.sheaf.value;

import static com.fasterxml.jackson.core.JsonToken.VALUE_NUMBER_INT;
import static com.fasterxml.jackson.core.JsonToken.VALUE_STRING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.operation.Rejection;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DateParserTest {
  private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");

  private final DateParser berlin = new DateParser(BERLIN, null);

  private static DateParser withPattern(String pattern) {
    return new DateParser(BERLIN, DateFormat.of(pattern));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2026-03-04                        | 2026-03-04T00:00
          2026/3/4 5:06                     | 2026-03-04T05:06
          2026-03-04 05:06:07               | 2026-03-04T05:06:07
          2026-03-04t05:06:07,5             | 2026-03-04T05:06:07.5
          2026-03-04T05:06:07.1234567899    | 2026-03-04T05:06:07.123456789
          20260304                          | 2026-03-04T00:00
          20260304 050607.250               | 2026-03-04T05:06:07.250
          20260304 050607.250+0200          | 2026-03-04T04:06:07.250
          04-mar-2026                       | 2026-03-04T00:00
          4-APR-2026 05:06:07               | 2026-04-04T05:06:07
          4 Mar 2026                        | 2026-03-04T00:00
          4. September 2026 05:06           | 2026-09-04T05:06
          04MAY2026                         | 2026-05-04T00:00
          March 4, 2026                     | 2026-03-04T00:00
          Sept. 14 2026 05:06:07            | 2026-09-14T05:06:07
          2026.03.04                        | 2026-03-04T00:00
          2026-03-04T23:30:00Z              | 2026-03-05T00:30
          2026-07-04T05:06:07-03:30         | 2026-07-04T10:36:07
          2026-03-04 05:06:07 +02           | 2026-03-04T04:06:07
          2026-03-29T02:30:00               | 2026-03-29T02:30
          2024-02-29                        | 2024-02-29T00:00
          2027-01-01+01:00                  | 2027-01-01T00:00
          2027-01-01+14:00                  | 2027-01-01T00:00
          2027-01-01-10:30                  | 2027-01-01T00:00
          2027-01-01Z                       | 2027-01-01T00:00
          2026-03-04T24:00:00               | 2026-03-05T00:00
          15-JUN-85                         | 1985-06-15T00:00
          04-Mar-26                         | 2026-03-04T00:00
          1-Jan-49                          | 2049-01-01T00:00
          1-Jan-50                          | 1950-01-01T00:00
          04-MAR-26 12.06.07.250000000 AM   | 2026-03-04T00:06:07.25
          04-MAR-26 12.06.07,25 PM +02:00   | 2026-03-04T11:06:07.25
          04-MAR-26 05.06.07 PM ASIA/TOKYO  | 2026-03-04T09:06:07
          04-MAR-26 05.06.07 AMERICA/LIMA   | 2026-03-04T11:06:07
          2026-03-04T05:06:07 PM            | 2026-03-04T17:06:07
          20260304050607                    | 2026-03-04T05:06:07
          20260304050607.1234567            | 2026-03-04T05:06:07.1234567
          20260304050607250                 | 2026-03-04T05:06:07.25
          202603040506                      | 2026-03-04T05:06
          20260304T050607Z                  | 2026-03-04T06:06:07
          20260304-103000                   | 2026-03-04T10:30
          20260304-10:30:00                 | 2026-03-04T10:30
          2026-03-04-05.06.07.000000        | 2026-03-04T05:06:07
          15.03.2026                        | 2026-03-15T00:00
          3.4.26 10:00                      | 2026-04-03T10:00
          4. 3. 2026, 05:06                 | 2026-03-04T05:06
          2026. 3. 4.                       | 2026-03-04T00:00
          ２０２６／３／４ | 2026-03-04T00:00
          2026-Mar-04                       | 2026-03-04T00:00
          2026-03-04 05:06:07 UTC           | 2026-03-04T06:06:07
          2026-03-04 05:06 GMT-3            | 2026-03-04T09:06
          2026-03-04T05:06+09:00[Asia/Tokyo] | 2026-03-03T21:06
          Wed, 04 Mar 2026 05:06:07 GMT     | 2026-03-04T06:06:07
          Wednesday, 04-Mar-26 05:06:07 GMT | 2026-03-04T06:06:07
          Wed Mar  4 05:06:07 2026          | 2026-03-04T05:06:07
          Wed Mar 04 05:06:07 UTC 2026      | 2026-03-04T06:06:07
          Wed Mar 04 2026 05:06:07 GMT+0100 (CET) | 2026-03-04T05:06:07
          04/Mar/2026:05:06:07 +0000        | 2026-03-04T06:06:07
          March 3rd, 2026 at 5 p.m.         | 2026-03-03T17:00
          Mar 4, 2026, 5:06\u202fPM         | 2026-03-04T17:06
          21st of March 2026                | 2026-03-21T00:00
          /Date(1772582400000)/             | 2026-03-04T00:00
          /Date(1772582400000+0000)/        | 2026-03-04T01:00
          /Date(1772582400000-0500)/        | 2026-03-04T01:00
          """)
  void readsEachSpelling(String text, LocalDateTime expected) throws Rejection {
    assertThat(berlin.local(text, VALUE_STRING)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2026-02-30                | not a possible date
          2026-03-04T05:06:07+19:00 | not a possible date
          03/04/2026                | ambiguous
          03/04/2026 5:06 PM        | to dd/MM/yyyy or MM/dd/yyyy.
          15/03/2026                | to dd/MM/yyyy.
          3-15-2026                 | to MM-dd-yyyy.
          03/04/26                  | to dd/MM/yy or MM/dd/yy or yy/MM/dd.
          03.15.2026                | set to MM.dd.yyyy.
          1767225600                | to EPOCH_SECONDS.
          2026-03-04T24:00:01       | not a possible date
          Thu, 04 Mar 2026          | is a Wednesday
          2026-03-04 13:00 AM       | Date Format
          2026-03-04 10.30          | Date Format
          2026-03-04 05:06 CST      | Date Format
          20260304-1030             | Date Format
          2026-03-04-1030           | Date Format
          04-MAR-2026-10:30         | Date Format
          4 Mar 10:15:20            | Date Format
          10.1.12.7                 | Date Format
          46085                     | Date Format
          /Date(1772582400000+0060)/ | Date Format
          25-OCT-26 02.30.00 AM EUROPE/PARIS | occurs twice
          4 Ju 2026                 | Date Format
          4 Marz 2026               | Date Format
          March 2026                | Date Format
          Mar 042026                | Date Format
          February 30, 2026         | not a possible date
          2026-03-04T05             | Date Format
          2026-03/04                | Date Format
          1767225600000             | Date Format
          0000-01-01                | outside the years
          9999-12-31T23:59:59Z      | outside the years
          """)
  void rejectsRatherThanGuesses(String text, String cause) {
    assertThatThrownBy(() -> berlin.local(text, VALUE_STRING)).hasMessageContainingAll(text, cause);
  }

  @Test
  void aJsonNumberIsADateOnlyByThePattern() throws Rejection {
    assertThatThrownBy(() -> berlin.local("20260304", VALUE_NUMBER_INT))
        .isInstanceOf(Rejection.class);
    assertThat(withPattern("yyyyMMdd").local("20260304", VALUE_NUMBER_INT))
        .isEqualTo("2026-03-04T00:00");
  }

  @Test
  void aZonedColumnKeepsTheOffsetOrTakesTheZones() throws Rejection {
    assertThat(berlin.withOffset("2026-07-04T05:06-03:00", VALUE_STRING))
        .hasToString("2026-07-04T05:06-03:00");
    assertThat(berlin.withOffset("2026-07-04T05:06", VALUE_STRING))
        .hasToString("2026-07-04T05:06+02:00");
    assertThatThrownBy(() -> berlin.withOffset("2026-03-29T02:30", VALUE_STRING))
        .hasMessageContaining("does not occur in Europe/Berlin");
    assertThatThrownBy(() -> berlin.withOffset("2026-10-25T02:30", VALUE_STRING))
        .hasMessageContaining("occurs twice in Europe/Berlin");
  }

  @Test
  void aPatternAddsToTheBuiltInForms() throws Rejection {
    DateParser parser = withPattern("dd/MM/yyyy[ hh:mm a]");

    assertThat(parser.local("03/04/2026", VALUE_STRING)).isEqualTo("2026-04-03T00:00");
    assertThat(parser.local("03/04/2026 01:30 pm", VALUE_STRING)).isEqualTo("2026-04-03T13:30");
    assertThat(parser.local("2026-03-04", VALUE_STRING)).isEqualTo("2026-03-04T00:00");
    assertThatThrownBy(() -> parser.local("31/04/2026", VALUE_STRING))
        .hasMessageContaining("possible");
  }

  @Test
  void aPatternMayHoldAZone() throws Rejection {
    assertThat(
            withPattern("dd.MM.yyyy HH:mm VV").local("04.03.2026 09:00 Asia/Tokyo", VALUE_STRING))
        .isEqualTo("2026-03-04T01:00");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"dd/mm/yyyy", "YYYY-MM-dd", "dd/MM/yyyy hh:mm", "MM/yyyy", "DD/MM/yyyy", "{"})
  void refusesAPatternThatWouldLoseOrMisreadPartOfTheDate(String pattern) {
    assertThatThrownBy(() -> DateFormat.of(pattern))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("'" + pattern + "' is not a usable");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          dd-MMM-yy        | 15-JUN-85        | 1985-06-15T00:00
          yyMMdd           | 850615           | 1985-06-15T00:00
          d/M/y            | 4/3/26           | 2026-03-04T00:00
          d/M/y            | 4/3/1926         | 1926-03-04T00:00
          MM/dd/yyyy       | 3/4/2026         | 2026-03-04T00:00
          MM/dd/yyyy       | 3/4/2026 5:06 PM | 2026-03-04T17:06
          MM/dd/yyyy HH:mm | 3/4/2026 5:06    | 2026-03-04T05:06
          MM/dd/yyyy       | 04.03.2026       | 2026-03-04T00:00
          MM.dd.yyyy       | 03.04.2026 05:06 | 2026-03-04T05:06
          dd/MM/yyyyXXX    | 01/01/2027+09:00 | 2027-01-01T00:00
          ddMMyyyy[ HHmm]  | 04032026 0506    | 2026-03-04T05:06
          d 'dd yy' M yyyy | 4 dd yy 3 2026   | 2026-03-04T00:00
          EPOCH_MILLIS     | 1772582400250    | 2026-03-04T01:00:00.25
          epoch_seconds    | 1772582400.5     | 2026-03-04T01:00:00.5
          EPOCH_MICROS     | 1772582400250001 | 2026-03-04T01:00:00.250001
          EPOCH_DAYS       | 20516            | 2026-03-04T00:00
          epoch_days       | -1               | 1969-12-31T00:00
          EPOCH_MILLIS     | 0                | 1970-01-01T01:00
          EPOCH_SECONDS    | 2678400          | 1970-02-01T01:00
          EPOCH_SECONDS    | -1.5             | 1970-01-01T00:59:58.5
          EPOCH_SECONDS    | 2026-03-04       | 2026-03-04T00:00
          """)
  void readsByTheFormat(String pattern, String text, LocalDateTime expected) throws Rejection {
    assertThat(withPattern(pattern).local(text, VALUE_STRING)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          MM/dd/yyyy       | 3/4/26        | which is MM/dd/yyyy. It would match dd/MM/yy or MM/dd/yy
          MM/dd/yyyy       | 15/03/2026    | set to dd/MM/yyyy.
          MM/dd/yyyy       | soon          | which is MM/dd/yyyy.
          MM.dd.yyyy HH:mm | 03.04.2026    | does not match
          MM.dd.yyyy       | 03.04.26      | does not match
          yy-MMM-dd HH:mm  | 26-Mar-04     | does not match
          EPOCH_SECONDS    | 1772582400000 | outside the years
          EPOCH_MILLIS     | 20516         | to EPOCH_DAYS
          EPOCH_SECONDS    | 2678399       | January 1970
          EPOCH_MILLIS     | 1772582400    | set to EPOCH_SECONDS
          EPOCH_MICROS     | 1772582400000 | set to EPOCH_MILLIS
          EPOCH_DAYS       | 1772582400    | outside the years
          EPOCH_DAYS       | 20516.5       | whole days
          EPOCH_MILLIS     | 1e99          | too large
          """)
  void aNearMissOfTheFormatIsNotReadAnotherWay(String pattern, String text, String cause) {
    assertThatThrownBy(() -> withPattern(pattern).local(text, VALUE_STRING))
        .hasMessageContaining(cause);
  }

  @Test
  void aDayWithAnOffsetBeginsAtThatOffsetInAZonedColumn() throws Rejection {
    assertThat(berlin.withOffset("2027-01-01-05:00", VALUE_STRING))
        .hasToString("2027-01-01T00:00-05:00");
  }

  @Test
  void onlyZerosAreNoDateUnlessTheyCountFrom1970() {
    assertThat(
            List.of(
                "00000000",
                "0000-00-00 00:00:00",
                "00.00.0000",
                "00/00/00",
                "00000000000000",
                "00000000 000000.000"))
        .allMatch(text -> berlin.isNoDate(text));
    assertThat(List.of("00:00:00", "0000-00-01", "00000000 000001"))
        .noneMatch(text -> berlin.isNoDate(text));
    assertThat(withPattern("EPOCH_MILLIS").isNoDate("0", VALUE_NUMBER_INT)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"2026年3月4日 5:06", "2026년 3월 4일 05:06"})
  void eastAsianSpreadsheetsNeedNoPattern(String text) throws Rejection {
    assertThat(berlin.local(text, VALUE_STRING)).isEqualTo("2026-03-04T05:06");
  }

  @Test
  void aDateOfOnlySeparatorsIsNone() {
    assertThat(berlin.isNoDate(".  .")).isTrue();
    assertThat(berlin.isNoDate("/  /")).isTrue();
    assertThat(berlin.isNoDate("-1")).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "EPOCH_SECONDS,20260304",
    "EPOCH_MILLIS,20260304",
    "EPOCH_MILLIS,20260304050607",
    "ddMMyyyy,20120112"
  })
  void aFormatForOtherColumnsNeverMisreadsSapsDates(String pattern, String text) {
    assertThatThrownBy(() -> withPattern(pattern).local(text, VALUE_STRING))
        .hasMessageContainingAll("yyyyMMdd", pattern);
    assertThatThrownBy(() -> withPattern(pattern).local(text, VALUE_NUMBER_INT))
        .hasMessageContainingAll("yyyyMMdd", pattern);
  }

  @Test
  void aTimeAfterTheDateLeavesThePatternsOrderInForce() throws Rejection {
    assertThat(withPattern("yyyy/dd/MM").local("2026/04/03 10:00", VALUE_STRING))
        .isEqualTo("2026-03-04T10:00");
  }

  @ParameterizedTest
  @ValueSource(strings = {"EPOCH_MILIS", "EPOCH_DAY", "epoch", "MILLIS"})
  void aMisspeltCountIsNotTakenForAPattern(String format) {
    assertThatThrownBy(() -> DateFormat.of(format)).hasMessageContaining("EPOCH_MILLIS or");
  }

  @Test
  void theMonthInPlaceOfTheMinuteIsRefused() {
    assertThatThrownBy(() -> DateFormat.of("dd/MM/yyyy HH:MM"))
        .hasMessageContaining("in place of the minute");
  }

  @ParameterizedTest
  @CsvSource({
    "15032026,set to ddMMyyyy.",
    "2026030405,yyyyMMddHH or EPOCH_SECONDS",
    "46085,format its column as a date",
    "04-OKT-26,must be English"
  })
  void theAdviceFitsTheText(String text, String advice) {
    assertThatThrownBy(() -> berlin.local(text, VALUE_STRING)).hasMessageContaining(advice);
  }
}
