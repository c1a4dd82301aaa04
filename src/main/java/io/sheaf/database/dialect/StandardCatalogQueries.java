package io.sheaf.database.dialect;

import io.sheaf.database.catalog.CatalogQueries;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Dictionary;
import io.sheaf.database.catalog.ForeignKey;
import io.sheaf.database.catalog.Login;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Routine;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.type.CharacterSet;
import io.sheaf.database.type.ColumnType;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the catalog through JDBC's metadata and the standard INFORMATION_SCHEMA. */
public abstract class StandardCatalogQueries extends CatalogQueries {
  protected static final String OF_TABLE = " WHERE TABLE_SCHEMA = ? AND TABLE_NAME = ?";

  protected final Dialect dialect;

  protected StandardCatalogQueries(Dictionary dictionary, Dialect dialect) {
    super(dictionary);
    this.dialect = dialect;
  }

  /** The type of a column whose type's name says too little, such as an array's. */
  protected abstract ColumnType compositeType(ObjectName table, String column, String typeName)
      throws SQLException;

  /** The overloads of a routine that exists. */
  protected abstract List<Routine> overloads(ObjectName routine) throws SQLException;

  /** Watches a table's keys, indexes and triggers, unless {@link #watch} shows them. */
  protected void watchRules(ObjectName table) throws SQLException {}

  @Override
  public List<String> schemas() throws SQLException {
    return dictionary.texts("SELECT SCHEMA_NAME FROM INFORMATION_SCHEMA.SCHEMATA");
  }

  @Override
  protected Login readLogin() throws SQLException {
    return new Login(
        "", Objects.toString(dictionary.connection().getSchema(), ""), CharacterSet.UNICODE);
  }

