package io.sheaf.testing.oracle;

import io.sheaf.database.catalog.ObjectName;
import io.sheaf.testing.ConnectionSource;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Oracle's dictionary views, as tables filled from H2's own catalog when first needed after a
 * change. They have only columns that Oracle's have.
 */
final class DictionaryViews {
  /** A column as the dictionary describes it. */
  record Described(String table, String name, String type, int length, boolean alwaysGenerated) {}

  private static final String SCRIPT =
      """
      DROP SCHEMA IF EXISTS DICTIONARY CASCADE;
      CREATE SCHEMA DICTIONARY;
      SET SCHEMA INFORMATION_SCHEMA;
      CREATE TABLE DICTIONARY.ALL_USERS AS SELECT SCHEMA_NAME USERNAME FROM SCHEMATA
        WHERE SCHEMA_NAME NOT IN ('PUBLIC', 'INFORMATION_SCHEMA', 'DICTIONARY', 'DOMAINS');
      CREATE TABLE DICTIONARY.ALL_TABLES AS SELECT TABLE_SCHEMA OWNER, TABLE_NAME, 'NO' DROPPED,
        CASE TABLE_TYPE WHEN 'GLOBAL TEMPORARY' THEN
          COALESCE(REMARKS, 'SYS$SESSION') END DURATION
        FROM TABLES WHERE TABLE_TYPE IN ('BASE TABLE', 'GLOBAL TEMPORARY')
        AND TABLE_SCHEMA NOT IN ('INFORMATION_SCHEMA', 'DICTIONARY');
      CREATE TABLE DICTIONARY.ALL_ALL_TABLES AS SELECT * FROM DICTIONARY.ALL_TABLES;
      CREATE TABLE DICTIONARY.ALL_VIEWS AS SELECT TABLE_SCHEMA OWNER, TABLE_NAME VIEW_NAME
        FROM VIEWS WHERE TABLE_SCHEMA <> 'INFORMATION_SCHEMA';
      CREATE TABLE DICTIONARY.ALL_SYNONYMS AS SELECT SYNONYM_SCHEMA OWNER, SYNONYM_NAME,
        SYNONYM_FOR_SCHEMA TABLE_OWNER, SYNONYM_FOR TABLE_NAME, CAST(NULL AS VARCHAR) DB_LINK
        FROM SYNONYMS;
      CREATE TABLE DICTIONARY.USER_SYNONYMS AS SELECT SYNONYM_NAME, TABLE_OWNER, TABLE_NAME, DB_LINK
        FROM DICTIONARY.ALL_SYNONYMS WHERE OWNER = USER;
      CREATE TABLE DICTIONARY.ALL_EDITIONING_VIEWS (OWNER VARCHAR, VIEW_NAME VARCHAR,
        TABLE_NAME VARCHAR);
      CREATE TABLE DICTIONARY.ALL_EDITIONING_VIEW_COLS (OWNER VARCHAR, VIEW_NAME VARCHAR,
        VIEW_COLUMN_ID INT, VIEW_COLUMN_NAME VARCHAR, TABLE_COLUMN_NAME VARCHAR);
      CREATE TABLE DICTIONARY.ALL_TAB_PRIVS AS SELECT DISTINCT TABLE_SCHEMA, TABLE_NAME,
        TABLE_SCHEMA GRANTOR, 'LOADERS' GRANTEE, PRIVILEGE
        FROM (SELECT TABLE_SCHEMA, TABLE_NAME FROM COLUMNS
            UNION SELECT SEQUENCE_SCHEMA, SEQUENCE_NAME FROM SEQUENCES),
          (VALUES 'SELECT', 'INSERT', 'UPDATE', 'DELETE') p (PRIVILEGE)
        WHERE TABLE_SCHEMA NOT IN (USER, 'INFORMATION_SCHEMA');
      CREATE TABLE DICTIONARY.ALL_COL_PRIVS (TABLE_SCHEMA VARCHAR, TABLE_NAME VARCHAR,
        GRANTEE VARCHAR, PRIVILEGE VARCHAR);
      CREATE TABLE DICTIONARY.SESSION_ROLES AS SELECT 'LOADERS' ROLE;
      CREATE TABLE DICTIONARY.SESSION_PRIVS (PRIVILEGE VARCHAR);
      CREATE TABLE DICTIONARY.ALL_SEQUENCES AS SELECT SEQUENCE_SCHEMA SEQUENCE_OWNER, SEQUENCE_NAME
        FROM SEQUENCES;
      CREATE TABLE DICTIONARY.ALL_TAB_COLS AS SELECT c.*, LENGTH(DATA_DEFAULT) DEFAULT_LENGTH FROM (
        SELECT TABLE_SCHEMA OWNER, TABLE_NAME, COLUMN_NAME, ORDINAL_POSITION INTERNAL_COLUMN_ID,
          CASE
            WHEN DOMAIN_NAME LIKE 'TIMESTAMP%' THEN 'TIMESTAMP(6) WITH LOCAL TIME ZONE'
            WHEN DOMAIN_NAME IS NOT NULL THEN REGEXP_REPLACE(DOMAIN_NAME, '[(].*', '')
            ELSE CASE DATA_TYPE
              WHEN 'NUMERIC', 'DECFLOAT', 'INTEGER', 'BIGINT', 'SMALLINT' THEN 'NUMBER'
              WHEN 'REAL' THEN 'BINARY_FLOAT'
              WHEN 'DOUBLE PRECISION' THEN 'BINARY_DOUBLE'
              WHEN 'CHARACTER' THEN 'CHAR'
              WHEN 'CHARACTER VARYING' THEN 'VARCHAR2'
              WHEN 'CHARACTER LARGE OBJECT' THEN 'CLOB'
              WHEN 'BINARY VARYING' THEN 'RAW'
              WHEN 'BINARY LARGE OBJECT' THEN 'BLOB'
              WHEN 'INTERVAL' THEN CASE INTERVAL_TYPE WHEN 'YEAR TO MONTH'
                THEN 'INTERVAL YEAR(2) TO MONTH' ELSE 'INTERVAL DAY(2) TO SECOND(6)' END
              WHEN 'TIMESTAMP' THEN
                CASE DATETIME_PRECISION WHEN 0 THEN 'DATE'
                  ELSE 'TIMESTAMP(' || DATETIME_PRECISION || ')' END
              WHEN 'TIMESTAMP WITH TIME ZONE' THEN
                'TIMESTAMP(' || DATETIME_PRECISION || ') WITH TIME ZONE'
              ELSE DATA_TYPE END
          END DATA_TYPE,
          NULLIF(DOMAIN_SCHEMA, 'DOMAINS') DATA_TYPE_OWNER, CAST(NULL AS VARCHAR) DATA_TYPE_MOD,
          CASE WHEN DOMAIN_NAME LIKE 'FLOAT%' THEN 126 WHEN DATA_TYPE = 'NUMERIC'
            THEN NUMERIC_PRECISION END DATA_PRECISION,
          COALESCE(NUMERIC_SCALE, NULLIF(DATETIME_PRECISION, 0)) DATA_SCALE,
          CASE WHEN DATA_TYPE IN ('CHARACTER', 'CHARACTER VARYING')
            THEN CHARACTER_MAXIMUM_LENGTH ELSE 0 END CHAR_LENGTH,
          LEAST(COALESCE(CHARACTER_MAXIMUM_LENGTH, 22), 4000) DATA_LENGTH,
          IS_IDENTITY IDENTITY_COLUMN, 'YES' USER_GENERATED, 'NO' HIDDEN_COLUMN, LEFT(IS_NULLABLE, 1) NULLABLE,
        CASE WHEN DEFAULT_ON_NULL THEN 'YES' ELSE 'NO' END DEFAULT_ON_NULL,
          CASE IS_GENERATED WHEN 'ALWAYS' THEN 'YES' ELSE 'NO' END VIRTUAL_COLUMN,
          CASE IS_IDENTITY WHEN 'YES' THEN '"' || TABLE_SCHEMA || '"."ISEQ$$_73001".nextval'
            ELSE REGEXP_REPLACE(COALESCE(COLUMN_DEFAULT, GENERATION_EXPRESSION),
              'NEXT VALUE FOR (.*)', '\\1."NEXTVAL"') END DATA_DEFAULT
        FROM COLUMNS WHERE TABLE_SCHEMA NOT IN ('INFORMATION_SCHEMA', 'DICTIONARY')) c;
      CREATE TABLE DICTIONARY.ALL_TAB_IDENTITY_COLS AS SELECT TABLE_SCHEMA OWNER, TABLE_NAME,
        COLUMN_NAME, IDENTITY_GENERATION GENERATION_TYPE FROM COLUMNS WHERE IS_IDENTITY = 'YES';
      CREATE TABLE DICTIONARY.ALL_CONSTRAINTS AS SELECT c.CONSTRAINT_SCHEMA OWNER,
        c.CONSTRAINT_NAME, TABLE_NAME, 'ENABLED' STATUS, 'IMMEDIATE' DEFERRED,
        CASE CONSTRAINT_TYPE WHEN 'FOREIGN KEY' THEN 'R' ELSE LEFT(CONSTRAINT_TYPE, 1) END
          CONSTRAINT_TYPE,
        UNIQUE_CONSTRAINT_SCHEMA R_OWNER, UNIQUE_CONSTRAINT_NAME R_CONSTRAINT_NAME,
        REPLACE(DELETE_RULE, 'RESTRICT', 'NO ACTION') DELETE_RULE
        FROM TABLE_CONSTRAINTS c LEFT JOIN REFERENTIAL_CONSTRAINTS r
        ON r.CONSTRAINT_SCHEMA = c.CONSTRAINT_SCHEMA AND r.CONSTRAINT_NAME = c.CONSTRAINT_NAME;
      CREATE TABLE DICTIONARY.ALL_CONS_COLUMNS AS SELECT CONSTRAINT_SCHEMA OWNER, CONSTRAINT_NAME,
        TABLE_NAME, COLUMN_NAME, COALESCE(POSITION_IN_UNIQUE_CONSTRAINT, ORDINAL_POSITION) POSITION
        FROM KEY_COLUMN_USAGE;
      CREATE TABLE DICTIONARY.ALL_INDEXES AS SELECT INDEX_SCHEMA OWNER, INDEX_NAME,
        TABLE_SCHEMA TABLE_OWNER, TABLE_NAME,
        CASE INDEX_TYPE_NAME WHEN 'INDEX' THEN 'NONUNIQUE' ELSE 'UNIQUE' END UNIQUENESS
        FROM INDEXES;
      CREATE TABLE DICTIONARY.ALL_IND_COLUMNS AS SELECT INDEX_SCHEMA INDEX_OWNER, INDEX_NAME,
        TABLE_SCHEMA TABLE_OWNER, TABLE_NAME, COLUMN_NAME, ORDINAL_POSITION COLUMN_POSITION
        FROM INDEX_COLUMNS;
      CREATE TABLE DICTIONARY.ALL_TRIGGERS AS SELECT DISTINCT TRIGGER_SCHEMA OWNER, TRIGGER_NAME,
        EVENT_OBJECT_SCHEMA TABLE_OWNER, EVENT_OBJECT_TABLE TABLE_NAME, 'ENABLED' STATUS,
        SUBSTRING(REMARKS, 1, LOCATE(CHAR(10), REMARKS) - 1) DESCRIPTION,
        SUBSTRING(REMARKS, LOCATE(CHAR(10), REMARKS) + 1) TRIGGER_BODY FROM TRIGGERS;
      """;

