package io.sheaf.listen;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.sql.SqlText;
import io.sheaf.database.sql.SqlTokens;
import io.sheaf.fetch.RowSource;
import io.sheaf.operation.Field;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** The text of On Success, On Failure or On Claim: what follows SET in an UPDATE, or DELETE. */
final class Assignments {
  private static final String FORM =
      "it must be assignments with commas between them, such as STATUS = 'SENT', SENT_AT ="
          + " SYSDATE";

  /** What would end an assignment, and could make the statement reach other rows. */
  private static final String[] BEYOND = {"=", ";", "WHERE", "FROM", "RETURNING", "RETURN"};

  /** The words of a value that is the same each time. */
  private static final String[] CONSTANT = {
    "NULL", "TRUE", "FALSE", "DEFAULT", "USER", "CURRENT_USER"
  };

  private static final String[] VARYING_FUNCTIONS = {
    "NEXTVAL", "SYSTIMESTAMP", "CURRENT_TIMESTAMP", "LOCALTIMESTAMP"
  };

  private final Field<String> field;
  private final List<String> names = new ArrayList<>();
  private final List<String> values = new ArrayList<>();

  /**
   * @throws SettingException if the text is of another form
   */
  Assignments(Field<String> field, String text) {
    this.field = field;
    String sql = text.substring(0, SqlText.withoutTerminator(SqlText.code(text)).length());
    SqlTokens tokens = new SqlTokens(sql);
    if (field == ListenFields.ON_SUCCESS && tokens.size() == 1 && tokens.is(0, "DELETE")) {
      return;
    }
    refuseParameters(sql);
    int name = tokens.is(0, "SET") ? 1 : 0;
    do {
      int end = endOfValue(tokens, name + 2);
      if (!tokens.isName(name) || !tokens.is(name + 1, "=") || end == name + 2) {
        throw new SettingException(FORM + ".");
      }
      names.add(tokens.text(name));
      values.add(sql.substring(tokens.start(name + 2), tokens.end(end - 1)));
      name = end + 1;
    } while (name <= tokens.size());
    if (field == ListenFields.ON_CLAIM && values.stream().allMatch(Assignments::isConstant)) {
      throw new SettingException(
          "it sets only constants, so a listener could take another's later claim for its own, and"
              + " mark a change that was never sent. Also set a value that differs with each claim,"
              + " such as CLAIMED_AT = SYSTIMESTAMP or CLAIMS = NVL(CLAIMS, 0) + 1.");
    }
  }

  private static boolean isConstant(String value) {
    SqlTokens tokens = new SqlTokens(value);
    return IntStream.range(0, tokens.size()).noneMatch(i -> mayVary(tokens, i));
  }

  /** A function is judged by its arguments, if it has any. */
  private static boolean mayVary(SqlTokens tokens, int at) {
    boolean isType = tokens.is(at - 1, "::") || tokens.text(at + 1).startsWith("'");
    boolean hasArguments = tokens.is(at + 1, "(") && !tokens.is(at + 2, ")");
    return tokens.isName(at)
        && !tokens.is(at, CONSTANT)
        && !isType
        && (!hasArguments || tokens.is(at, VARYING_FUNCTIONS));
  }

  static void refuseParameters(String sql) {
    if (!SqlText.parameters(SqlText.code(sql)).isEmpty()) {
      throw new SettingException(
          "it cannot have parameters, since no document precedes Listen. Write the values into"
              + " it.");
    }
  }

  private static int endOfValue(SqlTokens tokens, int start) {
    int depth = 0;
    int at = start;
    for (; at < tokens.size() && (depth > 0 || !tokens.is(at, ",")); at++) {
      depth += tokens.is(at, "CASE") ? 1 : tokens.is(at, "END") ? -1 : tokens.opens(at);
      if (depth < 0 || (depth == 0 && tokens.is(at, BEYOND))) {
        throw new SettingException(FORM + ", but goes on with '" + tokens.text(at) + "'.");
      }
    }
    if (depth > 0) {
      throw new SettingException("its brackets do not pair up, or a CASE lacks its END.");
    }
    return at;
  }

  /** Wrong names are noted in the settings. */
  Mark resolve(Settings settings, Table table, List<Column> key) {
    if (names.isEmpty()) {
      return new Mark(field, "DELETE FROM " + table.name().sql(), Collections.emptyList());
    }
    List<Column> columns = new ArrayList<>();
    StringJoiner sql = new StringJoiner(", ", "UPDATE " + table.name().sql() + " SET ", "");
    for (int i = 0; i < names.size(); i++) {
      Column column = RowSource.column(settings, table, names.get(i), field, "");
      if (column == null) {
        continue;
      }
      if (key.contains(column)) {
        settings.refuse(
            field,
            "it sets "
                + column
                + ", by which Listen knows a row. Set another column, or name others in "
                + ListenFields.KEY_COLUMNS
                + ".");
      }
      columns.add(column);
      sql.add(column.sql() + " = " + values.get(i));
    }
    return new Mark(field, sql.toString(), columns);
  }
}
