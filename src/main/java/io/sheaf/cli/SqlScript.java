package io.sheaf.cli;

import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.sql.SqlText;
import io.sheaf.database.sql.SqlText.OwnQuotes;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a file of SQL into statements, as the database's own tools do. */
final class SqlScript {
  private static final Pattern END = Pattern.compile("(?m);|^[ \\t]*/[ \\t]*$|\\z");

  /** The first words of stored code, which has semicolons of its own. */
  private static final Pattern STORED_CODE =
      Pattern.compile(
          "(?i)CREATE\\s+(OR\\s+REPLACE\\s+)?((NON)?EDITIONABLE\\s+)?"
              + "(PROCEDURE|FUNCTION|PACKAGE|TRIGGER|TYPE)\\b");

  /** A statement, without what ended it. */
  static final class Part {
    final String sql;
    final int line;

    private Part(String sql, int line) {
      this.sql = sql.trim();
      this.line = line;
    }
  }

  private SqlScript() {}

  /**
   * A statement ends at a semicolon, or at a line that holds only a slash. On Oracle, PL/SQL ends
   * only at the slash. Elsewhere, bodies stand in dollar quotes.
   */
  static List<Part> split(String script, Dialect dialect) {
    String code = SqlText.code(script, dialect.hasPlsql() ? OwnQuotes.Q : OwnQuotes.DOLLAR);
    List<Part> parts = new ArrayList<>();
    int start = 0;
    int line = 1;
    int counted = 0;
    for (Matcher end = END.matcher(code); start < code.length() && end.find(); ) {
      while (start < end.start() && Character.isWhitespace(code.charAt(start))) {
        start++;
      }
      String statement = code.substring(start, end.start());
      if (dialect.hasPlsql() && end.group().equals(";") && isPlsql(statement)) {
        continue;
      }
      if (!statement.isEmpty()) {
        line += (int) script.substring(counted, start).chars().filter(c -> c == '\n').count();
        counted = start;
        parts.add(new Part(script.substring(start, end.start()), line));
      }
      start = end.end();
    }
    return parts;
  }

  static boolean isPlsql(String code) {
    return SqlText.isBlock(code) || STORED_CODE.matcher(code).lookingAt();
  }
}
