package io.sheaf.database.dialect.h2;

import io.sheaf.database.catalog.Dictionary;
import io.sheaf.database.catalog.Inspector;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Probe;
import io.sheaf.database.catalog.Routine;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.catalog.Trigger;
import io.sheaf.database.dialect.CompositeTypes;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.dialect.StandardCatalogQueries;
import io.sheaf.database.type.ColumnType;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** H2's dictionary. */
final class H2CatalogQueries extends StandardCatalogQueries {
  // H2 keeps no time of change, so the probes list the definitions themselves.
  private static final Probe COLUMNS =
      Probe.ofEach(
          "SELECT CONCAT_WS(' ', TABLE_SCHEMA, TABLE_NAME, ORDINAL_POSITION, COLUMN_NAME,"
              + " DATA_TYPE, CHARACTER_MAXIMUM_LENGTH, NUMERIC_PRECISION, NUMERIC_SCALE,"
              + " DATETIME_PRECISION, IS_NULLABLE, IDENTITY_GENERATION, IS_GENERATED,"
              + " DEFAULT_ON_NULL, DOMAIN_NAME, COLUMN_DEFAULT) FROM INFORMATION_SCHEMA.COLUMNS"
              + OF_TABLE);
  private static final Probe SYNONYM =
      Probe.ofEach(
          "SELECT CONCAT_WS(' ', SYNONYM_SCHEMA, SYNONYM_NAME, SYNONYM_FOR_SCHEMA, SYNONYM_FOR)"
              + " FROM INFORMATION_SCHEMA.SYNONYMS WHERE SYNONYM_SCHEMA = ? AND SYNONYM_NAME = ?");
  private static final Probe SEQUENCE =
      Probe.ofEach(
          "SELECT CONCAT_WS(' ', SEQUENCE_SCHEMA, SEQUENCE_NAME) FROM INFORMATION_SCHEMA.SEQUENCES"
              + " WHERE SEQUENCE_SCHEMA = ? AND SEQUENCE_NAME = ?");
  private static final Probe KEYS =
      Probe.ofEach(
          "SELECT CONCAT_WS(' ', TABLE_SCHEMA, TABLE_NAME, k.CONSTRAINT_NAME, COLUMN_NAME,"
              + " ORDINAL_POSITION, UNIQUE_CONSTRAINT_NAME, UPDATE_RULE, DELETE_RULE) FROM"
              + " INFORMATION_SCHEMA.KEY_COLUMN_USAGE k LEFT JOIN"
              + " INFORMATION_SCHEMA.REFERENTIAL_CONSTRAINTS r ON r.CONSTRAINT_SCHEMA ="
              + " k.CONSTRAINT_SCHEMA AND r.CONSTRAINT_NAME = k.CONSTRAINT_NAME"
              + OF_TABLE);
  private static final Probe CHILDREN =
      Probe.ofEach(
          "SELECT CONCAT_WS(' ', r.CONSTRAINT_SCHEMA, r.CONSTRAINT_NAME, UNIQUE_CONSTRAINT_NAME,"
              + " UPDATE_RULE, DELETE_RULE) FROM INFORMATION_SCHEMA.TABLE_CONSTRAINTS k JOIN"
              + " INFORMATION_SCHEMA.REFERENTIAL_CONSTRAINTS r ON r.UNIQUE_CONSTRAINT_SCHEMA ="
              + " k.CONSTRAINT_SCHEMA AND r.UNIQUE_CONSTRAINT_NAME = k.CONSTRAINT_NAME"
              + OF_TABLE);
  private static final Probe INDEXES =
      Probe.ofEach(
          "SELECT CONCAT_WS(' ', INDEX_NAME, TABLE_NAME, COLUMN_NAME, IS_UNIQUE) FROM"
              + " INFORMATION_SCHEMA.INDEX_COLUMNS"
              + OF_TABLE);
  private static final String OF_TRIGGERS =
      " FROM INFORMATION_SCHEMA.TRIGGERS WHERE EVENT_OBJECT_SCHEMA = ? AND EVENT_OBJECT_TABLE = ?";
  private static final Probe TRIGGERS =
      Probe.ofEach("SELECT CONCAT_WS(' ', TRIGGER_NAME, EVENT_OBJECT_TABLE)" + OF_TRIGGERS);

  /** They see other rows, as a trigger can. */
  private static final String DEFAULTS_WITH_QUERIES =
      " UNION ALL SELECT '(a query in a default)' FROM INFORMATION_SCHEMA.COLUMNS"
          + OF_TABLE
          + " AND COLUMN_DEFAULT LIKE '%(SELECT%'";

  private final H2Routines routines;

  H2CatalogQueries(Dictionary dictionary, Dialect dialect) {
    super(dictionary, dialect);
    routines = new H2Routines(dictionary, dialect);
  }

  @Override
  public List<String> tableNames(String schema, String pattern, int limit) throws SQLException {
    List<String> names = super.tableNames(schema, pattern, limit);
    names.addAll(
        dictionary.texts(
            "SELECT SYNONYM_NAME FROM INFORMATION_SCHEMA.SYNONYMS WHERE SYNONYM_SCHEMA = ? AND"
                + " UPPER(SYNONYM_NAME) LIKE UPPER(?)",
            limit,
            schema,
            pattern));
    return names;
  }

  @Override
  protected @Nullable ObjectName synonymTarget(ObjectName name) throws SQLException {
    return dictionary.objectName(
        "SELECT SYNONYM_FOR_SCHEMA, SYNONYM_FOR FROM INFORMATION_SCHEMA.SYNONYMS WHERE"
            + " SYNONYM_SCHEMA = ? AND SYNONYM_NAME = ?",
        name.schema(),
        name.name());
  }

  @Override
  public void watch(ObjectName name) throws SQLException {
    dictionary.watch(name, COLUMNS, SYNONYM, SEQUENCE);
  }

  @Override
  protected void watchRules(ObjectName table) throws SQLException {
    dictionary.watch(table, KEYS, CHILDREN, INDEXES, TRIGGERS);
  }

  @Override
  public ColumnType type(String typeName) {
    return H2Types.named(typeName, dialect);
  }

  @Override
  protected ColumnType compositeType(ObjectName table, String column, String typeName)
      throws SQLException {
    if (!typeName.equals("ARRAY")) {
      return CompositeTypes.unsupported(typeName);
    }
    // No probe shows the type of the elements.
    dictionary.distrust();
    try (PreparedStatement select =
        dictionary
            .connection()
            .prepareStatement("SELECT " + Names.quote(column) + " FROM " + table.sql())) {
      return type(select.getMetaData().getColumnTypeName(1));
    }
  }

  @Override
  public List<String> routineNames(String schema) throws SQLException {
    return routines.names(schema);
  }

  @Override
  protected List<Routine> overloads(ObjectName routine) throws SQLException {
    return routines.overloads(routine);
  }

  @Override
  protected List<Trigger> triggers(Table table) throws SQLException {
    watchRules(table.name());
    List<String> names =
        dictionary.texts(
            "SELECT TRIGGER_NAME" + OF_TRIGGERS + DEFAULTS_WITH_QUERIES,
            table.name().schema(),
            table.name().name(),
            table.name().schema(),
            table.name().name());
    return names.stream()
        .distinct()
        .map(name -> new Trigger(name, "", "", ""))
        .collect(Collectors.toList());
  }

  @Override
  protected boolean hasDeferredConstraintIn(String schema) {
    return false;
  }

  @Override
  protected boolean hasDeferredConstraint(Table table) {
    return false;
  }

  @Override
  public Inspector inspector() {
    return new H2Inspector(dictionary);
  }
}
