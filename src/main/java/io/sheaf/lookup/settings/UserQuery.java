package io.sheaf.lookup.settings;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.sql.ReadOnlySql;
import io.sheaf.database.sql.SqlTokens;
import io.sheaf.operation.SettingException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** A user's SELECT, with the places where the list of keys goes. */
public final class UserQuery {
  private static final String MARKER = "{_keyList}";

  private final String sql;
  private final SqlTokens tokens;

  /** The first token of each marker, which has three. */
  private final List<Integer> markers = new ArrayList<>();

  /**
   * @throws SettingException if the text is no such query
   */
  UserQuery(String text) {
    sql = ReadOnlySql.select(text);
    tokens = new SqlTokens(sql);
    for (int i = 0; i < tokens.size(); i++) {
      if (tokens.isParameter(i)) {
        throw new SettingException(
            "it has the parameter "
                + tokens.text(i)
                + ", which nothing fills. Write IN ("
                + MARKER
                + ") for the keys, and literals for other values.");
      }
      if (tokens.is(i, "{") && tokens.is(i + 1, "_keyList") && tokens.is(i + 2, "}")) {
        markers.add(i);
      }
    }
    if (markers.isEmpty()) {
      throw new SettingException(
          "it has no "
              + MARKER
              + " outside quotes and comments. Put that where the keys go: WHERE ACCOUNT_NUM IN ("
              + MARKER
              + ").");
    }
  }

  /** Whether it limits the rows of a list, which several keys would then have to share. */
  public boolean limitsRows() {
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < tokens.size(); i++) {
      if (tokens.is(i, "(")) {
        open.push(i);
      } else if (tokens.is(i, ")")) {
        open.poll();
      } else if (isLimit(i) && reachesList(open)) {
        return true;
      }
    }
    return false;
  }

  private boolean isLimit(int token) {
    return tokens.is(token, "ROWNUM")
        || (tokens.is(token, "FETCH") && tokens.is(token + 1, "FIRST", "NEXT"))
        || (tokens.is(token, "LIMIT", "OFFSET") && tokens.text(token + 1).matches("\\d+"));
  }

  /**
   * Whether the innermost SELECT that these brackets open holds a list, or may read one that does.
   */
  private boolean reachesList(Deque<Integer> openBrackets) {
    for (int bracket : openBrackets) {
      if (tokens.is(bracket + 1, "SELECT", "WITH")) {
        int end = tokens.afterBrackets(bracket);
        boolean isNamedOrJoined =
            tokens.is(0, "WITH") && tokens.is(bracket - 1, "AS", "FROM", "JOIN");
        return markers.stream()
            .anyMatch(marker -> marker < end && (marker > bracket || isNamedOrJoined));
      }
    }
    return true;
  }

  /** The query with NULL for the keys. */
  String withoutKeys(int keyParts) {
    String nulls = String.join(", ", Collections.nCopies(keyParts, "NULL"));
    String key = keyParts > 1 ? "(" + nulls + ")" : nulls;
    // Two keys, so that SQL which can take only one fails here and not with the documents.
    return String.join(key + ", " + key, pieces(new KeyColumns(Collections.emptyList(), false)));
  }

  /** The text before, between and after the lists, comparing as the key columns do. */
  public List<String> pieces(KeyColumns keys) {
    List<String> pieces = new ArrayList<>();
    int from = 0;
    for (int marker : markers) {
      StringBuilder piece = new StringBuilder();
      List<int[]> operands = operands(marker);
      for (int i = 0; operands.size() == keys.columns().size() && i < operands.size(); i++) {
        int start = tokens.start(operands.get(i)[0]);
        int end = tokens.end(operands.get(i)[1]);
        if (start >= from && !ignoresCase(operands.get(i), keys.columns().get(i))) {
          piece
              .append(sql, from, start)
              .append(keys.compared(keys.columns().get(i), sql.substring(start, end)));
          from = end;
        }
      }
      pieces.add(piece.append(sql, from, tokens.start(marker)).toString());
      from = tokens.end(marker + 2);
    }
    pieces.add(sql.substring(from));
    return pieces;
  }

  /**
   * Whether an operand needs no UPPER around it, which would keep the database from using an index
   * on its own. Oracle's UPPER keeps the padding of a CHAR, which the keys have lost.
   */
  private boolean ignoresCase(int[] operand, Column column) {
    int first = operand[0];
    return tokens.is(first, "UPPER")
        && tokens.afterBrackets(first + 1) == operand[1] + 1
        && (!KeyColumns.isPadded(column) || tokens.is(first + 2, "RTRIM", "TRIM"));
  }

  /** The first and last token of each expression that a list is compared with. */
  private List<int[]> operands(int marker) {
    int in = marker - 2;
    int first = tokens.is(in, "IN") ? tokens.startOfOperand(in) : in;
    List<int[]> operands = new ArrayList<>();
    int start = first + 1;
    int depth = 0;
    for (int i = first; i < in && tokens.is(first, "("); i++) {
      depth += tokens.opens(i);
      if (depth == 1 && tokens.is(i, ",")) {
        operands.add(new int[] {start, i - 1});
        start = i + 1;
      }
    }
    if (first < in) {
      operands.add(operands.isEmpty() ? new int[] {first, in - 1} : new int[] {start, in - 2});
    }
    return operands;
  }
}