  @Override
  public List<String> tableNames(String schema, String pattern, int limit) throws SQLException {
    return dictionary.texts(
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
  protected List<String> requiredColumns(Table table) throws SQLException {
    return dictionary.texts(
        "SELECT COLUMN_NAME FROM INFORMATION_SCHEMA.COLUMNS"
            + OF_TABLE
            + " AND IS_NULLABLE = 'NO' AND IS_GENERATED = 'NEVER'",
        table.name().schema(),
        table.name().name());
  }

  @Override
  public @Nullable Table table(ObjectName name) throws SQLException {
    List<String> tableType =
        dictionary.texts(
            "SELECT COALESCE(COMMIT_ACTION, TABLE_TYPE) FROM INFORMATION_SCHEMA.TABLES" + OF_TABLE,
            name.schema(),
            name.name());
    if (tableType.isEmpty()) {
      return null;
    }
    List<Column> columns = new ArrayList<>();
    dictionary.query(
        "SELECT * FROM INFORMATION_SCHEMA.COLUMNS" + OF_TABLE + " ORDER BY ORDINAL_POSITION",
        row ->
            columns.add(
                new Column(
                    columns.size(),
                    row.getString("COLUMN_NAME"),
                    type(name, row),
                    source(row),
                    row.getString("COLUMN_DEFAULT"))),
        name.schema(),
        name.name());
    Table.Kind kind = tableType.contains("VIEW") ? Table.Kind.VIEW : Table.Kind.TABLE;
    return new Table(name, tableType.contains("DELETE") ? Table.Kind.TEMPORARY : kind, columns);
  }

  private ColumnType type(ObjectName table, ResultSet row) throws SQLException {
    long size = Math.max(row.getLong("CHARACTER_MAXIMUM_LENGTH"), row.getLong("NUMERIC_PRECISION"));
    String scaleColumn =
        row.getObject("DATETIME_PRECISION") == null ? "NUMERIC_SCALE" : "DATETIME_PRECISION";
    int scale = Dictionary.scale(row, row.findColumn(scaleColumn));
    String units = row.getString("INTERVAL_TYPE");
    String name = row.getString("DATA_TYPE") + (units == null ? "" : " " + units);
    ColumnType type = dialect.type(name, (int) Math.min(size, Integer.MAX_VALUE), scale);
    return CompositeTypes.isUnsupported(type)
        ? compositeType(table, row.getString("COLUMN_NAME"), name)
        : type;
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
  protected List<String> primaryKey(Table table) throws SQLException {
    ObjectName name = table.name();
    Map<Integer, String> columns = new TreeMap<>();
    Dictionary.forEach(
        metadataOn(name).getPrimaryKeys(null, name.schema(), name.name()),
        row -> columns.put(row.getInt("KEY_SEQ"), row.getString("COLUMN_NAME")));
    return new ArrayList<>(columns.values());
  }

  @Override
  protected Collection<List<String>> uniqueKeys(Table table) throws SQLException {
    ObjectName name = table.name();
    Map<String, List<String>> unique = new LinkedHashMap<>();
    Dictionary.forEach(
        metadataOn(name)
            .getIndexInfo(
                null, name.schema(), name.name(), /* unique= */ true, /* approximate= */ true),
        row -> {
          List<String> index =
              unique.computeIfAbsent(row.getString("INDEX_NAME"), unused -> new ArrayList<>());
          index.add(row.getString("COLUMN_NAME"));
          if (row.getString("FILTER_CONDITION") != null) {
            index.add("WHERE " + row.getString("FILTER_CONDITION"));
          }
        });
    return new ArrayList<>(unique.values());
  }

  @Override
  public List<ForeignKey> foreignKeysFrom(Table child) throws SQLException {
    ObjectName name = child.name();
    return foreignKeys(metadataOn(name).getImportedKeys(null, name.schema(), name.name()));
  }

  @Override
  public List<ForeignKey> foreignKeysTo(Table parent) throws SQLException {
    ObjectName name = parent.name();
    return foreignKeys(metadataOn(name).getExportedKeys(null, name.schema(), name.name()));
  }

  private DatabaseMetaData metadataOn(ObjectName table) throws SQLException {
    watchRules(table);
    return dictionary.connection().getMetaData();
  }

  private static List<ForeignKey> foreignKeys(ResultSet result) throws SQLException {
    Map<List<Object>, ForeignKey> keys = new LinkedHashMap<>();
    Dictionary.forEach(
        result,
        row -> {
          ObjectName child =
              new ObjectName(row.getString("FKTABLE_SCHEM"), row.getString("FKTABLE_NAME"));
          ObjectName parent =
              new ObjectName(row.getString("PKTABLE_SCHEM"), row.getString("PKTABLE_NAME"));
          Set<ForeignKey.Trait> traits = traits(row);
          ForeignKey key =
              keys.computeIfAbsent(
                  Arrays.asList(child, row.getString("FK_NAME")),
                  unused ->
                      new ForeignKey(child, new ArrayList<>(), parent, new ArrayList<>(), traits));
          key.childColumns().add(row.getString("FKCOLUMN_NAME"));
          key.parentColumns().add(row.getString("PKCOLUMN_NAME"));
        });
    return new ArrayList<>(keys.values());
  }

  private static Set<ForeignKey.Trait> traits(ResultSet row) throws SQLException {
    Set<ForeignKey.Trait> traits = EnumSet.noneOf(ForeignKey.Trait.class);
    if (cascades(row.getInt("DELETE_RULE")) || cascades(row.getInt("UPDATE_RULE"))) {
      traits.add(ForeignKey.Trait.CASCADES);
    }
    if (row.getInt("DEFERRABILITY") == DatabaseMetaData.importedKeyInitiallyDeferred) {
      traits.add(ForeignKey.Trait.DEFERRED);
    }
    return traits;
  }

  private static boolean cascades(int rule) {
    return rule != DatabaseMetaData.importedKeyNoAction
        && rule != DatabaseMetaData.importedKeyRestrict;
  }

  /** These databases have no packages, so a name is NAME or SCHEMA.NAME. */
  @Override
  public List<Routine> routines(List<String> parts) throws SQLException {
    if (parts.size() > 2) {
      return Collections.emptyList();
    }
    String schema = parts.size() == 1 ? login().schema() : schema(parts.get(0));
    String found =
        Names.match(
            Names.typed(parts.get(parts.size() - 1)),
            new HashSet<>(routineNames(schema)),
            Function.identity());
    return found == null
        ? Collections.emptyList()
        : overloads(new ObjectName(schema, Names.parts(found).get(0)));
  }
}
