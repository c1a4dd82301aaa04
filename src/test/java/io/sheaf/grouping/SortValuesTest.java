package io.sheaf.grouping;

import static com.fasterxml.jackson.core.JsonToken.VALUE_STRING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.operation.Rejection;
import io.sheaf.operation.Settings;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;

class SortValuesTest {
  private static SortValues parser(String id, String value) {
    return new SortValues(new Settings("", Map.of(id, value), new ConcurrentHashMap<>()));
  }

  @Test
  void aTextWithoutAColumnSortsAsANumberADateOrItself() throws Rejection {
    SortValues parser = parser("decimalMark", "AUTO");

    assertThat(parser.anything(" 87,25-", VALUE_STRING)).isEqualTo(new BigDecimal("-87.25"));
    assertThat(parser.anything("15.03.2026", VALUE_STRING))
        .isEqualTo(Instant.parse("2026-03-15T00:00:00Z"));
    assertThat(parser.anything("00.00.0000", VALUE_STRING)).isNull();
    for (String text : List.of("Y", "12e", "2026-02-30", "May", "12-A", "45/67/89")) {
      assertThat(parser.anything(text, VALUE_STRING)).isEqualTo(text);
    }
    parser.numbers().settle();
    assertThatThrownBy(() -> parser.anything("1.250", VALUE_STRING))
        .hasMessageContaining("Decimal Mark");
    assertThatThrownBy(() -> parser.anything("15/03/2026", VALUE_STRING))
        .hasMessageContaining("dd/MM/yyyy");
    assertThat(parser("dateFormat", "ddMMyyyy").anything("15032026", VALUE_STRING))
        .isEqualTo(Instant.parse("2026-03-15T00:00:00Z"));
  }
}
