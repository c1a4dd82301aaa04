package io.sheaf.check;

import io.sheaf.database.catalog.Inspector;
import io.sheaf.database.sql.SqlText;
import io.sheaf.database.sql.SqlTokens;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** The text of a statement, as the driver would get it. */
final class CheckedSql implements Inspector.Candidate {
  private final String sql;
  private final String code;

  CheckedSql(String sql) {
    this.sql = sql;
    code = SqlText.code(sql);
  }

  @Override
  public String sql() {
    return sql;
  }

  @Override
  public boolean beginsWith(String... words) {
    return new SqlTokens(sql).is(0, words);
  }

  @Override
  public String withParameters(IntFunction<String> replacement) {
    StringBuilder text = new StringBuilder();
    int number = 0;
    for (int i = 0; i < sql.length(); i++) {
      text.append(code.charAt(i) == '?' ? replacement.apply(++number) : sql.substring(i, i + 1));
    }
    return text.toString();
  }

  /** Lines of about this width, broken only where that leaves the meaning as it is. */
  List<String> lines(int width) {
    List<String> lines = new ArrayList<>();
    int start = 0;
    int space = -1;
    boolean inComment = false;
    for (int i = 0; i < sql.length(); i++) {
      inComment |= sql.startsWith("--", i) && code.charAt(i) == ' ';
      if (sql.charAt(i) == '\n') {
        lines.add(sql.substring(start, i).replace("\r", ""));
        start = i + 1;
        inComment = false;
      } else if (sql.charAt(i) == ' ' && code.charAt(i) == ' ' && !inComment) {
        space = i;
      } else if (i - start >= width && space > start) {
        lines.add(sql.substring(start, space));
        start = space + 1;
      }
    }
    lines.add(sql.substring(start));
    return lines;
  }
}