  private static final String COLUMNS =
      """
      SELECT c.TABLE_NAME, c.COLUMN_NAME, DATA_TYPE, CHAR_LENGTH, GENERATION_TYPE = 'ALWAYS'
      FROM DICTIONARY.ALL_TAB_COLS c LEFT JOIN DICTIONARY.ALL_TAB_IDENTITY_COLS i
      ON i.OWNER = c.OWNER AND i.TABLE_NAME = c.TABLE_NAME AND i.COLUMN_NAME = c.COLUMN_NAME
      """;

  private final ConnectionSource h2;
  private final Indirections indirections = new Indirections();
  private final DdlTimes times = new DdlTimes();
  private final List<List<String>> revoked = new ArrayList<>();
  private final List<String> remoteSynonyms = new ArrayList<>();
  private boolean grantsObjects = true;
  private List<Described> columns;

  DictionaryViews(ConnectionSource h2) {
    this.h2 = h2;
  }

  synchronized void markStale() {
    columns = null;
  }

  Indirections indirections() {
    return indirections;
  }

  synchronized void revokeObjectGrants() {
    grantsObjects = false;
    markStale();
  }

  synchronized void revoke(String privilege, String table) {
    revoked.add(List.of(privilege, table));
    markStale();
  }

  /** Whether a statement begins with a privilege that was revoked on a table that it names. */
  synchronized boolean isRevoked(String sql) {
    return revoked.stream()
        .anyMatch(each -> sql.startsWith(each.get(0)) && sql.contains(each.get(1)));
  }

