package io.sheaf.database.dialect.oracle.dictionary;

import static io.sheaf.database.dialect.oracle.dictionary.OracleCatalogQueries.OF_TABLE;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Dictionary;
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
  /** DATA_DEFAULT is a LONG, which is read last, once, and before any other query. */
  private static final String COLUMNS =
      "SELECT COLUMN_NAME, DATA_TYPE, DATA_PRECISION, DATA_SCALE, CHAR_LENGTH, DATA_LENGTH,"
          + " DATA_TYPE_OWNER, DATA_TYPE_MOD, VIRTUAL_COLUMN, IDENTITY_COLUMN, DATA_DEFAULT FROM"
          + " ALL_TAB_COLS"
          + OF_TABLE
          + " AND USER_GENERATED = 'YES' ORDER BY INTERNAL_COLUMN_ID";

  /** A row of {@link #COLUMNS}. */
  private final class Stored {
    final String name;
    final ColumnType typeByName;

    /** Empty for a built-in type, and for a REF, which has the name of the type it points to. */
    final String typeOwner;

    final boolean virtual;
    final boolean identity;
    final @Nullable String defaultSql;

    Stored(ResultSet row) throws SQLException {
      name = row.getString(1);
      String typeName = Objects.toString(row.getString(2), "UNDEFINED");
      int precision = row.getInt(3);
      int scale = Dictionary.scale(row, 4);
      int length = row.getInt(typeName.equals("RAW") ? 6 : 5);
      typeByName = dialect.type(typeName, Math.max(precision, length), scale);
      String owner = Dictionary.text(row, 7);
      typeOwner = row.getString(8) == null ? owner : "";
      virtual = "YES".equals(row.getString(9));
      identity = "YES".equals(row.getString(10));
      defaultSql = row.getString(11);
    }
  }

  private final Dictionary dictionary;
  private final OracleTypes types;
  private final Dialect dialect;

  OracleTables(Dictionary dictionary, OracleTypes types, Dialect dialect) {
    this.dictionary = dictionary;
    this.types = types;
    this.dialect = dialect;
  }

  @Nullable Table read(ObjectName name) throws SQLException {
    List<Stored> stored = stored(name);
    if (stored.isEmpty()) {
      return null;
    }
    Table.Kind kind = kind(name);
    Table behindView = kind == Table.Kind.VIEW ? behindEditioningView(name) : null;
    if (behindView != null) {
      return behindView;
    }
    List<Column> columns = new ArrayList<>();
    for (Stored column : stored) {
      columns.add(column(name, column, columns.size(), column.name));
    }
    return new Table(name, kind, columns);
  }

  private List<Stored> stored(ObjectName table) throws SQLException {
    return dictionary.list(COLUMNS, Stored::new, table.schema(), table.name());
  }

  private Table.Kind kind(ObjectName name) throws SQLException {
    // ALL_TABLES would miss tables of objects.
    List<String> duration =
        dictionary.texts(
            "SELECT DURATION FROM ALL_ALL_TABLES" + OF_TABLE, name.schema(), name.name());
    if (duration.isEmpty()) {
      return Table.Kind.VIEW;
    }
    return duration.get(0).startsWith("SYS$") ? Table.Kind.TEMPORARY : Table.Kind.TABLE;
  }

  /** Null for another view, and where the user has no grant on the table itself. */
  private @Nullable Table behindEditioningView(ObjectName view) throws SQLException {
    String ofView = " WHERE OWNER = ? AND VIEW_NAME = ?";
    ObjectName table =
        dictionary.objectName(
            "SELECT OWNER, TABLE_NAME FROM ALL_EDITIONING_VIEWS" + ofView,
            view.schema(),
            view.name());
    if (table == null) {
      return null;
    }
    dictionary.watch(table, OracleProbes.OBJECT);
    Map<String, String> shownNames = new LinkedHashMap<>();
    dictionary.query(
        "SELECT TABLE_COLUMN_NAME, VIEW_COLUMN_NAME FROM ALL_EDITIONING_VIEW_COLS"
            + ofView
            + " ORDER BY VIEW_COLUMN_ID",
        row -> shownNames.put(row.getString(1), row.getString(2)),
        view.schema(),
        view.name());
    Map<String, Stored> stored = new HashMap<>();
    stored(table).forEach(column -> stored.put(column.name, column));
    Map<String, Column> columns = new LinkedHashMap<>();
    for (Map.Entry<String, String> shown : shownNames.entrySet()) {
      Stored column = stored.get(shown.getKey());
      if (column == null) {
        return null;
      }
      columns.put(column.name, column(table, column, columns.size(), shown.getValue()));
    }
    return columns.isEmpty() ? null : Table.behind(view, table, columns);
  }

  private Column column(ObjectName table, Stored stored, int index, String shownName)
      throws SQLException {
    ColumnType type = stored.typeByName;
    if (CompositeTypes.isUnsupported(type) && !stored.typeOwner.isEmpty()) {
      type = types.of(new ObjectName(stored.typeOwner, type.name()));
    }
    return new Column(index, shownName, type, source(table, stored), stored.defaultSql);
  }

  private Column.Source source(ObjectName table, Stored column) throws SQLException {
    if (column.identity) {
      // A table has one at most.
      List<String> generation =
          dictionary.texts(
              "SELECT GENERATION_TYPE FROM ALL_TAB_IDENTITY_COLS" + OF_TABLE,
              table.schema(),
              table.name());
      return generation.contains("ALWAYS")
          ? Column.Source.ALWAYS_GENERATED
          : Column.Source.GENERATED;
    }
    // A column of XML or objects can be marked virtual too, but has no expression.
    return column.virtual && column.defaultSql != null
        ? Column.Source.COMPUTED
        : Column.Source.ofDefault(column.defaultSql);
  }
}
