package io.sheaf.database.sql;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A user's SQL as tokens, without its comments. It is no parser: it serves to see what stands
 * around a parameter. An index outside the tokens is allowed in every question, and is nothing.
 */
public final class SqlTokens {
  private static final String PART = "(?:\"[^\"]*+\"|[\\p{L}_][\\p{L}\\p{N}_$#]*+)";
  private static final Pattern NAME = Pattern.compile(PART + "(?:\\." + PART + ")*+");
  private static final Pattern OTHER = Pattern.compile("(?s)[\\d.]++|[<>!^]=|<>|\\|\\||::|.");

  /** What can stand directly before the left operand of a comparison. */
  private static final String[] BEFORE_OPERAND =
      "( , AND OR NOT WHERE ON HAVING WHEN THEN ELSE SELECT BY WITH".split(" ");

  private final String sql;
  private final List<Token> tokens = new ArrayList<>();

  private enum Kind {
    NAME,
    PARAMETER,
    OTHER
  }

  private static final class Token {
    final Kind kind;
    final int start;
    final int end;

    Token(Kind kind, int start, int end) {
      this.kind = kind;
      this.start = start;
      this.end = end;
    }
  }

  /**
   * @throws SettingException if a quote or comment is never closed
   */
  public SqlTokens(String sql) {
    this.sql = sql;
    String code = SqlText.code(sql);
    for (int at = 0; at < sql.length(); ) {
      if (Character.isWhitespace(code.charAt(at))) {
        at++;
      } else {
        Token token = tokenAt(at);
        tokens.add(token);
        at = token.end;
      }
    }
  }

  private Token tokenAt(int at) {
    int quote = sql.regionMatches(true, at, "nq'", 0, 3) ? at + 1 : at;
    int literalEnd = sql.charAt(at) == '"' ? at : SqlText.endOfInert(sql, quote);
    if (literalEnd > at) {
      return new Token(Kind.OTHER, at, literalEnd);
    }
    int end = endOf(SqlText.PARAMETER, at);
    if (end > at) {
      return new Token(Kind.PARAMETER, at, end);
    }
    end = endOf(NAME, at);
    return end > at ? new Token(Kind.NAME, at, end) : new Token(Kind.OTHER, at, endOf(OTHER, at));
  }

  private int endOf(Pattern pattern, int at) {
    Matcher matcher = pattern.matcher(sql).region(at, sql.length()).useTransparentBounds(true);
    return matcher.lookingAt() ? matcher.end() : at;
  }

  public int size() {
    return tokens.size();
  }

  /** Whether a token is one of these words or signs, in any letter case. */
  public boolean is(int index, String... words) {
    return Arrays.stream(words).anyMatch(text(index)::equalsIgnoreCase);
  }

  /** Whether it is a word, or a name with its quotes and qualifiers. */
  public boolean isName(int index) {
    return exists(index) && tokens.get(index).kind == Kind.NAME;
  }

  public boolean isParameter(int index) {
    return exists(index) && tokens.get(index).kind == Kind.PARAMETER;
  }

  public String text(int index) {
    return exists(index) ? sql.substring(start(index), end(index)) : "";
  }

  /** Where a token begins in the SQL. */
  public int start(int index) {
    return tokens.get(index).start;
  }

  public int end(int index) {
    return tokens.get(index).end;
  }

  /** How a token changes the depth of brackets: 1, -1 or 0. */
  public int opens(int index) {
    return is(index, "(", "[") ? 1 : is(index, ")", "]") ? -1 : 0;
  }

  /** The token after the bracket that closes this one. */
  public int afterBrackets(int opening) {
    int end = opening + 1;
    for (int depth = 1; depth > 0 && exists(end); end++) {
      depth += opens(end);
    }
    return end;
  }

  /** The first token of the expression on the left of a comparison's operator. */
  public int startOfOperand(int operator) {
    int depth = 0;
    int first = operator;
    while (first > 0 && (depth > 0 || !is(first - 1, BEFORE_OPERAND))) {
      first--;
      depth += is(first, "END") ? 1 : is(first, "CASE") ? -1 : -opens(first);
    }
    return first;
  }

  private boolean exists(int index) {
    return index >= 0 && index < tokens.size();
  }
}
