package io.sheaf.database.catalog;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Asks a database what only the check of an operation wants to know. */
public abstract class Inspector {
  /** How far the server could follow a statement without running it, and without its values. */
  public enum Verdict {
    ACCEPTED,
    SYNTAX_ACCEPTED,
    NOT_JUDGED
  }

  protected final Dictionary dictionary;

  protected Inspector(Dictionary dictionary) {
    this.dictionary = dictionary;
  }

  /**
   * Has the server judge a statement, and never runs it. The caller rolls back afterwards.
   *
   * @throws SQLException if the server refuses it
   */
  public abstract Verdict judge(Candidate statement) throws SQLException;

  /** The rights that a use of an object takes, each with whether the user has it. */
  public abstract List<Privilege> privileges(Privilege.Use use, ObjectName object, String user)
      throws SQLException;

  /** The database's name for the character set in which it stores text. */
  public abstract String characterSet() throws SQLException;

  /** The first column of each index of a table, as the table spells it. */
  public List<String> indexedColumns(ObjectName table) throws SQLException {
    List<String> columns = new ArrayList<>();
    Dictionary.forEach(
        dictionary
            .connection()
            .getMetaData()
            .getIndexInfo(null, table.schema(), table.name(), false, true),
        row -> {
          if (row.getInt("ORDINAL_POSITION") == 1) {
            columns.add(row.getString("COLUMN_NAME").replace("\"", ""));
          }
        });
    return columns;
  }

  /** A statement to be judged. */
  public interface Candidate {
    String sql();

    /** Whether its first word or sign, after any comment, is one of these. */
    boolean beginsWith(String... words);

    /** The text with each parameter replaced, by a function of its number. */
    String withParameters(IntFunction<String> replacement);
  }
}
