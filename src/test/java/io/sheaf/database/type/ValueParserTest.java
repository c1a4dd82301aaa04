package io.sheaf.database.type;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.database.type.ColumnType.Kind;
import io.sheaf.operation.Rejection;
import io.sheaf.value.BinaryFormat;
import io.sheaf.value.DateParser;
import io.sheaf.value.DecimalMark;
import io.sheaf.value.FetchedDates;
import io.sheaf.value.NumberParser;
import java.math.BigDecimal;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValueParserTest {
  private final ValueParser parser =
      new ValueParser(
          new DateParser(ZoneOffset.UTC, null),
          new NumberParser(DecimalMark.AUTO),
          BinaryFormat.AUTO,
          "");

  private static ColumnType type(Kind kind) {
    return new ColumnType(kind, "XMLTYPE", 0, ColumnType.FLOATING);
  }

  private Object parse(Kind kind, String text) throws Rejection {
    return parser.parse(type(kind), JsonToken.VALUE_STRING, text);
  }

  @ParameterizedTest
  @CsvSource({
    "NUMBER, 987654321012.123456789012, 987654321012.123456789012",
    "NUMBER, ' +007.50 ', 7.5",
    "NUMBER, 1e3, 1000",
    "NUMBER, 1e-999999999, 0",
    "NUMBER, 0e999999999, 0",
    "BINARY_FLOAT, 0.1, 0.1",
    "BINARY_DOUBLE, 1e300, 1.0E300",
    "BINARY_DOUBLE, 1e-300, 1.0E-300",
    "BINARY_DOUBLE, -Infinity, -Infinity",
    "BOOLEAN, Y, true",
    "BOOLEAN, 0, false",
    "VARCHAR, ' a ', ' a '",
    "CHAR, 'a  ', a",
    "CHAR, '   ', ' '",
    "RAW, AQID, AQID",
    "DATE, 2026-03-04, 2026-03-04T00:00:00",
    "TIMESTAMP_TZ, 2026-03-04 05:06+0200, 2026-03-04T05:06:00+02:00",
    "TIMESTAMP_LOCAL_TZ, 2026-03-04 05:06+0200, 2026-03-04T03:06:00Z"
  })
  void readsAValueAndWritesItInAFormThatReadsTheSame(Kind kind, String given, String written)
      throws Rejection {
    ValueWriter writer = new ValueWriter(ZoneOffset.UTC, BinaryFormat.AUTO, FetchedDates.EXACT);

    assertThat(writer.text(type(kind), parse(kind, given))).isEqualTo(written);
    assertThat(type(kind).comparable(parse(kind, written)))
        .isEqualTo(type(kind).comparable(parse(kind, given)));
  }

  @ParameterizedTest
  @CsvSource({
    "NUMBER, '1,5,5', not a number",
    "NUMBER, 12 EUR, not a number",
    "NUMBER, NaN, not a number",
    "NUMBER, 1e126, too large",
    "NUMBER, -1e999999999, too large",
    "BINARY_DOUBLE, 1d, not a number",
    "BINARY_FLOAT, 1e39, too large for a BINARY_FLOAT",
    "BINARY_DOUBLE, 1e309, too large for a BINARY_DOUBLE",
    "BOOLEAN, maybe, not a boolean",
    "BLOB, AQ*D, not base64",
    "VARCHAR, a\ud83d, character 2 is half",
    "VARCHAR, \ude00a, character 1 is half",
    "UNSUPPORTED, <a/>, XMLTYPE"
  })
  void rejectsWhatTheTypeDoesNotHave(Kind kind, String given, String cause) {
    assertThatThrownBy(() -> parse(kind, given))
        .isInstanceOf(Rejection.class)
        .hasMessageContaining(cause);
  }

  @Test
  void refusesAnEndlessNumberInAShortMessage() {
    assertThatThrownBy(() -> parse(Kind.NUMBER, "0." + "1".repeat(1_000_000)))
        .hasMessageMatching(".{1,150}1000 characters.{1,50}");
  }

  @Test
  void aStoredValueIsConvertedWithoutAGuess() throws Rejection {
    assertThat((BigDecimal) parser.convert(4e12, type(Kind.BINARY_DOUBLE), type(Kind.NUMBER)))
        .isEqualByComparingTo("4000000000000");
    assertThatThrownBy(() -> parser.convert("1,250", type(Kind.VARCHAR), type(Kind.NUMBER)))
        .hasMessageContaining("decimal point");
  }

  @Test
  void anEmptyTextIsNullAndBooleansAreNumbers() throws Rejection {
    assertThat(parse(Kind.VARCHAR, "")).isNull();
    assertThat(parse(Kind.DATE, "  ")).isNull();
    assertThat(parser.parse(type(Kind.NUMBER), JsonToken.VALUE_TRUE, "true"))
        .isEqualTo(BigDecimal.ONE);
  }

  @ParameterizedTest
  @CsvSource({
    "NUMBER, 5, 2, 123.450, true",
    "NUMBER, 5, 2, 1.234, false",
    "NUMBER, 5, 2, 1000, false",
    "NUMBER, 2, -2, 9900, true",
    "NUMBER, 2, -2, 150, false",
    "NUMBER, 2, 4, 0.01, false",
    "INTEGER, 19, 0, 9223372036854775808, false",
    "CHAR, 2, 0, 'ab  ', true",
    "VARCHAR, 2, 0, 'ab ', false",
    "VARCHAR, 2, 0, a\ud83d\ude00, true",
    "RAW, 2, 0, AQID, false",
    "DATE, 0, 0, 2026-03-04T05:06:07.1, false",
    "DAY, 0, 0, 2026-03-04T05:06:07, false",
    "TIMESTAMP, 0, 3, 2026-03-04T05:06:07.123, true",
    "TIMESTAMP_TZ, 0, 3, 2026-03-04T05:06:07.1234Z, false"
  })
  void knowsWhatAColumnHoldsExactly(Kind kind, int size, int scale, String given, boolean holds)
      throws Rejection {
    assertThat(new ColumnType(kind, "", size, scale).holdsExactly(parse(kind, given)))
        .isEqualTo(holds);
  }
}
