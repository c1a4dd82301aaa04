package io.sheaf.database.dialect.oracle;

import static io.sheaf.database.dialect.oracle.OracleCatalogQueries.OF_TABLE;
import static java.util.Objects.requireNonNull;

import io.sheaf.database.catalog.CatalogQueries;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.dialect.CompositeTypes;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.type.ColumnType;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the columns of Oracle's tables and views, and looks behind editioning views. */
final class OracleTables {
  private final CatalogQueries queries;
  private final Dialect dialect;

  OracleTables(CatalogQueries queries, Dialect dialect) {
    this.queries = queries;
    this.dialect = dialect;
  }

  @Nullable Table read(ObjectName name) throws SQLException {
    Map<String, ColumnType> types = types(name);
    if (types.isEmpty()) {
      return null;
    }
    // ALL_TABLES would miss tables of objects.
    List<String> kind =
        queries.texts("SELECT DURATION FROM ALL_ALL_TABLES" + OF_TABLE, name.schema(), name.name());
    Table behindView = kind.isEmpty() ? behindEditioningView(name) : null;
    if (behindView != null) {
      return behindView;
    }
    Map<String, String> names = new LinkedHashMap<>();
    types.keySet().forEach(column -> names.put(column, column));
    List<Column> columns = new ArrayList<>(columns(name, types, names).values());
    return kind.contains("SYS$TRANSACTION") || kind.contains("SYS$SESSION")
        ? new Table(name, Table.Kind.TEMPORARY, columns)
        : new Table(name, kind.isEmpty(), columns);
  }

  /** Null for another view, and where the user has no grant on the table itself. */
  private @Nullable Table behindEditioningView(ObjectName view) throws SQLException {
    String ofView = " WHERE OWNER = ? AND VIEW_NAME = ?";
    ObjectName table =
        queries.objectName(
            "SELECT OWNER, TABLE_NAME FROM ALL_EDITIONING_VIEWS" + ofView,
            view.schema(),
            view.name());
    if (table == null) {
      return null;
    }
    Map<String, String> names = new LinkedHashMap<>();
    queries.query(
        "SELECT TABLE_COLUMN_NAME, VIEW_COLUMN_NAME FROM ALL_EDITIONING_VIEW_COLS"
            + ofView
            + " ORDER BY VIEW_COLUMN_ID",
        row -> names.put(row.getString(1), row.getString(2)),
        view.schema(),
        view.name());
    Map<String, ColumnType> types = types(table);
    if (names.isEmpty() || !types.keySet().containsAll(names.keySet())) {
      return null;
    }
    return Table.behind(view, table, columns(table, types, names));
  }

  /**
   * The columns that {@code names} lists. It maps each one's name in the table to the name under
   * which it is shown.
   */
  private Map<String, Column> columns(
      ObjectName table, Map<String, ColumnType> types, Map<String, String> names)
      throws SQLException {
    Map<String, String> defaults = new HashMap<>();
    Map<String, Column.Source> sources = sources(table, defaults);
    Map<String, Column> columns = new LinkedHashMap<>();
    names.forEach(
        (stored, shown) ->
            columns.put(
                stored,
                new Column(
                    columns.size(),
                    shown,
                    requireNonNull(types.get(stored)),
                    sources.getOrDefault(stored, Column.Source.NONE),
                    defaults.get(stored))));
    return columns;
  }

  private Map<String, ColumnType> types(ObjectName name) throws SQLException {
    Map<String, ColumnType> types = new LinkedHashMap<>();
    CompositeTypes composites = dialect.compositeTypes(queries.connection);
    queries.query(
        "SELECT COLUMN_NAME, DATA_TYPE, DATA_PRECISION, DATA_SCALE, CHAR_LENGTH, DATA_LENGTH FROM"
            + " ALL_TAB_COLS"
            + OF_TABLE
            + " AND USER_GENERATED = 'YES' ORDER BY INTERNAL_COLUMN_ID",
        row -> types.put(row.getString(1), composites.ofColumn(name, row.getString(1), type(row))),
        name.schema(),
        name.name());
    return types;
  }

  private ColumnType type(ResultSet row) throws SQLException {
    String typeName = Objects.toString(row.getString(2), "UNDEFINED");
    int precision = row.getInt(3);
    int scale = row.getInt(4);
    if (row.wasNull()) {
      scale = ColumnType.FLOATING;
    }
    int length = row.getInt(typeName.equals("RAW") ? 6 : 5);
    return dialect.type(typeName, Math.max(precision, length), scale);
  }

  /**
   * DATA_DEFAULT is a LONG: it costs a round trip a row, so only columns that have one are read.
   */
  private Map<String, Column.Source> sources(ObjectName name, Map<String, String> defaults)
      throws SQLException {
    Map<String, Column.Source> sources = new HashMap<>();
    queries.query(
        "SELECT COLUMN_NAME, VIRTUAL_COLUMN, DATA_DEFAULT FROM ALL_TAB_COLS"
            + OF_TABLE
            + " AND DEFAULT_LENGTH > 0",
        row -> {
          String column = row.getString(1);
          boolean virtual = "YES".equals(row.getString(2));
          String expression = row.getString(3);
          sources.put(
              column, virtual ? Column.Source.COMPUTED : Column.Source.ofDefault(expression));
          defaults.put(column, expression);
        },
        name.schema(),
        name.name());
    queries.query(
        "SELECT COLUMN_NAME, GENERATION_TYPE FROM ALL_TAB_IDENTITY_COLS" + OF_TABLE,
        row ->
            sources.put(
                row.getString(1),
                "ALWAYS".equals(row.getString(2))
                    ? Column.Source.ALWAYS_GENERATED
                    : Column.Source.GENERATED),
        name.schema(),
        name.name());
    return sources;
  }
}
