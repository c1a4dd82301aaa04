package io.sheaf.database.dialect.oracle.dictionary;

import io.sheaf.database.catalog.CatalogQueries;
import io.sheaf.database.catalog.Dictionary;
import io.sheaf.database.catalog.ForeignKey;
import io.sheaf.database.catalog.Inspector;
import io.sheaf.database.catalog.Login;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Routine;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.catalog.Trigger;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.type.ColumnType;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads Oracle's dictionary views. The driver's own metadata misses identities and triggers, and
 * takes a round trip for every column.
 */
public final class OracleCatalogQueries extends CatalogQueries {
  static final String OF_TABLE = " WHERE OWNER = ? AND TABLE_NAME = ?";

  /** This view builds the tree of all synonyms first, so it is the last resort. */
  private static final String SYNONYMS = " FROM ALL_SYNONYMS WHERE OWNER = ?";

  private static final String OWN_SYNONYMS = " FROM USER_SYNONYMS WHERE USER = ?";

  private final OracleTypes types;
  private final OracleTables tables;
  private final OracleKeys keys;
  private final OracleTriggers triggers;
  private final OracleRoutines routines;

  public OracleCatalogQueries(Dictionary dictionary, Dialect dialect) {
    super(dictionary);
    TypeViews typeViews = new TypeViews(this);
    types = new OracleTypes(typeViews, dialect);
    tables = new OracleTables(dictionary, types, dialect);
    keys = new OracleKeys(dictionary);
    triggers = new OracleTriggers(this);
    routines = new OracleRoutines(this, typeViews, dialect);
  }

  @Override
  public void watch(ObjectName name) throws SQLException {
    dictionary.watch(name, OracleProbes.OBJECT);
  }

  @Override
  protected Login readLogin() throws SQLException {
    return dictionary
        .list(
            "SELECT USER, SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA'), NLS_CHARSET_ID('CHAR_CS'),"
                + " NLS_CHARSET_NAME(NLS_CHARSET_ID('CHAR_CS')) FROM dual",
            row ->
                new Login(
                    row.getString(1),
                    row.getString(2),
                    OracleCharacterSets.of(row.getInt(3), row.getString(4))))
        .get(0);
  }

  @Override
  public List<String> schemas() throws SQLException {
    return dictionary.texts("SELECT USERNAME FROM ALL_USERS");
  }

  @Override
  public List<String> tableNames(String schema, String pattern, int limit) throws SQLException {
    return dictionary.texts(
        "SELECT TABLE_NAME FROM ALL_TABLES WHERE OWNER = ? AND UPPER(TABLE_NAME) LIKE UPPER(?) AND"
            + " DROPPED = 'NO' UNION SELECT VIEW_NAME FROM ALL_VIEWS WHERE OWNER = ? AND"
            + " UPPER(VIEW_NAME) LIKE UPPER(?) UNION SELECT SYNONYM_NAME"
            + synonymsOf(schema)
            + " AND DB_LINK IS NULL AND UPPER(SYNONYM_NAME) LIKE UPPER(?)",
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
  protected @Nullable ObjectName synonymTarget(ObjectName name) throws SQLException {
    // With its link, the name of another database's object is that of none here.
    return dictionary.objectName(
        "SELECT TABLE_OWNER, CASE WHEN DB_LINK IS NULL THEN TABLE_NAME ELSE TABLE_NAME || '@' ||"
            + " DB_LINK END"
            + synonymsOf(name.schema())
            + " AND SYNONYM_NAME = ?",
        name.schema(),
        name.name());
  }

  private String synonymsOf(String schema) throws SQLException {
    return schema.equals(login().user()) ? OWN_SYNONYMS : SYNONYMS;
  }

  @Override
  public @Nullable ObjectName editioningViewOf(ObjectName table) throws SQLException {
    return dictionary.objectName(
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
    return tables.read(name);
  }

  @Override
  public ColumnType type(String typeName) throws SQLException {
    return types.named(typeName);
  }

  @Override
  protected List<String> primaryKey(Table table) throws SQLException {
    return keys.primaryKey(table);
  }

  @Override
  protected Collection<List<String>> uniqueKeys(Table table) throws SQLException {
    return keys.uniqueKeys(table);
  }

  @Override
  protected List<String> requiredColumns(Table table) throws SQLException {
    return keys.requiredColumns(table);
  }

  @Override
  public List<ForeignKey> foreignKeysFrom(Table child) throws SQLException {
    return keys.foreignKeysFrom(child);
  }

  @Override
  public List<ForeignKey> foreignKeysTo(Table parent) throws SQLException {
    return keys.foreignKeysTo(parent.name());
  }

  @Override
  protected boolean hasDeferredConstraintIn(String schema) throws SQLException {
    return !dictionary
        .texts(
            "SELECT CONSTRAINT_NAME FROM ALL_CONSTRAINTS WHERE OWNER = ? AND DEFERRED = 'DEFERRED'"
                + " AND STATUS = 'ENABLED'",
            1,
            schema)
        .isEmpty();
  }

  @Override
  protected boolean hasDeferredConstraint(Table table) throws SQLException {
    return keys.hasDeferred(table.name());
  }

  @Override
  protected List<Trigger> triggers(Table table) throws SQLException {
    return triggers.of(table);
  }

  @Override
  public List<String> routineNames(String schema) throws SQLException {
    return routines.names(schema);
  }

  @Override
  public List<Routine> routines(List<String> parts) throws SQLException {
    return routines.find(parts);
  }

  @Override
  public Inspector inspector() {
    return new OracleInspector(dictionary);
  }
}
