package io.sheaf.listen;

import static java.util.Objects.requireNonNull;

import io.sheaf.database.Database;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.ForeignKey;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.sql.ReadOnlySql;
import io.sheaf.database.sql.SqlTokens;
import io.sheaf.database.type.ValueSettings;
import io.sheaf.fetch.RowOrder;
import io.sheaf.fetch.RowOutputs;
import io.sheaf.fetch.RowShape;
import io.sheaf.fetch.RowSource;
import io.sheaf.fetch.ShapeSettings;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Field;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The settings of a listener: checked offline first, then resolved into its statements. */
final class ListenSettings {
  final ValueSettings values;
  final RowOutputs outputs;
  final int maxRows;
  final long pollMillis;

  private final Settings settings;
  private final ShapeSettings shapeSettings;
  private final @Nullable String where;
  private final @Nullable Assignments onSuccess;
  private final @Nullable Assignments onFailure;
  private final @Nullable Assignments onClaim;

  /** Notes wrong fields in the settings; the caller checks them. */
  ListenSettings(Settings settings) {
    this.settings = settings;
    require(settings, ListenFields.WHERE, "which rows are due, such as STATUS = 'NEW'");
    where = settings.parse(ListenFields.WHERE, ListenSettings::condition);
    require(
        settings,
        ListenFields.ON_SUCCESS,
        "how to mark a row that was sent, such as STATUS = 'SENT', or write DELETE");
    onSuccess = assignments(settings, ListenFields.ON_SUCCESS);
    onFailure = assignments(settings, ListenFields.ON_FAILURE);
    onClaim = assignments(settings, ListenFields.ON_CLAIM);
    maxRows = settings.get(ListenFields.MAX_ROWS).intValue();
    pollMillis = settings.get(ListenFields.POLL_INTERVAL);
    values = new ValueSettings(settings);
    shapeSettings = new ShapeSettings(settings);
    outputs = new RowOutputs(settings);
  }

  private static void require(Settings settings, Field<String> field, String what) {
    if (settings.get(field).isEmpty()) {
      settings.refuse(field, "it is blank. Say " + what + ".");
    }
  }

  private static @Nullable Assignments assignments(Settings settings, Field<String> field) {
    return settings.parse(field, text -> new Assignments(field, text));
  }

  private static String condition(String text) {
    String sql = ReadOnlySql.condition(text, "STATUS = 'NEW'", "Order By or Max Rows");
    Assignments.refuseParameters(sql);
    SqlTokens tokens = new SqlTokens(sql);
    for (int i = 0; i < tokens.size(); i++) {
      if (tokens.is(i, "(") && tokens.is(i + 1, "SELECT")) {
        i = tokens.afterBrackets(i) - 1;
      } else if (tokens.is(i, "ROWNUM")) {
        throw new SettingException(
            "ROWNUM would count the rows that other listeners hold. Use "
                + ListenFields.MAX_ROWS
                + ".");
      }
    }
    return sql;
  }

  /**
   * It sends nothing that writes.
   *
   * @throws CallException if the settings do not fit the database
   */
  PreparedListen resolve(Database database) throws SQLException {
    Table table = RowSource.table(settings, database);
    List<Column> key = key(table, database);
    Mark success = requireNonNull(onSuccess).resolve(settings, table, key);
    Mark failure = onFailure == null ? null : onFailure.resolve(settings, table, key);
    Mark claim = onClaim == null ? null : onClaim.resolve(settings, table, key);
    String order = RowOrder.of(settings, table, key);
    RowShape shape = shapeSettings.resolve(database, table, Collections.emptyList());
    if (success.deletes()) {
      refuseOrphans(shape, database);
    }
    String due = "(" + requireNonNull(where) + ")";
    RowSource.result(
        settings,
        database,
        "SELECT 1 AS N FROM " + table.name().sql() + " WHERE " + due,
        ListenFields.WHERE,
        "Check its names, and that it is one condition on " + table + ".");
    return new PreparedListen(
        new ListenSql(database.dialect(), shape, key, due, order, maxRows, claim),
        success,
        failure,
        claim,
        columnsIn(due, table));
  }

  private List<Column> key(Table table, Database database) throws SQLException {
    List<String> names = settings.get(ListenFields.KEY_COLUMNS);
    if (!names.isEmpty()) {
      return names.stream()
          .map(name -> RowSource.key(settings, table, name, ListenFields.KEY_COLUMNS, ""))
          .filter(Objects::nonNull)
          .distinct()
          .collect(Collectors.toList());
    }
    List<Column> primary = database.catalog().primaryKey(table);
    if (primary.isEmpty()) {
      settings.refuse(
          ListenFields.KEY_COLUMNS,
          table + " has no primary key. Name the columns that identify a row.");
    }
    return primary;
  }

  /** Else the first row with children would be sent, and then stop the listener. */
  private void refuseOrphans(RowShape shape, Database database) throws SQLException {
    for (Table child : shape.childTables()) {
      for (ForeignKey link : database.catalog().foreignKeysFrom(child)) {
        if (link.parent().equals(shape.source().name()) && !link.cascades()) {
          settings.refuse(
              ListenFields.ON_SUCCESS,
              "DELETE would fail for a row that has children in "
                  + child
                  + ". Give that table's foreign key ON DELETE CASCADE, or set a column instead.");
        }
      }
    }
  }

  private static List<Column> columnsIn(String sql, Table table) {
    SqlTokens tokens = new SqlTokens(sql);
    return IntStream.range(0, tokens.size())
        .filter(tokens::isName)
        .mapToObj(i -> Names.parts(tokens.text(i)))
        .map(parts -> table.column(parts.get(parts.size() - 1)))
        .filter(Objects::nonNull)
        .distinct()
        .collect(Collectors.toList());
  }
}
