package io.sheaf.write.plan;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.database.Dialects;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.type.ColumnType;
import io.sheaf.write.input.Row;
import io.sheaf.write.mapping.TableRules;
import io.sheaf.write.mapping.TargetTable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FieldSetsTest {
  /** Rows written as the columns that they give: {@code "ID V W=null"}. */
  static FieldSets of(TargetTable target, String... rows) {
    FieldSets fields = new FieldSets();
    for (String given : rows) {
      fields.add(row(target, given));
    }
    return fields;
  }

  static Row row(TargetTable target, String given) {
    Row row = new Row(target, null, "", -1);
    for (String field : given.split(" ")) {
      String[] parts = (field + "=1").split("=");
      row.give(
          target.table.column(parts[0]), parts[1].equals("null") ? null : new BigDecimal(parts[1]));
    }
    return row;
  }

  /** A table of the numbers ID, V and W. */
  static Table table(String name) {
    List<Column> columns = new ArrayList<>();
    for (String column : List.of("ID", "V", "W")) {
      columns.add(
          new Column(
              columns.size(),
              column,
              new ColumnType(ColumnType.Kind.NUMBER, "NUMBER", 9, 0),
              Column.Source.NONE));
    }
    return new Table(new ObjectName("S", name), Table.Kind.TABLE, columns);
  }

  @Test
  void theExtentChangesExactlyWhenTheStatementMust() {
    Table table = table("T");
    TargetTable target =
        new TargetTable(
            table, TableRules.none(table), null, table.columns(List.of("ID")), List.of(), null);
    Random random = new Random(1);
    for (int tries = 0; tries < 200; tries++) {
      FieldSets fields = of(target, "ID V");
      for (int rows = 0; rows < 5; rows++) {
        long extent = fields.extent();
        String merge = describe(target, fields);
        List<String> forms = List.of("", " %s", " %s=null");
        fields.add(
            row(
                target,
                "ID"
                    + forms.get(random.nextInt(3)).formatted("V")
                    + forms.get(random.nextInt(3)).formatted("W")));
        assertThat(fields.extent() == extent).isEqualTo(describe(target, fields).equals(merge));
      }
    }
  }

  private static String describe(TargetTable target, FieldSets fields) {
    return new RowSql(Dialects.of("jdbc:oracle:"), target, fields).merge().text;
  }
}
