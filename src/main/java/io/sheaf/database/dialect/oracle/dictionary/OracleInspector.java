package io.sheaf.database.dialect.oracle.dictionary;

import io.sheaf.database.catalog.Dictionary;
import io.sheaf.database.catalog.Inspector;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Privilege;
import io.sheaf.database.catalog.Privilege.Use;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Judges by DBMS_SQL.PARSE. EXPLAIN PLAN would also want rights on the tables behind a view. */
final class OracleInspector extends Inspector {
  private static final String PARSE =
      "DECLARE t CLOB := ?; c INTEGER := DBMS_SQL.OPEN_CURSOR; BEGIN"
          + " DBMS_SQL.PARSE(c, t, DBMS_SQL.NATIVE); DBMS_SQL.CLOSE_CURSOR(c);"
          + " EXCEPTION WHEN OTHERS THEN"
          + " IF DBMS_SQL.IS_OPEN(c) THEN DBMS_SQL.CLOSE_CURSOR(c); END IF; RAISE; END;";

  /** Parsing DDL runs it, so only these are ever parsed. */
  private static final String[] PARSED_ONLY = {
    "SELECT", "WITH", "(", "INSERT", "UPDATE", "DELETE", "MERGE", "BEGIN", "DECLARE", "<"
  };

  /** Types that do not go together, which may be only because parameters have none yet. */
  private static final List<Integer> ABOUT_TYPES = Arrays.asList(932, 1790, 12704);

  private static final String TO_THIS_SESSION =
      " WHERE TABLE_SCHEMA = ? AND TABLE_NAME = ? AND PRIVILEGE = ? AND (GRANTEE IN (USER,"
          + " 'PUBLIC') OR GRANTEE IN (SELECT ROLE FROM SESSION_ROLES))";
  private static final String GRANTED =
      "SELECT 1 FROM SESSION_PRIVS WHERE PRIVILEGE = ? UNION ALL SELECT 1 FROM ALL_TAB_PRIVS"
          + TO_THIS_SESSION
          + " UNION ALL SELECT 1 FROM ALL_COL_PRIVS"
          + TO_THIS_SESSION;
  private static final int FIRST_WITH_SCHEMA_PRIVILEGES = 23;

  OracleInspector(Dictionary dictionary) {
    super(dictionary);
  }

  @Override
  public String characterSet() throws SQLException {
    return dictionary.texts("SELECT NLS_CHARSET_NAME(NLS_CHARSET_ID('CHAR_CS')) FROM dual").get(0);
  }

  @Override
  public Verdict judge(Candidate statement) throws SQLException {
    if (!statement.beginsWith(PARSED_ONLY)) {
      return Verdict.NOT_JUDGED;
    }
    String text = statement.withParameters(number -> ":B" + number);
    try (PreparedStatement parse = dictionary.connection().prepareStatement(PARSE)) {
      parse.setString(1, text);
      parse.execute();
    } catch (SQLException e) {
      boolean mayNotParse =
          String.valueOf(e.getMessage()).matches("(?s).*PLS-00201[^\\n]*DBMS_SQL.*");
      if (mayNotParse
          || (ABOUT_TYPES.contains(e.getErrorCode()) && !text.equals(statement.sql()))) {
        return Verdict.NOT_JUDGED;
      }
      throw e;
    }
    // Oracle resolves the names in a block with parameters only when it runs.
    return statement.beginsWith("BEGIN", "DECLARE", "<") && !text.equals(statement.sql())
        ? Verdict.SYNTAX_ACCEPTED
        : Verdict.ACCEPTED;
  }

  @Override
  public List<Privilege> privileges(Use use, ObjectName object, String user) throws SQLException {
    String action = use == Use.LOCK_ROWS || use == Use.NEXT_VALUE ? "SELECT" : use.name();
    String kind = use == Use.NEXT_VALUE ? "SEQUENCE" : use == Use.EXECUTE ? "PROCEDURE" : "TABLE";
    boolean held =
        object.schema().equals(user)
            || isGranted(action, kind, object)
            || (use == Use.SELECT && isGranted("READ", kind, object));
    return Collections.singletonList(new Privilege(action, object.sql(), held));
  }

  private boolean isGranted(String action, String kind, ObjectName object) throws SQLException {
    String onAny = action + " ANY " + kind;
    String schema = object.schema();
    String name = object.name();
    if (!dictionary.texts(GRANTED, onAny, schema, name, action, schema, name, action).isEmpty()) {
      return true;
    }
    int version = dictionary.connection().getMetaData().getDatabaseMajorVersion();
    return version >= FIRST_WITH_SCHEMA_PRIVILEGES
        && !dictionary
            .texts(
                "SELECT 1 FROM SESSION_SCHEMA_PRIVS WHERE PRIVILEGE = ? AND SCHEMA = ?",
                onAny,
                schema)
            .isEmpty();
  }

  /** The driver's own description of indexes can gather statistics. */
  @Override
  public List<String> indexedColumns(ObjectName table) throws SQLException {
    return dictionary.texts(
        "SELECT COLUMN_NAME FROM ALL_IND_COLUMNS"
            + " WHERE TABLE_OWNER = ? AND TABLE_NAME = ? AND COLUMN_POSITION = 1",
        table.schema(),
        table.name());
  }
}
