package io.sheaf.testing.oracle;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * ALL_OBJECTS. Its times have whole seconds, and a table's moves only with its columns and its own
 * constraints: Oracle does not promise that it moves with an index, a trigger or a child table. It
 * lacks other schemas' triggers, as it does for a user without the DEBUG privilege.
 */
final class DdlTimes {
  private record Version(int id, String definition, OffsetDateTime time) {}

  private static final String DEFINITIONS =
      """
      SELECT OWNER, OBJECT_NAME, OBJECT_TYPE, LISTAGG(PART) WITHIN GROUP (ORDER BY PART) FROM (
        SELECT OWNER, TABLE_NAME OBJECT_NAME, 'TABLE' OBJECT_TYPE,
          CONCAT(COLUMN_NAME, DATA_TYPE, DATA_SCALE, DATA_LENGTH, NULLABLE, DATA_DEFAULT) PART
          FROM DICTIONARY.ALL_TAB_COLS
        UNION ALL SELECT OWNER, TABLE_NAME, 'TABLE', CONSTRAINT_NAME FROM DICTIONARY.ALL_CONSTRAINTS
        UNION ALL SELECT OWNER, SYNONYM_NAME, 'SYNONYM', TABLE_OWNER || TABLE_NAME
          FROM DICTIONARY.ALL_SYNONYMS
        UNION ALL SELECT SEQUENCE_OWNER, SEQUENCE_NAME, 'SEQUENCE', '-' FROM DICTIONARY.ALL_SEQUENCES
        UNION ALL SELECT INDEX_OWNER, INDEX_NAME, 'INDEX', COLUMN_NAME FROM DICTIONARY.ALL_IND_COLUMNS
        UNION ALL SELECT OWNER, TRIGGER_NAME, 'TRIGGER', TRIGGER_BODY FROM DICTIONARY.ALL_TRIGGERS
          WHERE OWNER = USER)
      GROUP BY OWNER, OBJECT_NAME, OBJECT_TYPE
      """;

  /** A change stays recent until it is aged, however slowly a test runs. */
  private static final OffsetDateTime RECENT = OffsetDateTime.now().withNano(0).plusDays(1);

  private final Map<List<String>, Version> versions = new HashMap<>();

  /** When the changes that were last aged took place. */
  private OffsetDateTime past = OffsetDateTime.now().withNano(0).minusDays(1);

  /** Moves the recent changes into the past. The times of older ones stay, as Oracle's do. */
  void age() {
    past = past.plusSeconds(1);
    versions.replaceAll(
        (object, old) ->
            old.time().isAfter(past) ? new Version(old.id(), old.definition(), past) : old);
  }

  void fill(Connection h2) throws SQLException {
    try (Statement statement = h2.createStatement()) {
      statement.execute(
          "CREATE TABLE DICTIONARY.ALL_OBJECTS (OWNER VARCHAR, OBJECT_NAME VARCHAR, OBJECT_TYPE"
              + " VARCHAR, OBJECT_ID INT, LAST_DDL_TIME TIMESTAMP WITH TIME ZONE, SUBOBJECT_NAME"
              + " VARCHAR)");
      PreparedStatement insert =
          h2.prepareStatement("INSERT INTO DICTIONARY.ALL_OBJECTS VALUES (?, ?, ?, ?, ?, NULL)");
      for (ResultSet row = statement.executeQuery(DEFINITIONS); row.next(); ) {
        List<String> object = List.of(row.getString(1), row.getString(2), row.getString(3));
        Version version = versions.get(object);
        if (version == null || !Objects.equals(version.definition(), row.getString(4))) {
          version =
              new Version(
                  version == null ? versions.size() : version.id(), row.getString(4), RECENT);
          versions.put(object, version);
        }
        for (int i = 0; i < object.size(); i++) {
          insert.setString(i + 1, object.get(i));
        }
        insert.setInt(4, version.id());
        insert.setObject(5, version.time());
        insert.execute();
      }
    }
  }
}
