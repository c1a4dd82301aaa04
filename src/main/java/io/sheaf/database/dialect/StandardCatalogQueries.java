package io.sheaf.database.dialect;

import io.sheaf.database.catalog.CatalogQueries;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Constraints;
import io.sheaf.database.catalog.ForeignKey;
import io.sheaf.database.catalog.Login;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.catalog.Trigger;
import io.sheaf.database.type.CharacterSet;
import io.sheaf.database.type.ColumnType;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads the catalog through JDBC's metadata and the standard INFORMATION_SCHEMA. */
public abstract class StandardCatalogQueries extends CatalogQueries {
  protected static final String OF_TABLE = " WHERE TABLE_SCHEMA = ? AND TABLE_NAME = ?";

  private final Dialect dialect;

  protected StandardCatalogQueries(Connection connection, Dialect dialect) {
    super(connection);
    this.dialect = dialect;
  }

  /** The table's enabled triggers. */
  protected abstract List<Trigger> triggers(ObjectName table) throws SQLException;

  /** Whether a constraint on the table is checked only at the commit. */
  protected abstract boolean hasDeferredConstraint(ObjectName table) throws SQLException;

  @Override
  public List<String> schemas() throws SQLException {
    return texts("SELECT SCHEMA_NAME FROM INFORMATION_SCHEMA.SCHEMATA");
  }

  @Override
  public Login login() throws SQLException {
    return new Login("", Objects.toString(connection.getSchema(), ""), CharacterSet.UNICODE);
  }

  @Override
  public List<String> tableNames(String schema, String pattern, Login login, int limit)
      throws SQLException {
    return texts(
        "SELECT TABLE_NAME FROM INFORMATION_SCHEMA.TABLES WHERE TABLE_SCHEMA = ? AND"
            + " UPPER(TABLE_NAME) LIKE UPPER(?)",
        limit,
        schema,
        pattern);
  }

  @Override
  protected String sequencesOfSchema() {
    return "SELECT SEQUENCE_NAME FROM INFORMATION_SCHEMA.SEQUENCES WHERE SEQUENCE_SCHEMA = ?";
  }

  @Override
  protected List<String> requiredColumns(ObjectName table) throws SQLException {
    return texts(
        "SELECT COLUMN_NAME FROM INFORMATION_SCHEMA.COLUMNS"
            + OF_TABLE
            + " AND IS_NULLABLE = 'NO' AND IS_GENERATED = 'NEVER'",
        table.schema(),
        table.name());
  }

  @Override
  public @Nullable Table table(ObjectName name) throws SQLException {
    List<String> tableType =
        texts(
            "SELECT COALESCE(COMMIT_ACTION, TABLE_TYPE) FROM INFORMATION_SCHEMA.TABLES" + OF_TABLE,
            name.schema(),
            name.name());
    if (tableType.isEmpty()) {
      return null;
    }
    List<Column> columns = new ArrayList<>();
    query(
        "SELECT * FROM INFORMATION_SCHEMA.COLUMNS" + OF_TABLE + " ORDER BY ORDINAL_POSITION",
        row ->
            columns.add(
                new Column(
                    columns.size(),
                    row.getString("COLUMN_NAME"),
                    dialect
                        .compositeTypes(connection)
                        .ofColumn(name, row.getString("COLUMN_NAME"), type(row)),
                    source(row),
                    row.getString("COLUMN_DEFAULT"))),
        name.schema(),
        name.name());
    return tableType.contains("DELETE")
        ? new Table(name, Table.Kind.TEMPORARY, columns)
        : new Table(name, tableType.contains("VIEW"), columns);
  }

