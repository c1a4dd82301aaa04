package io.sheaf.write.plan;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.dialect.Binder;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.sql.BoundSql;
import io.sheaf.relation.Relation;
import io.sheaf.write.mapping.ColumnValue;
import io.sheaf.write.mapping.TargetTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The generated SQL for some rows of one table. Where only some of them give a column, an insert
 * binds its default for the others, and an update sets it to itself.
 */
public final class RowSql {
  private final Dialect dialect;
  private final TargetTable target;
  private final FieldSets fields;
  private final Map<Column, String> expressions = new HashMap<>();
  private final List<Column> inserted = new ArrayList<>();
  private final List<Column> updated = new ArrayList<>();

  RowSql(Dialect dialect, TargetTable target, FieldSets fields) {
    this.dialect = dialect;
    this.target = target;
    this.fields = fields;
    for (Column column : Binder.inBindingOrder(target.table.columns())) {
      boolean given = fields.someGive(column);
      ColumnValue columnValue = given ? null : target.columnValueOf(column);
      if (columnValue == null && !given) {
        continue;
      }
      String expression = columnValue == null ? null : columnValue.expression();
      if (expression != null) {
        expressions.put(column, expression);
      }
      inserted.add(column);
      if (!target.match.contains(column) && (columnValue == null || !columnValue.line.insertOnly)) {
        updated.add(column);
      }
    }
    if (inserted.isEmpty() && !target.generated.isEmpty()) {
      // A parent of nothing but children. Oracle has no insert without a column.
      inserted.add(target.generated.get(0));
      expressions.put(target.generated.get(0), "DEFAULT");
    }
  }

  /** The columns that an insert sets. */
  List<Column> inserted() {
    return inserted;
  }

  /** The columns that an update sets. */
  List<Column> updated() {
    return updated;
  }

  BoundSql insert() {
    return values(start("INSERT INTO ")).build();
  }

  /** Null if the rows give nothing but their key. */
  @Nullable BoundSql update() {
    if (updated.isEmpty()) {
      return null;
    }
    BoundSql.Builder sql =
        matching(assignments(start("UPDATE "), "").add(" WHERE "), "", target.match);
    return ifNewer(sql, " AND ", "").build();
  }

  BoundSql delete() {
    return deleting(dialect, target.table, target.match).build();
  }

  /** No value is selected from the source, where Oracle would refuse long ones. */
  BoundSql merge() {
    BoundSql.Builder sql =
        matching(
                start("MERGE INTO ").add(" t USING " + dialect.oneRow() + " ON ("),
                "t.",
                target.match)
            .add(")");
    if (!updated.isEmpty()) {
      boolean conditionFollows = dialect.mergeConditionFollowsUpdate();
      sql.add(" WHEN MATCHED");
      assignments((conditionFollows ? sql : ifNewer(sql, " AND ", "t.")).add(" THEN UPDATE"), "t.");
      if (conditionFollows) {
        ifNewer(sql, " WHERE ", "t.");
      }
    }
    return values(sql.add(" WHEN NOT MATCHED THEN INSERT")).build();
  }

  /** Deletes one parent's children. A row that is its own parent is not its own child. */
  public static BoundSql clear(Dialect dialect, Relation relation) {
    List<Column> link = relation.childColumns;
    BoundSql.Builder sql = deleting(dialect, relation.child, relation.link());
    if (relation.isSelf()) {
      sql.add(" AND CASE WHEN ")
          .each(
              link,
              " AND ",
              column ->
                  sql.add(
                      column.sql()
                          + " = "
                          + relation.parentColumns.get(link.indexOf(column)).sql()));
      sql.add(" THEN 1 ELSE 0 END = 0");
    }
    return sql.build();
  }

  /** Deletes stored rows by their key, some columns of which may hold NULL. */
  public static BoundSql deleteStored(Dialect dialect, TargetTable target, List<Column> nulls) {
    List<Column> others = new ArrayList<>(target.match);
    others.removeAll(nulls);
    BoundSql.Builder sql = deleting(dialect, target.table, others);
    nulls.forEach(column -> sql.add(" AND " + column.sql() + " IS NULL"));
    return sql.build();
  }

  private static BoundSql.Builder deleting(Dialect dialect, Table table, List<Column> key) {
    return matching(
        new BoundSql.Builder(dialect).add("DELETE FROM " + table.name().sql() + " WHERE "),
        "",
        key);
  }

  /** In the statement itself, the condition also holds between concurrent executions. */
  private BoundSql.Builder ifNewer(BoundSql.Builder sql, String keyword, String alias) {
    Column version = target.version;
    if (version == null) {
      return sql;
    }
    String stored = alias + version.sql();
    return sql.add(
            keyword
                + "("
                + stored
                + " IS NULL OR "
                + stored
                + (Versions.appliesEqual(version) ? " <= " : " < "))
        .bind(version)
        .add(")");
  }

  private BoundSql.Builder start(String verb) {
    return new BoundSql.Builder(dialect).add(verb + target.table.name().sql());
  }

  private BoundSql.Builder values(BoundSql.Builder sql) {
    return sql.add(" (")
        .each(inserted, ", ", column -> sql.add(column.sql()))
        .add(") VALUES (")
        .each(inserted, ", ", column -> insertedValue(sql, column))
        .add(")");
  }

  private void insertedValue(BoundSql.Builder sql, Column column) {
    String expression = expressions.get(column);
    if (expression != null) {
      sql.add(expression);
    } else {
      sql.bind(
          column,
          isOptional(column) && target.columnValueOf(column) == null
              ? BoundSql.Value.OR_DEFAULT
              : BoundSql.Value.PLAIN);
    }
  }

  private BoundSql.Builder assignments(BoundSql.Builder sql, String alias) {
    return sql.add(" SET ")
        .each(
            updated,
            ", ",
            column -> updatedValue(sql.add(column.sql() + " = "), column, alias + column.sql()));
  }

  private void updatedValue(BoundSql.Builder sql, Column column, String stored) {
    if (!isOptional(column)) {
      insertedValue(sql, column);
    } else if (fields.someGiveNull(column)) {
      sql.add("CASE WHEN ")
          .bind(column, BoundSql.Value.IS_GIVEN)
          .add(" = 1 THEN ")
          .bind(column, BoundSql.Value.IF_GIVEN)
          .add(" ELSE " + stored + " END");
    } else {
      sql.add("COALESCE(").bind(column, BoundSql.Value.IF_GIVEN).add(", " + stored + ")");
    }
  }

  private boolean isOptional(Column column) {
    return fields.someGive(column) && !fields.allGive(column);
  }

  private static BoundSql.Builder matching(BoundSql.Builder sql, String alias, List<Column> key) {
    if (key.isEmpty()) {
      throw new IllegalStateException("No statement may run without its key.");
    }
    return sql.each(key, " AND ", column -> sql.add(alias + column.sql() + " = ").bind(column));
  }
}
