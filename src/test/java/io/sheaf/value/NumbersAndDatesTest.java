package io.sheaf.value;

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

class NumbersAndDatesTest {
  private static NumbersAndDates parser(String id, String value) {
    return new NumbersAndDates(new Settings("", Map.of(id, value), new ConcurrentHashMap<>()));
  }

  @Test
  void aTextWithoutAColumnSortsAsANumberADateOrItself() throws Rejection {
    NumbersAndDates parser = parser("decimalMark", "AUTO");

    assertThat(parser.numberOrDate(" 87,25-")).isEqualTo(new BigDecimal("-87.25"));
    assertThat(parser.numberOrDate("15.03.2026")).isEqualTo(Instant.parse("2026-03-15T00:00:00Z"));
    assertThat(parser.numberOrDate("00.00.0000")).isNull();
    for (String text : List.of("Y", "12e", "2026-02-30", "May", "12-A", "45/67/89")) {
      assertThat(parser.numberOrDate(text)).isEqualTo(text);
    }
    parser.numbers().settle();
    assertThatThrownBy(() -> parser.numberOrDate("1.250")).hasMessageContaining("Decimal Mark");
    assertThatThrownBy(() -> parser.numberOrDate("15/03/2026")).hasMessageContaining("dd/MM/yyyy");
    assertThat(parser("dateFormat", "ddMMyyyy").numberOrDate("15032026"))
        .isEqualTo(Instant.parse("2026-03-15T00:00:00Z"));
  }
}
