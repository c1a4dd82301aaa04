package io.sheaf.database.type;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.operation.Rejection;
import io.sheaf.operation.Settings;
import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.ZoneOffset;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingsTest {
  private static final String GUID = "0F8E2C1A5B7D4E3F9A601C2D3E4F5A6B";
  private static final ColumnType NUMBER =
      new ColumnType(ColumnType.Kind.NUMBER, "NUMBER", 0, ColumnType.FLOATING);

  private static ValueParser parser(String id, String value) {
    return new ValueSettings(new Settings("", Map.of(id, value), new ConcurrentHashMap<>()))
        .parser(ZoneOffset.UTC);
  }

  private static BigDecimal number(String mark, String text) throws Rejection {
    ValueParser parser = parser("decimalMark", mark);
    BigDecimal number = (BigDecimal) parser.parse(NUMBER, JsonToken.VALUE_STRING, text);
    parser.numbers().placeGuess(problem -> problem);
    parser.numbers().endDocument();
    return number;
  }

  private static String hex(String format, int size, String text) throws Rejection {
    ColumnType raw = new ColumnType(ColumnType.Kind.RAW, "RAW", size, 0);
    return HexFormat.of()
        .withUpperCase()
        .formatHex(
            (byte[]) parser("binaryFormat", format).parse(raw, JsonToken.VALUE_STRING, text));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          AUTO  | 250.75-           | -250.75
          AUTO  | 250,75 +          | 250.75
          AUTO  | ( 1,365.00 )      | -1365
          AUTO  | \u2212 7           | -7
          AUTO  | 1,250,000         | 1250000
          AUTO  | 1.250.000         | 1250000
          AUTO  | 1'250.500         | 1250.5
          AUTO  | 1\u202f250,500\u00a0 | 1250.5
          AUTO  | 0,250             | 0.25
          AUTO  | 1250,250          | 1250.25
          AUTO  | ,5                | 0.5
          AUTO  | 1,250E+03         | 1250
          POINT | 1.250             | 1.25
          AUTO  | $1,365.50         | 1365.5
          AUTO  | -$ 5              | -5
          AUTO  | £-5               | -5
          AUTO  | ($1,365.50)       | -1365.5
          AUTO  | 1.365,50 €        | 1365.5
          AUTO  | 5- €              | -5
          AUTO  | ￥５               | 5
          AUTO  | 4.00638E+10       | 40063800000
          AUTO  | 4.006381333931E+12 | 4006381333931
          AUTO  | 1.5E-12           | 0.0000000000015
          AUTO  | －１３６５．５０ | -1365.5
          AUTO  | 0000123           | 123
          AUTO  | Yes               | 1
          AUTO  | n                 | 0
          POINT | 1,250             | 1250
          POINT | 1.250-            | -1.25
          COMMA | 1,250             | 1.25
          COMMA | -1.250            | -1250
          COMMA | 1 250             | 1250
          """)
  void readsANumber(String mark, String text, BigDecimal expected) throws Rejection {
    assertThat(number(mark, text)).isEqualByComparingTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          AUTO  | 1,250     | could mean 1250 or 1.25. Set Decimal Mark
          AUTO  | 1.250     | could mean 1250 or 1.25. Set Decimal Mark
          AUTO  | $1,365    | could mean 1365 or 1.365
          AUTO  | 4.00638E+12 | lost its last digits
          COMMA | -4,00638E+11 | lost its last digits
          AUTO  | 1e12      | lost its last digits
          AUTO  | $5$       | not a number
          AUTO  | 5$5       | not a number
          AUTO  | $         | not a number
          AUTO  | 50¢       | not a number
          AUTO  | (999,000) | could mean -999000 or -999.
          POINT | 87,25     | Decimal Mark (decimalMark) is POINT
          POINT | 1.250,00  | set that field to COMMA
          COMMA | 0.250     | set that field to POINT
          AUTO  | 12 34     | not a number
          AUTO  | 1 250,000.5 | not a number
          AUTO  | 1234,567.8 | not a number
          AUTO  | 15.03.2026 | not a number
          AUTO  | 555-123   | not a number
          AUTO  | -5-       | not a number
          AUTO  | (-5)      | not a number
          AUTO  | -         | not a number
          AUTO  | .         | not a number
          AUTO  | 5e        | not a number
          AUTO  | 5%        | not a number
          AUTO  | X         | not a number
          """)
  void rejectsANumberRatherThanGuess(String mark, String text, String cause) {
    assertThatThrownBy(() -> number(mark, text)).hasMessageContainingAll(text, cause);
  }

  @Test
  void whatALocaleWritesIsReadRightOrRejectedForItsDecimalMark() throws Rejection {
    Random random = new Random(11);
    for (String tag : List.of("en-US", "de-DE", "de-CH", "fr-FR", "sv-SE", "pt-BR")) {
      DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(Locale.forLanguageTag(tag));
      String mark = symbols.getDecimalSeparator() == ',' ? "COMMA" : "POINT";
      for (String pattern : List.of("#,##0.####", "0.0000;0.0000-", "#,##0.####;(#)")) {
        for (int i = 0; i < 100; i++) {
          BigDecimal value =
              BigDecimal.valueOf(random.nextInt() >> random.nextInt(32), random.nextInt(5));
          String text = new DecimalFormat(pattern, symbols).format(value);

          assertThat(number(mark, text)).as(text).isEqualByComparingTo(value);
          try {
            assertThat(number("AUTO", text)).as(text).isEqualByComparingTo(value);
          } catch (Rejection e) {
            assertThat(text).matches("\\D?\\d{1,3}[.,]\\d{3}\\D?");
          }
        }
      }
    }
  }

  @Test
  void sapsXIsTrue() throws Rejection {
    ColumnType flag = new ColumnType(ColumnType.Kind.BOOLEAN, "BOOLEAN", 0, 0);

    assertThat(parser("decimalMark", "").parse(flag, JsonToken.VALUE_STRING, "X")).isEqualTo(true);
  }

  @Test
  void hexDigitsAreReadOnlyWhereBase64CannotFit() throws Rejection {
    assertThat(hex("AUTO", 16, GUID)).isEqualTo(GUID);
    assertThat(hex("AUTO", 16, "0x" + GUID.toLowerCase(Locale.ROOT))).isEqualTo(GUID);
    assertThat(hex("AUTO", 0, "{0f8e2c1a-5b7d-4e3f-9a60-1c2d3e4f5a6b}")).isEqualTo(GUID);
    assertThat(hex("BASE64", 0, "ABCD")).isEqualTo("001083");
    assertThat(hex("AUTO", 4, "DEADBEEF")).isEqualTo("DEADBEEF");
    for (String text : List.of("DEADBEEF", "ABCD", "01", "0x01")) {
      assertThatThrownBy(() -> hex("AUTO", 8, text)).hasMessageContaining("Set Binary Format");
    }
    assertThat(hex("HEX", 32, GUID)).isEqualTo(GUID);
    assertThat(hex("BASE64", 32, GUID)).hasSize(48);
    for (int size : new int[] {0, 24, 32}) {
      assertThatThrownBy(() -> hex("AUTO", size, GUID)).hasMessageContaining("Set Binary Format");
    }
    assertThatThrownBy(() -> hex("AUTO", 32, GUID.substring(1)))
        .hasMessageContaining("Binary Format");
    assertThatThrownBy(() -> hex("HEX", 0, "AQID")).hasMessageContaining("not hex");
  }
}