  synchronized void addRemoteSynonym(String name) {
    remoteSynonyms.add(name);
    markStale();
  }

  synchronized void age() throws SQLException {
    refresh();
    times.age();
    markStale();
  }

  private void addEditioningViews(Statement h2) throws SQLException {
    for (Indirections.EditioningView view : indirections.views()) {
      String row = "'%s', '%s'".formatted(view.owner(), view.name());
      h2.execute(
          "INSERT INTO DICTIONARY.ALL_EDITIONING_VIEWS VALUES (%s, '%s')"
              .formatted(row, view.table()));
      int position = 0;
      for (Map.Entry<String, String> column : view.columns().entrySet()) {
        h2.execute(
            "INSERT INTO DICTIONARY.ALL_EDITIONING_VIEW_COLS VALUES (%s, %d, '%s', '%s')"
                .formatted(row, ++position, column.getKey(), column.getValue()));
      }
    }
    for (Map.Entry<ObjectName, String> trigger : indirections.viewsOfTriggers().entrySet()) {
      h2.execute(
          "UPDATE DICTIONARY.ALL_TRIGGERS SET TABLE_NAME = '%s' WHERE OWNER = '%s' AND TRIGGER_NAME = '%s'"
              .formatted(trigger.getValue(), trigger.getKey().schema(), trigger.getKey().name()));
    }
  }

