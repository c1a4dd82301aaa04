package io.sheaf.write.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.commit.settings.ValueLine;
import io.sheaf.database.Dialects;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.sql.BoundSql;
import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.ColumnType.Kind;
import io.sheaf.relation.Relation;
import io.sheaf.write.mapping.ColumnValue;
import io.sheaf.write.mapping.TableRules;
import io.sheaf.write.mapping.TargetTable;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The texts that Oracle gets. */
class RowSqlTest {
  private static final Table TABLE =
      new Table(
          new ObjectName("APP", "Odd\"Name"),
          Table.Kind.TABLE,
          List.of(
              column(0, "BODY", Kind.CLOB),
              column(1, "ID", Kind.NUMBER),
              column(2, "DATE", Kind.DATE),
              column(3, "note", Kind.VARCHAR),
              column(4, "MADE", Kind.TIMESTAMP),
              column(5, "BOSS", Kind.NUMBER)));
  private static final Dialect ORACLE = Dialects.of("jdbc:oracle:");
  private static final String NAME = "\"APP\".\"Odd\"\"Name\"";

  private static Column column(int index, String name, Kind kind) {
    return new Column(index, name, new ColumnType(kind, kind.name(), 0, 0), Column.Source.NONE);
  }

  private static RowSql sql(
      Relation relation, List<String> key, List<ColumnValue> columnValues, String... given) {
    TargetTable target =
        new TargetTable(
            TABLE, TableRules.none(TABLE), relation, TABLE.columns(key), columnValues, null);
    return new RowSql(ORACLE, target, FieldSetsTest.of(target, String.join(" ", given)));
  }

  @Test
  void anInsertQuotesNamesAndBindsLobsLast() {
    BoundSql insert = sql(null, List.of(), List.of(), "BODY", "DATE", "note").insert();

    assertThat(insert.text)
        .isEqualTo(
            "INSERT INTO "
                + NAME
                + " (\"DATE\", \"note\", \"BODY\") VALUES (CAST(? AS DATE), ?, ?)");
    assertThat(insert.binds).hasToString("[DATE, note, BODY]");
  }

  @Test
  void aMergeNeverUpdatesItsKeyOrAnInsertOnlyValue() {
    ColumnValue made =
        ColumnValue.ofExpression(
            TABLE.column("MADE"), new ValueLine("MADE = SYSTIMESTAMP ON INSERT"), "SYSTIMESTAMP");

    BoundSql merge = sql(null, List.of("ID"), List.of(made), "ID", "note").merge();

    assertThat(merge.text)
        .isEqualTo(
            "MERGE INTO "
                + NAME
                + " t USING dual ON (t.\"ID\" = ?) WHEN MATCHED THEN UPDATE SET \"note\" = ? WHEN"
                + " NOT MATCHED THEN INSERT (\"ID\", \"note\", \"MADE\") VALUES (?, ?,"
                + " SYSTIMESTAMP)");
    assertThat(merge.binds).hasToString("[ID, note, ID, note]");
  }

  @Test
  void aRowOfOnlyItsKeyHasNothingToUpdate() {
    RowSql sql = sql(null, List.of("ID", "DATE"), List.of(), "ID", "DATE");

    assertThat(sql.update()).isNull();
    assertThat(sql.merge().text).doesNotContain("WHEN MATCHED");
    assertThat(sql.delete().text).endsWith(" WHERE \"ID\" = ? AND \"DATE\" = CAST(? AS DATE)");
  }

  @Test
  void aChildIsMatchedTogetherWithItsParent() {
    Relation team = new Relation("team", TABLE, List.of("BOSS"), TABLE, List.of("ID"));
    RowSql sql = sql(team, List.of("ID"), List.of(), "ID", "BOSS", "note");

    assertThat(sql.update().text).endsWith(" SET \"note\" = ? WHERE \"ID\" = ? AND \"BOSS\" = ?");
    assertThat(RowSql.clear(ORACLE, team).text)
        .endsWith(" WHERE \"BOSS\" = ? AND CASE WHEN \"BOSS\" = \"ID\" THEN 1 ELSE 0 END = 0");
  }

  @Test
  void rowsThatLeaveColumnsOutKeepTheirStoredValues() {
    TargetTable target =
        new TargetTable(
            TABLE,
            TableRules.none(TABLE),
            null,
            TABLE.columns(List.of("ID")),
            List.of(),
            TABLE.column("BOSS"));

    BoundSql merge =
        new RowSql(ORACLE, target, FieldSetsTest.of(target, "ID BOSS DATE", "ID BOSS note=null"))
            .merge();

    assertThat(merge.text)
        .contains(
            " WHEN MATCHED THEN UPDATE SET \"DATE\" = COALESCE(CAST(? AS DATE), t.\"DATE\"),"
                + " \"note\" = CASE WHEN ? = 1 THEN ? ELSE t.\"note\" END, \"BOSS\" = ? WHERE"
                + " (t.\"BOSS\" IS NULL OR t.\"BOSS\" < ?) WHEN NOT MATCHED");
  }

  @Test
  void thereIsNoStatementWithoutAKey() {
    RowSql sql = sql(null, List.of(), List.of(), "note");

    assertThatThrownBy(sql::update).isInstanceOf(IllegalStateException.class);
    assertThatThrownBy(sql::delete).isInstanceOf(IllegalStateException.class);
  }
}
