package io.sheaf.database.dialect.h2;

import io.sheaf.database.catalog.Login;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Trigger;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.dialect.StandardCatalogQueries;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** H2's dictionary. */
final class H2CatalogQueries extends StandardCatalogQueries {
  /**
   * H2 keeps no time of change. Its databases are small, so the stamp simply lists all their keys,
   * indexes and triggers in one text.
   */
  private static final String STAMP =
      "SELECT CONCAT('all ', LISTAGG(FACT) WITHIN GROUP (ORDER BY FACT)) FROM (SELECT CONCAT_WS('"
          + " ', CONSTRAINT_NAME, TABLE_NAME, COLUMN_NAME, ORDINAL_POSITION) FACT FROM"
          + " INFORMATION_SCHEMA.KEY_COLUMN_USAGE UNION ALL SELECT CONCAT_WS(' ', CONSTRAINT_NAME,"
          + " UNIQUE_CONSTRAINT_NAME, UPDATE_RULE, DELETE_RULE) FROM"
          + " INFORMATION_SCHEMA.REFERENTIAL_CONSTRAINTS UNION ALL SELECT CONCAT_WS(' ',"
          + " INDEX_NAME, TABLE_NAME, COLUMN_NAME, IS_UNIQUE) FROM INFORMATION_SCHEMA.INDEX_COLUMNS"
          + " UNION ALL SELECT CONCAT_WS(' ', TRIGGER_NAME, EVENT_OBJECT_TABLE) FROM"
          + " INFORMATION_SCHEMA.TRIGGERS UNION ALL SELECT CONCAT_WS(' ', SYNONYM_SCHEMA,"
          + " SYNONYM_NAME, SYNONYM_FOR_SCHEMA, SYNONYM_FOR) FROM INFORMATION_SCHEMA.SYNONYMS UNION"
          + " ALL SELECT CONCAT_WS(' ', SEQUENCE_SCHEMA, SEQUENCE_NAME) FROM"
          + " INFORMATION_SCHEMA.SEQUENCES)";

  private static final String COLUMNS_STAMP =
      " UNION ALL SELECT CONCAT_WS(' ', TABLE_SCHEMA, TABLE_NAME, ORDINAL_POSITION, COLUMN_NAME,"
          + " DATA_TYPE, CHARACTER_MAXIMUM_LENGTH, NUMERIC_PRECISION, NUMERIC_SCALE,"
          + " DATETIME_PRECISION, IS_NULLABLE, IDENTITY_GENERATION, IS_GENERATED, DEFAULT_ON_NULL,"
          + " DOMAIN_NAME, COLUMN_DEFAULT) FROM INFORMATION_SCHEMA.COLUMNS"
          + OF_TABLE;

  H2CatalogQueries(Connection connection, Dialect dialect) {
    super(connection, dialect);
  }

  @Override
  public List<String> tableNames(String schema, String pattern, Login login, int limit)
      throws SQLException {
    List<String> names = super.tableNames(schema, pattern, login, limit);
    names.addAll(
        texts(
            "SELECT SYNONYM_NAME FROM INFORMATION_SCHEMA.SYNONYMS WHERE SYNONYM_SCHEMA = ? AND"
                + " UPPER(SYNONYM_NAME) LIKE UPPER(?)",
            limit,
            schema,
            pattern));
    return names;
  }

  @Override
  public @Nullable ObjectName synonymTarget(ObjectName name) throws SQLException {
    return objectName(
        "SELECT SYNONYM_FOR_SCHEMA, SYNONYM_FOR FROM INFORMATION_SCHEMA.SYNONYMS WHERE"
            + " SYNONYM_SCHEMA = ? AND SYNONYM_NAME = ?",
        name.schema(),
        name.name());
  }

  @Override
  public Set<String> stamp(Set<ObjectName> names, Set<ObjectName> parents) throws SQLException {
    return new HashSet<>(
        texts(
            STAMP + String.join("", Collections.nCopies(names.size(), COLUMNS_STAMP)),
            parameters(names).toArray(new String[0])));
  }

  @Override
  protected List<Trigger> triggers(ObjectName table) throws SQLException {
    List<String> names =
        texts(
            "SELECT TRIGGER_NAME FROM INFORMATION_SCHEMA.TRIGGERS WHERE EVENT_OBJECT_SCHEMA = ? AND"
                + " EVENT_OBJECT_TABLE = ?",
            table.schema(),
            table.name());
    return Collections.nCopies(names.size(), Trigger.UNKNOWN);
  }

  @Override
  protected boolean hasDeferredConstraint(ObjectName table) {
    return false;
  }
}
