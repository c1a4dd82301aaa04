package io.sheaf.commit.settings;

import io.sheaf.database.sql.ReadOnlySql;
import io.sheaf.database.sql.SqlText;
import io.sheaf.name.DocumentProperty;
import io.sheaf.operation.SettingException;
import io.sheaf.relation.ColumnName;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One line of Column Values or Argument Values, as typed: {@code *.CREATED_BY = 42 ON INSERT}. */
public final class ValueLine {
  /** Where the value comes from, with the spelling that says so. */
  public enum Source {
    CONSTANT("'((?:[^']++|'')*+)'|[+-]?(?:\\d+\\.?\\d*|\\.\\d+)"),
    NULL("NULL"),
    SQL("SQL\\s*\\((.*\\S.*)\\)"),
    BUILTIN("SYSDATE|SYSTIMESTAMP|USER"),
    SEQUENCE("([^'(]+)\\.NEXTVAL"),
    SEQUENCE_PER_DOCUMENT("([^'(]+)\\.NEXTVAL\\s+PER\\s+DOCUMENT"),
    SEQUENCE_PER_CALL("([^'(]+)\\.NEXTVAL\\s+PER\\s+CALL"),
    PARENT("PARENT\\.([\\w$#]+|\"[^\"]+\")"),
    ROW_NUMBER("ROW_NUMBER"),
    PROPERTY(DocumentProperty.FORM);

    private final Pattern form;

    Source(String form) {
      this.form = Pattern.compile(form, Pattern.CASE_INSENSITIVE);
    }

    /** Whether it is one value for the whole call, known before any record is read. */
    public boolean isFixed() {
      return this == CONSTANT || this == NULL || this == SQL;
    }

    public boolean isSequence() {
      return this == SEQUENCE || this == SEQUENCE_PER_DOCUMENT || this == SEQUENCE_PER_CALL;
    }
  }

  private static final Pattern FORM =
      Pattern.compile("(?i)([^=]+)=\\s*(.+?)(\\s+ALWAYS)?(\\s+ON\\s+INSERT)?(\\s+ALWAYS)?");

  /** What stands before the equals sign. */
  public final String target;

  public final ColumnName column;
  public final Source source;

  /**
   * The constant's text, the expression, or the name of the builtin, sequence, parent's column or
   * property.
   */
  public final String argument;

  public final boolean insertOnly;

  /** Whether it overrides a value that the record gives. */
  public final boolean always;

  public ValueLine(String line) {
    Matcher parts = FORM.matcher(line);
    if (!parts.matches()) {
      throw new SettingException("'" + line + "' is not written like ORG_ID = 204.");
    }
    target = parts.group(1).trim();
    column = new ColumnName(target);
    String value = parts.group(2);
    source = sourceOf(value, line);
    Matcher form = source.form.matcher(value);
    String inner =
        form.matches() && form.groupCount() > 0 && form.group(1) != null ? form.group(1) : value;
    argument = source == Source.SQL ? expression(inner, line) : inner.replace("''", "'");
    insertOnly = source.isSequence() || parts.group(4) != null;
    always = parts.group(3) != null || parts.group(5) != null;
  }

  private static String expression(String sql, String line) {
    try {
      ReadOnlySql.select("SELECT (" + sql + ") AS V");
      if (!SqlText.parameters(SqlText.code(sql)).isEmpty()) {
        throw new SettingException(
            "it is worked out once for all documents, so it can have no parameters.");
      }
      return sql;
    } catch (SettingException e) {
      throw new SettingException("'" + line + "' must hold one expression: " + e.getMessage(), e);
    }
  }

  private static Source sourceOf(String value, String line) {
    for (Source source : Source.values()) {
      if (source.form.matcher(value).matches()) {
        return source;
      }
    }
    throw new SettingException(
        "in '"
            + line
            + "', the value must be SEQUENCE.NEXTVAL, SYSDATE, SYSTIMESTAMP, USER, a number, a text"
            + " in single quotes, NULL, PARENT.COLUMN, ROW_NUMBER, PROPERTY(name) or"
            + " SQL(expression).");
  }

  public boolean isForEveryTable() {
    return column.table.equals("*");
  }
}
