package io.sheaf.database.sql;

import io.sheaf.operation.SettingException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Scans a user's SQL: tells its code from literals and comments, and finds its parameters. */
public final class SqlText {
  private static final String BRACKETS = "[]{}()<>";

  /** Only where it stands: {@code DocumentProperty} reads the name, which the code may hide. */
  private static final String PROPERTY = "PROPERTY\\s*\\([^(),]*\\)";

  /** After INTO, the word is a table's name. */
  static final Pattern PARAMETER =
      Pattern.compile(
          "(?i:(?<![\\p{L}\\p{N}_$#.:])(?=PROPERTY)(?<!\\bINTO\\s{1,80})"
              + PROPERTY
              + ")|\\?|(?<!:):([\\p{L}_][\\p{L}\\p{N}_$#]*)|(?<![:'\\w]):\\d+");

  private static final Pattern PROPERTY_AS_LIST =
      Pattern.compile("(?i)\\bIN\\s*\\(\\s*" + PROPERTY + "\\s*\\)");

  private static final Pattern BLOCK = Pattern.compile("(?i)\\s*(?:(?:BEGIN|DECLARE)\\b|<<)");

  private static final Pattern DOLLAR_TAG = Pattern.compile("\\$\\w*\\$");

  /** The way of quoting that a database has beside the standard's. */
  public enum OwnQuotes {
    /** Oracle's {@code q'[it's]'}. */
    Q,
    /** PostgreSQL's and H2's {@code $body$ ... $body$}. */
    DOLLAR
  }

  /** A placeholder in a statement. */
  public static final class Parameter {
    /** Without the colon; null for {@code PROPERTY(name)}, and for {@code ?} and {@code :1}. */
    public final @Nullable String name;

    public final int start;
    public final int end;

    private Parameter(Matcher found) {
      name = found.group(1);
      start = found.start();
      end = found.end();
    }
  }

  private SqlText() {}

  /** Whether the {@link #code} is a PL/SQL block. */
  public static boolean isBlock(String code) {
    return BLOCK.matcher(code).lookingAt();
  }

  /** The {@link #code} without the closing semicolon or slash that tools add and drivers refuse. */
  public static String withoutTerminator(String code) {
    String terminators = isBlock(code) ? "/" : ";/";
    int end = code.length();
    while (end > 0
        && (Character.isWhitespace(code.charAt(end - 1))
            || terminators.indexOf(code.charAt(end - 1)) >= 0)) {
      end--;
    }
    return code.substring(0, end);
  }

  /** The parameters in the {@link #code}, in order. */
  public static List<Parameter> parameters(String code) {
    List<Parameter> parameters = new ArrayList<>();
    for (Matcher found = PARAMETER.matcher(code); found.find(); ) {
      parameters.add(new Parameter(found));
    }
    return parameters;
  }

  /** A property such as {@code A,B} would match no row, and nothing would say why. */
  public static void refusePropertyAsList(String code) {
    if (PROPERTY_AS_LIST.matcher(code).find()) {
      throw new SettingException(
          "a property is one value, even with commas in it, so it cannot be the list of an IN."
              + " Compare with =, or send the values in a document.");
    }
  }

  /**
   * The text at the same length, with comments blanked and everything from an opening quote to its
   * closing one replaced by quote marks. What a search finds in it is code.
   *
   * @throws SettingException if a quote or comment is never closed
   */
  public static String code(String sql) {
    return code(sql, OwnQuotes.Q);
  }

  /** As {@link #code(String)}, for SQL that may be another database's. */
  public static String code(String sql, OwnQuotes ownQuotes) {
    char[] code = sql.toCharArray();
    int start = 0;
    while (start < code.length) {
      int end =
          ownQuotes == OwnQuotes.DOLLAR && code[start] == '$'
              ? endOfDollarQuote(sql, start)
              : endOfInert(sql, start);
      if (end > start) {
        Arrays.fill(code, start, end, code[start] == '-' || code[start] == '/' ? ' ' : '\'');
      }
      start = Math.max(end, start + 1);
    }
    return new String(code);
  }

  /** The end of the literal, quoted name or comment that begins here; the start if none does. */
  static int endOfInert(String sql, int start) {
    char first = sql.charAt(start);
    if (sql.startsWith("--", start)) {
      int lineEnd = sql.indexOf('\n', start);
      return lineEnd < 0 ? sql.length() : lineEnd;
    }
    if (sql.startsWith("/*", start)) {
      return after(sql, "*/", start + 2);
    }
    if (first == '\'' || first == '"') {
      return after(sql, String.valueOf(first), start + 1);
    }
    if (sql.regionMatches(true, start, "q'", 0, 2)
        && start + 2 < sql.length()
        && !continuesName(sql, start)) {
      char opening = sql.charAt(start + 2);
      int bracket = BRACKETS.indexOf(opening);
      char closing = bracket >= 0 && bracket % 2 == 0 ? BRACKETS.charAt(bracket + 1) : opening;
      return after(sql, closing + "'", start + 3);
    }
    return start;
  }

  private static int endOfDollarQuote(String sql, int start) {
    Matcher tag = DOLLAR_TAG.matcher(sql).region(start, sql.length());
    boolean inName = start > 0 && Character.isJavaIdentifierPart(sql.charAt(start - 1));
    return !inName && tag.lookingAt() ? after(sql, tag.group(), tag.end()) : start;
  }

  /** Whether the q here ends a name, rather than beginning q'...' or nq'...'. */
  private static boolean continuesName(String sql, int q) {
    int before = q > 0 && Character.toLowerCase(sql.charAt(q - 1)) == 'n' ? q - 2 : q - 1;
    return before >= 0 && Character.isJavaIdentifierPart(sql.charAt(before));
  }

  private static int after(String sql, String closing, int from) {
    int index = sql.indexOf(closing, from);
    if (index < 0) {
      throw new SettingException(
          "the quote or comment before character "
              + (from + 1)
              + " is never closed with "
              + closing
              + ".");
    }
    return index + closing.length();
  }
}