  private ColumnType type(ResultSet row) throws SQLException {
    long size = Math.max(row.getLong("CHARACTER_MAXIMUM_LENGTH"), row.getLong("NUMERIC_PRECISION"));
    String scaleColumn =
        row.getObject("DATETIME_PRECISION") == null ? "NUMERIC_SCALE" : "DATETIME_PRECISION";
    int scale = row.getInt(scaleColumn);
    if (row.wasNull()) {
      scale = ColumnType.FLOATING;
    }
    String units = row.getString("INTERVAL_TYPE");
    String name = row.getString("DATA_TYPE") + (units == null ? "" : " " + units);
    return dialect.type(name, (int) Math.min(size, Integer.MAX_VALUE), scale);
  }

  private static Column.Source source(ResultSet row) throws SQLException {
    if ("YES".equals(row.getString("IS_IDENTITY"))) {
      return "ALWAYS".equals(row.getString("IDENTITY_GENERATION"))
          ? Column.Source.ALWAYS_GENERATED
          : Column.Source.GENERATED;
    }
    if ("ALWAYS".equals(row.getString("IS_GENERATED"))) {
      return Column.Source.COMPUTED;
    }
    String expression = row.getString("COLUMN_DEFAULT");
    // A domain can have a default of its own.
    return expression == null && row.getString("DOMAIN_NAME") != null
        ? Column.Source.DEFAULT
        : Column.Source.ofDefault(expression);
  }

  @Override
  public Constraints constraints(Table table, Login login) throws SQLException {
    // Without the synonym that may lead to it.
    ObjectName name = new ObjectName(table.name().schema(), table.name().name());
    DatabaseMetaData metadata = connection.getMetaData();
    Map<Integer, String> primaryKey = new TreeMap<>();
    forEach(
        metadata.getPrimaryKeys(null, name.schema(), name.name()),
        row -> primaryKey.put(row.getInt("KEY_SEQ"), row.getString("COLUMN_NAME")));
    Map<String, List<String>> unique = new LinkedHashMap<>();
    forEach(
        metadata.getIndexInfo(null, name.schema(), name.name(), true, true),
        row -> {
          List<String> index =
              unique.computeIfAbsent(row.getString("INDEX_NAME"), unused -> new ArrayList<>());
          index.add(row.getString("COLUMN_NAME"));
          if (row.getString("FILTER_CONDITION") != null) {
            index.add("WHERE " + row.getString("FILTER_CONDITION"));
          }
        });
    return new Constraints(
        table,
        keyOf(table, new ArrayList<>(primaryKey.values()), unique.values()),
        unique.values(),
        foreignKeys(metadata.getImportedKeys(null, name.schema(), name.name())),
        triggers(name),
        hasDeferredConstraint(name));
  }

  @Override
  public List<ForeignKey> foreignKeysTo(ObjectName parent) throws SQLException {
    return foreignKeys(
        connection.getMetaData().getExportedKeys(null, parent.schema(), parent.name()));
  }

  private static List<ForeignKey> foreignKeys(ResultSet result) throws SQLException {
    Map<List<Object>, ForeignKey> keys = new LinkedHashMap<>();
    forEach(
        result,
        row -> {
          ForeignKey key =
              new ForeignKey(
                  new ObjectName(row.getString("FKTABLE_SCHEM"), row.getString("FKTABLE_NAME")),
                  new ObjectName(row.getString("PKTABLE_SCHEM"), row.getString("PKTABLE_NAME")),
                  cascades(row.getInt("DELETE_RULE")) || cascades(row.getInt("UPDATE_RULE")),
                  row.getInt("DEFERRABILITY") == DatabaseMetaData.importedKeyInitiallyDeferred);
          keys.computeIfAbsent(Arrays.asList(key.child(), row.getString("FK_NAME")), unused -> key)
              .addColumns(row.getString("FKCOLUMN_NAME"), row.getString("PKCOLUMN_NAME"));
        });
    return new ArrayList<>(keys.values());
  }

  private static boolean cascades(int rule) {
    return rule != DatabaseMetaData.importedKeyNoAction
        && rule != DatabaseMetaData.importedKeyRestrict;
  }

  @Override
  public ColumnType type(String typeName) throws SQLException {
    return dialect.compositeTypes(connection).named(typeName);
  }
}
