package io.sheaf.database.sql;

import io.sheaf.operation.SettingException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks the SQL that users give to the operations that only read. */
public final class ReadOnlySql {
  private static final Pattern SELECT = word("\\A[\\s(]*(SELECT|WITH)");
  private static final Pattern CHANGE = word("INTO|UPDATE|DELETE|FOR\\s+(?:KEY\\s+)?SHARE");
  private static final String[] CLAUSES =
      "SELECT ORDER GROUP HAVING UNION INTERSECT MINUS FETCH ,".split(" ");

  private ReadOnlySql() {}

  /**
   * One SELECT, without a closing semicolon or comment, so that it can stand in brackets.
   *
   * @throws SettingException if the text is anything else
   */
  public static String select(String sql) {
    String code = SqlText.withoutTerminator(SqlText.code(sql));
    if (!SELECT.matcher(code).find() || code.contains(";")) {
      throw new SettingException("it must be a single SELECT, which may begin with WITH.");
    }
    check(code);
    return sql.substring(0, code.length());
  }

  /** Likewise one condition, without the WHERE that may precede it. */
  public static String condition(String sql) {
    return condition(sql, "UPDATED > :SINCE", "Order By, Max Rows or Query");
  }

  /** Likewise, for an operation that has another example, and other fields for further clauses. */
  public static String condition(String sql, String example, String otherFields) {
    String code = SqlText.withoutTerminator(SqlText.code(sql));
    SqlTokens tokens = new SqlTokens(sql.substring(0, code.length()));
    int first = tokens.is(0, "WHERE") ? 1 : 0;
    String form = "it must be one condition, such as " + example;
    if (tokens.size() == first || code.contains(";")) {
      throw new SettingException(form + ".");
    }
    check(code);
    int depth = 0;
    for (int i = first; i < tokens.size(); i++) {
      depth += tokens.opens(i);
      if (depth == 0 && tokens.is(i, CLAUSES)) {
        throw new SettingException(
            form
                + ", but goes on with '"
                + tokens.text(i)
                + "'. Use "
                + otherFields
                + " for that.");
      }
    }
    return sql.substring(tokens.start(first), code.length());
  }

  private static void check(String code) {
    Matcher change = CHANGE.matcher(code);
    if (change.find()) {
      throw new SettingException(
          "it holds "
              + change.group()
              + ", but must be SQL that neither changes nor locks anything.");
    }
    int depth = 0;
    for (int i = 0; i < code.length() && depth >= 0; i++) {
      depth += code.charAt(i) == '(' ? 1 : code.charAt(i) == ')' ? -1 : 0;
    }
    if (depth != 0) {
      throw new SettingException("its brackets do not pair up.");
    }
  }

  private static Pattern word(String alternatives) {
    return Pattern.compile("(?iU)(?<![\\w$#.:])(" + alternatives + ")(?![\\w$#])");
  }
}