  /** Brings the views up to date, and gives the columns of all tables. */
  synchronized List<Described> refresh() throws SQLException {
    if (columns == null) {
      List<Described> found = new ArrayList<>();
      try (Connection connection = h2.connect();
          Statement statement = connection.createStatement()) {
        statement.execute(SCRIPT);
        statement.execute(ObjectTypeDdl.DICTIONARY);
        addEditioningViews(statement);
        for (String name : remoteSynonyms) {
          statement.execute(
              "INSERT INTO DICTIONARY.USER_SYNONYMS VALUES ('%1$s', NULL, '%1$s', 'REMOTE')"
                  .formatted(name));
        }
        for (List<String> each : revoked) {
          statement.execute(
              "DELETE FROM DICTIONARY.ALL_TAB_PRIVS WHERE PRIVILEGE = '%s' AND TABLE_NAME = '%s'"
                  .formatted(each.toArray()));
        }
        if (!grantsObjects) {
          statement.execute(
              "DELETE FROM DICTIONARY.ALL_TAB_PRIVS; DELETE FROM DICTIONARY.ALL_TRIGGERS WHERE"
                  + " TABLE_OWNER <> USER");
        }
        times.fill(connection);
        ResultSet row = statement.executeQuery(COLUMNS);
        while (row.next()) {
          found.add(
              new Described(
                  row.getString(1),
                  row.getString(2),
                  row.getString(3),
                  row.getInt(4),
                  row.getBoolean(5)));
        }
      }
      columns = found;
    }
    return columns;
  }
}
