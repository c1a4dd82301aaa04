package io.sheaf.database.dialect.oracle;

import io.sheaf.database.catalog.CatalogQueries;
import io.sheaf.database.catalog.Constraints;
import io.sheaf.database.catalog.ForeignKey;
import io.sheaf.database.catalog.Login;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.type.ColumnType;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads Oracle's dictionary views. The driver's own metadata misses identities and triggers, and
 * takes a round trip for every column.
 */
final class OracleCatalogQueries extends CatalogQueries {
  static final String OF_TABLE = " WHERE OWNER = ? AND TABLE_NAME = ?";

  /** This view builds the tree of all synonyms first, so it is the last resort. */
  private static final String SYNONYMS = " FROM ALL_SYNONYMS WHERE OWNER = ? AND DB_LINK IS NULL";

  private static final String OWN_SYNONYMS =
      " FROM USER_SYNONYMS WHERE USER = ? AND DB_LINK IS NULL";

  /** The time has whole seconds, so a second change could share it with a very recent one. */
  private static final String LAST_CHANGE =
      "SELECT CASE WHEN o.LAST_DDL_TIME < SYSDATE - INTERVAL '2' SECOND THEN o.OBJECT_ID ||"
          + " TO_CHAR(o.LAST_DDL_TIME, '/YYYYMMDDHH24MISS')";

  /**
   * Oracle does not promise that a table's time moves with its triggers, indexes and children. A
   * subquery finds each by name, where an outer join might read all of ALL_OBJECTS. That view lacks
   * another schema's triggers unless the user may debug them. Their time is then NULL, and the
   * catalog is not kept.
   */
  private static final List<String> STAMPS =
      Arrays.asList(
          LAST_CHANGE
              + " END FROM ALL_OBJECTS o WHERE o.SUBOBJECT_NAME IS NULL AND (o.OWNER,"
              + " o.OBJECT_NAME)",
          "SELECT ("
              + LAST_CHANGE
              + " || t.STATUS END FROM ALL_OBJECTS o WHERE o.OWNER = t.OWNER AND o.OBJECT_NAME ="
              + " t.TRIGGER_NAME AND o.OBJECT_TYPE = 'TRIGGER') FROM ALL_TRIGGERS t WHERE"
              + " (t.TABLE_OWNER, t.TABLE_NAME)",
          "SELECT ("
              + LAST_CHANGE
              + " END FROM ALL_OBJECTS o WHERE o.OWNER = i.OWNER AND o.OBJECT_NAME = i.INDEX_NAME"
              + " AND o.OBJECT_TYPE = 'INDEX') FROM ALL_INDEXES i WHERE i.UNIQUENESS = 'UNIQUE' AND"
              + " (i.TABLE_OWNER, i.TABLE_NAME)");

  private static final String CHILDREN_STAMP =
      "SELECT c.OWNER || ' ' || c.TABLE_NAME || ' ' || cc.COLUMN_NAME || ' ' || p.CONSTRAINT_NAME"
          + " || ' ' || c.DELETE_RULE || c.DEFERRED FROM ALL_CONSTRAINTS p JOIN ALL_CONSTRAINTS c"
          + " ON c.R_OWNER = p.OWNER AND c.R_CONSTRAINT_NAME = p.CONSTRAINT_NAME JOIN"
          + " ALL_CONS_COLUMNS cc ON cc.OWNER = c.OWNER AND cc.CONSTRAINT_NAME = c.CONSTRAINT_NAME"
          + " WHERE c.CONSTRAINT_TYPE = 'R' AND p.CONSTRAINT_TYPE IN ('P', 'U') AND (p.OWNER,"
          + " p.TABLE_NAME)";

  private final Dialect dialect;

  OracleCatalogQueries(Connection connection, Dialect dialect) {
    super(connection);
    this.dialect = dialect;
  }

  @Override
  public Login login() throws SQLException {
    List<Login> login = new ArrayList<>();
    query(
        "SELECT USER, SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), "
            + "NLS_CHARSET_ID('CHAR_CS'), NLS_CHARSET_NAME(NLS_CHARSET_ID('CHAR_CS')) FROM dual",
        row ->
            login.add(
                new Login(
                    row.getString(1),
                    row.getString(2),
                    OracleCharacterSets.of(row.getInt(3), row.getString(4)))));
    return login.get(0);
  }

