package io.sheaf.cli;

import io.sheaf.database.sql.SqlText;
import io.sheaf.database.sql.SqlTokens;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One statement of DDL, as Oracle's tools export it, rewritten for H2. It keeps what decides which
 * rows a table takes, and leaves out how they are stored and who may read them.
 */
final class OracleDdl {
  private static final Pattern SQL_PLUS =
      Pattern.compile("(?im)\\A(?:\\s*(?:REM|PROMPT|SPOOL|SET (?:DEFINE|ECHO|FEEDBACK))\\b.*$)+");
  private static final Pattern QUOTED = Pattern.compile("'+");
  private static final Pattern NUMBERED = Pattern.compile("\"(\\d+)\"");
  private static final Pattern CREATES_IN_SCHEMA =
      Pattern.compile("(?i)CREATE [\\w ]*?(?:TABLE|SEQUENCE|VIEW|SYNONYM) ([^ .(]+)\\.");
  private static final Pattern ALTER = Pattern.compile("(?i)(ALTER TABLE \\S+) (ADD|MODIFY) ?(.*)");
  private static final Pattern PRIMARY_KEY = Pattern.compile("(?i)PRIMARY KEY ?(\\(.*)");

  /** Patterns for a sequence, a column or a constraint, each with what takes its place. */
  private static final String[][] REPLACEMENTS = {
    {" USING INDEX\\b.*| (MAX|MIN)VALUE -?\\d{19,}", ""},
    {" (ENABLE|(NO)?(VALIDATE|RELY|KEEP|SCALE|ORDER|EXTEND|SHARD)|GLOBAL|VIRTUAL)\\b", ""},
    {" ((NOT )?DEFERRABLE|INITIALLY \\w+|COLLATE \\S+)", ""},
    {
      " AS IDENTITY((?: (?:M..VALUE|INCREMENT BY|START WITH|CACHE) -?\\d+| NO\\w+(?<!NOT))+)",
      " AS IDENTITY ($1)"
    },
    {" ON NULL( AS IDENTITY(?: ?\\([^)]*\\))?)", "$1 DEFAULT ON NULL"},
    {
      " DEFAULT ON NULL (?!NOT |CONSTRAINT )(.+?)( CONSTRAINT .*| NOT NULL.*|$)",
      " DEFAULT $1 DEFAULT ON NULL$2"
    },
    {" NUMBER ?\\( ?\\*", " NUMBER(38"},
    {" FLOAT\\b( ?\\(\\d+\\))?", " NUMBER"},
    {" WITH LOCAL TIME ", " WITH TIME "},
    {" LONG RAW\\b", " BLOB"},
    {" (LONG|(SYS\\.)?XMLTYPE)\\b", " CLOB"},
    {" U?ROWID\\b( ?\\(\\d+\\))?", " VARCHAR2(4000)"},
  };

  /** The texts and quoted names, for each of which the code has its number in quotes. */
  private final List<String> quoted = new ArrayList<>();

  /** The statement without comments, and with single spaces. */
  private final String code;

  OracleDdl(String statement) {
    String sql = SQL_PLUS.matcher(statement).replaceFirst("");
    StringBuffer numbered = new StringBuffer();
    Matcher quote = QUOTED.matcher(SqlText.code(sql, SqlText.OwnQuotes.DOLLAR));
    while (quote.find()) {
      String text = sql.substring(quote.start(), quote.end());
      boolean isWord = text.matches("\"(SYS|XMLTYPE|NEXTVAL)\"");
      quote.appendReplacement(
          numbered, isWord ? text.replace("\"", "") : "\"" + quoted.size() + "\"");
      quoted.add(text);
    }
    code = quote.appendTail(numbered).toString().trim().replaceAll("\\s+", " ");
  }

  /** The schema, as written, in which it creates something; null if it names none. */
  @Nullable String schema() {
    Matcher creates = CREATES_IN_SCHEMA.matcher(code);
    return creates.lookingAt() ? restored(creates.group(1)) : null;
  }

  boolean isPlsql() {
    return SqlScript.isPlsql(code);
  }

  /** The statements that H2 is to run in its place. */
  List<String> forH2() {
    return rewritten().stream().map(this::restored).collect(Collectors.toList());
  }

