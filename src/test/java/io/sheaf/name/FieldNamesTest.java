package io.sheaf.name;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FieldNamesTest {
  private static final List<String> COLUMNS =
      List.of("ID", "ORDER_DATE", "Note", "NOTE", "A_B", "AB_", "_REV", "AMOUNT_EUR");

  @ParameterizedTest
  @CsvSource({
    "orderDate, [ORDER_DATE]",
    "Order Date, [ORDER_DATE]",
    "' order-date ', [ORDER_DATE]",
    "*Order.Date:, [ORDER_DATE]",
    "Amount (EUR), [AMOUNT_EUR]",
    "amount/[eur], [AMOUNT_EUR]",
    "Amount %, []",
    "*_id, []",
    "Note, [Note]",
    "note, '[Note, NOTE]'",
    "a_b, [A_B]",
    "ab, '[A_B, AB_]'",
    "_id, []",
    "rev, []",
    "_r_ev, [_REV]",
    "-, []"
  })
  void aFieldMatchesTheNamesThatItSpellsMostNearly(String field, String expected) {
    assertThat(FieldNames.matching(field, COLUMNS)).hasToString(expected);
  }
}