  @Override
  public List<String> schemas() throws SQLException {
    return texts("SELECT USERNAME FROM ALL_USERS");
  }

  @Override
  public List<String> tableNames(String schema, String pattern, Login login, int limit)
      throws SQLException {
    return texts(
        "SELECT TABLE_NAME FROM ALL_TABLES WHERE OWNER = ? AND UPPER(TABLE_NAME) LIKE UPPER(?) AND"
            + " DROPPED = 'NO' UNION SELECT VIEW_NAME FROM ALL_VIEWS WHERE OWNER = ? AND"
            + " UPPER(VIEW_NAME) LIKE UPPER(?) UNION SELECT SYNONYM_NAME"
            + (schema.equals(login.user()) ? OWN_SYNONYMS : SYNONYMS)
            + " AND UPPER(SYNONYM_NAME) LIKE UPPER(?)",
        limit,
        schema,
        pattern,
        schema,
        pattern,
        schema,
        pattern);
  }

  @Override
  protected String sequencesOfSchema() {
    return "SELECT SEQUENCE_NAME FROM ALL_SEQUENCES WHERE SEQUENCE_OWNER = ?";
  }

  @Override
  public @Nullable ObjectName synonymTarget(ObjectName name) throws SQLException {
    return target(SYNONYMS, name);
  }

  @Override
  public @Nullable ObjectName ownSynonymTarget(ObjectName name) throws SQLException {
    return target(OWN_SYNONYMS, name);
  }

  private @Nullable ObjectName target(String synonyms, ObjectName name) throws SQLException {
    return objectName(
        "SELECT TABLE_OWNER, TABLE_NAME" + synonyms + " AND SYNONYM_NAME = ?",
        name.schema(),
        name.name());
  }

  @Override
  public @Nullable ObjectName editioningViewOf(ObjectName table) throws SQLException {
    return objectName(
        "SELECT OWNER, VIEW_NAME FROM ALL_EDITIONING_VIEWS" + OF_TABLE,
        table.schema(),
        table.name());
  }

  @Override
  public String publicSchema() {
    return "PUBLIC";
  }

  @Override
  public @Nullable Table table(ObjectName name) throws SQLException {
    return new OracleTables(this, dialect).read(name);
  }

  @Override
  public Constraints constraints(Table table, Login login) throws SQLException {
    OracleConstraints constraints = new OracleConstraints(this);
    List<String> primaryKey = new ArrayList<>();
    Set<List<String>> unique = constraints.uniqueKeys(table.name(), primaryKey);
    return constraints.of(table, keyOf(table, primaryKey, unique), unique, login);
  }

  @Override
  protected List<String> requiredColumns(ObjectName table) throws SQLException {
    return texts(
        "SELECT COLUMN_NAME FROM ALL_TAB_COLS"
            + OF_TABLE
            + " AND NULLABLE = 'N' AND VIRTUAL_COLUMN = 'NO'",
        table.schema(),
        table.name());
  }

  @Override
  public List<ForeignKey> foreignKeysTo(ObjectName parent) throws SQLException {
    return new OracleConstraints(this).foreignKeysTo(parent);
  }

  @Override
  public Set<String> stamp(Set<ObjectName> names, Set<ObjectName> parents) throws SQLException {
    List<String> queries = new ArrayList<>();
    List<String> parameters = new ArrayList<>();
    for (String query : names.isEmpty() ? Collections.<String>emptyList() : STAMPS) {
      queries.add(query + " IN (" + pairs(names) + ")");
      parameters.addAll(parameters(names));
    }
    if (!parents.isEmpty()) {
      queries.add(CHILDREN_STAMP + " IN (" + pairs(parents) + ")");
      parameters.addAll(parameters(parents));
    }
    return new HashSet<>(
        texts(String.join(" UNION ALL ", queries), parameters.toArray(new String[0])));
  }

  @Override
  public ColumnType type(String typeName) throws SQLException {
    return dialect.compositeTypes(connection).named(typeName);
  }
}
