package io.sheaf.database.dialect.postgres;

import io.sheaf.database.catalog.Dictionary;
import io.sheaf.database.catalog.Inspector;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Privilege;
import io.sheaf.database.catalog.Privilege.Use;
import io.sheaf.database.dialect.Dialect;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Judges by EXPLAIN, which also checks the rights on tables. */
final class PostgresInspector extends Inspector {
  private static final String[] EXPLAINED = {
    "SELECT", "WITH", "(", "INSERT", "UPDATE", "DELETE", "MERGE"
  };

  /** A function or a value's type cannot be chosen, where NULL stands for the parameters. */
  private static final List<String> ABOUT_TYPES = Arrays.asList("42725", "42P18", "42804");

  private static final String OF_RELATION =
      " FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace"
          + " WHERE n.nspname = ? AND c.relname = ?";

  PostgresInspector(Dictionary dictionary) {
    super(dictionary);
  }

  @Override
  public String characterSet() throws SQLException {
    return dictionary
        .texts("SELECT setting FROM pg_settings WHERE name = 'server_encoding'")
        .get(0);
  }

  @Override
  public Verdict judge(Candidate statement) throws SQLException {
    // What follows a semicolon would run.
    if (!statement.beginsWith(EXPLAINED) || statement.sql().contains(";")) {
      return Verdict.NOT_JUDGED;
    }
    String text = statement.withParameters(number -> "NULL");
    // Planning calls functions that claim to change nothing.
    Dialect.execute(dictionary.connection(), "SET TRANSACTION READ ONLY");
    try {
      Dialect.execute(dictionary.connection(), "EXPLAIN (ANALYZE FALSE) " + text);
      return Verdict.ACCEPTED;
    } catch (SQLException e) {
      if (ABOUT_TYPES.contains(e.getSQLState()) && !text.equals(statement.sql())) {
        return Verdict.NOT_JUDGED;
      }
      // The position would count EXPLAIN too.
      throw new SQLException(
          String.valueOf(e.getMessage()).replaceAll("\\s+Position: \\d+", ""), e.getSQLState(), e);
    }
  }

  @Override
  public List<Privilege> privileges(Use use, ObjectName object, String user) throws SQLException {
    List<Privilege> needed = new ArrayList<>();
    if (use == Use.EXECUTE) {
      boolean held =
          !dictionary
              .texts(
                  "SELECT 1 FROM pg_proc p JOIN pg_namespace n ON n.oid = p.pronamespace WHERE"
                      + " n.nspname = ? AND p.proname = ? AND has_function_privilege(p.oid,"
                      + " 'EXECUTE')",
                  object.schema(),
                  object.name())
              .isEmpty();
      needed.add(new Privilege("EXECUTE", "ROUTINE " + object.sql(), held));
    } else if (use == Use.NEXT_VALUE) {
      needed.add(onSequence(object));
    } else {
      String action = use == Use.LOCK_ROWS ? "UPDATE" : use.name();
      String test = use == Use.DELETE ? "has_table_privilege" : "has_any_column_privilege";
      needed.add(new Privilege(action, object.sql(), holds(test, action, object)));
    }
    if (use == Use.INSERT) {
      for (ObjectName sequence : sequencesOfDefaults(object)) {
        needed.add(onSequence(sequence));
      }
    }
    return needed;
  }

  private Privilege onSequence(ObjectName sequence) throws SQLException {
    return new Privilege(
        "USAGE",
        "SEQUENCE " + sequence.sql(),
        holds("has_sequence_privilege", "USAGE, UPDATE", sequence));
  }

  /** A default draws from its sequence with the rights of whoever inserts. */
  private List<ObjectName> sequencesOfDefaults(ObjectName table) throws SQLException {
    List<ObjectName> sequences = new ArrayList<>();
    dictionary.query(
        "SELECT m.nspname, s.relname FROM pg_attrdef a"
            + " JOIN pg_depend d ON d.classid = 'pg_attrdef'::regclass AND d.objid = a.oid"
            + " JOIN pg_class s ON s.oid = d.refobjid AND s.relkind = 'S'"
            + " JOIN pg_namespace m ON m.oid = s.relnamespace WHERE a.adrelid = (SELECT c.oid"
            + OF_RELATION
            + ")",
        row -> sequences.add(new ObjectName(row.getString(1), row.getString(2))),
        table.schema(),
        table.name());
    return sequences;
  }

  private boolean holds(String test, String action, ObjectName relation) throws SQLException {
    return dictionary
        .texts(
            "SELECT CAST(" + test + "(c.oid, ?) AS TEXT)" + OF_RELATION,
            action,
            relation.schema(),
            relation.name())
        .contains("true");
  }
}
