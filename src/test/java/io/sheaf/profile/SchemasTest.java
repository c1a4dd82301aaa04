package io.sheaf.profile;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.type.ColumnType;
import io.sheaf.value.FetchedDates;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SchemasTest {
  @Test
  void aProfileNestsAsDeepAsItsTypeButHoldsNoArrayOfArrays() {
    ColumnType times =
        ColumnType.collection("TIMES", new ColumnType(ColumnType.Kind.TIMESTAMP_TZ, "", 0, 6), 0);
    ColumnType visit =
        ColumnType.object(
            "VISIT", Map.of("SEEN", times, "GRID", ColumnType.collection("GRID", times, 0)));
    List<Column> columns =
        List.of(
            new Column(0, "VISITS", ColumnType.collection("VISITS", visit, 0), Column.Source.NONE));

    JsonNode fields = Schemas.requestRow(columns).at("/properties/VISITS/items/properties");

    assertThat(fields.fieldNames()).toIterable().containsExactly("SEEN");
    assertThat(fields.get("SEEN"))
        .hasToString(
            "{\"type\":\"array\",\"items\":{\"type\":\"string\",\"format\":\"date-time\"}}");
    assertThat(Schemas.row(columns, FetchedDates.EXACT).toString())
        .contains("SEEN")
        .doesNotContain("date-time");
  }
}