  private List<String> rewritten() {
    if (is(code, "|GRANT .*|ALTER TRIGGER .*")) {
      return Collections.emptyList();
    }
    // A query, or a second statement after a forgotten semicolon, must not be cut off.
    if (is(code, ".+\\b(SELECT|CREATE|ALTER|INSERT)\\b.*")) {
      return Collections.singletonList(withoutEdition());
    }
    if (is(code, "CREATE (GLOBAL TEMPORARY )?TABLE [^ (]+ ?\\(.*")) {
      int open = code.indexOf('(');
      String parts = String.join(", ", kept(inBrackets(code.substring(open))));
      return Collections.singletonList(code.substring(0, open) + "(" + parts + ")");
    }
    if (is(code, "CREATE (UNIQUE |BITMAP )?INDEX .*\\(.*")) {
      return index();
    }
    Matcher alter = ALTER.matcher(code);
    if (alter.matches()) {
      return alterations(alter.group(1), alter.group(2), alter.group(3));
    }
    return Collections.singletonList(
        is(code, "CREATE SEQUENCE .*") ? replaced(code) : withoutEdition());
  }

  private String withoutEdition() {
    return code.replaceFirst("(?i) (NON)?EDITIONABLE ", " ");
  }

  private static List<String> alterations(String alterTable, String verb, String changes) {
    List<String> statements = new ArrayList<>();
    for (String change :
        kept(changes.startsWith("(") ? inBrackets(changes) : Collections.singletonList(changes))) {
      Matcher key = PRIMARY_KEY.matcher(change);
      if (key.find()) {
        // Oracle does this by itself.
        inBrackets(key.group(1))
            .forEach(column -> statements.add(alterTable + " MODIFY " + column + " NOT NULL"));
      }
      statements.add(
          alterTable
              + " "
              + verb
              + " "
              + change.replaceFirst("(?i) CONSTRAINT \\S+(?= NOT NULL)", ""));
    }
    return statements;
  }

  private List<String> index() {
    int open = code.indexOf('(');
    String columns = String.join(", ", inBrackets(code.substring(open)));
    // H2 indexes no expressions, and only a unique index decides anything.
    if (columns.contains("(") && !is(code, "CREATE UNIQUE .*")) {
      return Collections.emptyList();
    }
    String head = code.substring(0, open).replaceFirst("(?i) BITMAP ", " ");
    return Collections.singletonList(head + "(" + columns + ")");
  }

  /** The columns and constraints that are in force, rewritten. */
  private static List<String> kept(List<String> parts) {
    return parts.stream()
        .map(part -> part.replaceAll("(?i)(?<=\\S)( CONSTRAINT \\S+)? NOT NULL DISABLE\\b", ""))
        .filter(part -> !is(part, "SUPPLEMENTAL LOG .*|.* DISABLE\\b.*|\\S+"))
        .map(OracleDdl::replaced)
        .collect(Collectors.toList());
  }

  private static String replaced(String part) {
    String text = part;
    for (String[] replacement : REPLACEMENTS) {
      text = text.replaceAll("(?i)" + replacement[0], replacement[1]);
    }
    return text;
  }

  /** The items of the list in brackets with which the text begins. */
  private static List<String> inBrackets(String text) {
    SqlTokens tokens = new SqlTokens(text);
    List<String> items = new ArrayList<>();
    int start = 1;
    int end = tokens.afterBrackets(0);
    for (int at = 0, depth = 0; at < end; at++) {
      depth += tokens.opens(at);
      if (depth == 0 || (depth == 1 && tokens.is(at, ","))) {
        items.add(text.substring(start, tokens.start(at)).trim());
        start = tokens.end(at);
      }
    }
    return items;
  }

  private static boolean is(String text, String pattern) {
    return text.matches("(?i)" + pattern);
  }

  private String restored(String text) {
    StringBuffer sql = new StringBuffer();
    Matcher number = NUMBERED.matcher(text);
    while (number.find()) {
      String original = quoted.get(Integer.parseInt(number.group(1)));
      number.appendReplacement(sql, Matcher.quoteReplacement(original));
    }
    return number.appendTail(sql).toString();
  }
}
