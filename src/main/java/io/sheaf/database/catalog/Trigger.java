package io.sheaf.database.catalog;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What one enabled trigger can do, judged from its source. A body is understood only if it computes
 * its own row and inserts single rows elsewhere. Any word outside a short list may do anything.
 */
public final class Trigger {

  private static final String NAME = "(?:\"[^\"]+\"|[A-Z_][\\w$#]*+)";
  private static final Pattern COMMENT_OR_TEXT =
      pattern("(\"[^\"]*+\")|--[^\\n]*+|/\\*.*?\\*/|'[^']*+'");
  private static final Pattern INSERT =
      pattern(
          "\\bINSERT\\s+INTO\\s+("
              + NAME
              + "(?:\\."
              + NAME
              + ")?)\\s*(?:\\([^()]*\\))?\\s*VALUES\\b");
  private static final Pattern DECLARATIONS = pattern("^\\s*DECLARE\\b(.*?)\\bBEGIN\\b");
  private static final Pattern DECLARATION =
      pattern(
          "(?<=^|;)\\s*("
              + NAME
              + ")\\s+(?:[\\w$#.]+%TYPE|N?VARCHAR2?|CHAR|TEXT|NUMBER|NUMERIC|(?:PLS_)?INTEGER|BOOLEAN|DATE|TIMESTAMP)\\b");
  private static final Pattern ASSIGNMENT =
      pattern("\\bNEW\\." + NAME + "\\s*:?=|\\bINTO\\b.*?(?:\\bFROM\\b|;)");
  private static final Pattern NEW_COLUMN = pattern("\\bNEW\\.(" + NAME + ")");
  private static final Pattern ASKS_FOR_COLUMNS = pattern("\\bUPDATE\\s+OF\\b|\\bUPDATING\\s*\\(");

  /** PostgreSQL lets a trigger's condition call any function. */
  private static final Pattern CALL_IN_CONDITION = pattern("\\bWHEN\\b.*\\w\\(.*\\bEXECUTE\\b");

  private static final Pattern HARMLESS =
      pattern(
          "<<\\w+>>|\\b(?:NEW|OLD)\\."
              + NAME
              + "|(?:"
              + NAME
              + "\\.){1,2}NEXTVAL\\b|\\bFROM\\s+(?:SYS\\.)?DUAL\\b|\\bRETURN\\s+(?:NEW\\b|COALESCE\\(NEW,"
              + " ?OLD\\))|\\bEND\\s+"
              + NAME
              + "\\s*;"
              + "|(?<![\\w$#])(?:"
              + String.join(
                  "|",
                  "DECLARE|BEGIN|END|IF|THEN|ELSE|ELSIF|CASE|WHEN|IS|NOT|NULL|AND|OR|IN|LIKE|BETWEEN|TRUE|FALSE",
                  "SELECT|INTO|INSERTING|UPDATING|DELETING|TG_OP|RAISE_APPLICATION_ERROR|RAISE\\s+EXCEPTION",
                  "SYSDATE|SYSTIMESTAMP|CURRENT_DATE|CURRENT_TIMESTAMP|LOCALTIMESTAMP|NOW|DATE_TRUNC",
                  "USER|CURRENT_USER|SYS_CONTEXT|SYS_GUID|NEXTVAL|NVL2?|COALESCE|NULLIF|DECODE",
                  "TRUNC|ROUND|ABS|MOD|GREATEST|LEAST|UPPER|LOWER|INITCAP|[LR]?TRIM|[LR]PAD|SUBSTR|LENGTH|REPLACE",
                  "TO_CHAR|TO_NUMBER|TO_DATE|ADD_MONTHS|LAST_DAY|CAST|AS|DATE|TIMESTAMP|\\d+(?:\\.\\d+)?")
              + ")(?![\\w$#.])|[\\s;(),:=<>!|+*/-]");

  /** A trigger that may exist unseen. */
  public static final Trigger UNKNOWN = new Trigger("any that this user cannot see", "", "", "");

  private final String name;
  private final String owner;
  private final List<String> insertedTables = new ArrayList<>();
  private final List<String> setColumns = new ArrayList<>();
  private final boolean understood;
  private final boolean asksForColumns;

  /**
   * @param owner the schema in which the body's names are resolved
   * @param header what the definition says before the body, such as its events
   * @param body empty if it cannot be read
   */
  public Trigger(String name, String owner, String header, String body) {
    this.name = name;
    this.owner = owner;
    // These two ways of quoting would hide the end of a text from the pattern.
    boolean plainTexts = !pattern("\\b(?:N?Q|E)'").matcher(body).find();
    String code = COMMENT_OR_TEXT.matcher(body).replaceAll("$1");
    asksForColumns = ASKS_FOR_COLUMNS.matcher(header + " " + code).find();
    for (Matcher insert = INSERT.matcher(code); insert.find(); ) {
      insertedTables.add(insert.group(1));
    }
    code = INSERT.matcher(code).replaceAll(" ");
    for (Matcher assignment = ASSIGNMENT.matcher(code); assignment.find(); ) {
      for (Matcher column = NEW_COLUMN.matcher(assignment.group()); column.find(); ) {
        setColumns.add(column.group(1).replace("\"", ""));
      }
    }
    if (pattern("\\bAFTER\\b").matcher(header).find()) {
      // PostgreSQL ignores what an AFTER trigger returns.
      code = pattern("\\bRETURN\\s+(?:NULL|OLD)\\b").matcher(code).replaceAll(" ");
    }
    understood =
        !body.isEmpty()
            && plainTexts
            && !CALL_IN_CONDITION.matcher(header).find()
            && HARMLESS.matcher(withoutVariables(code)).replaceAll("").isEmpty();
  }

  private static String withoutVariables(String code) {
    Matcher declarations = DECLARATIONS.matcher(code);
    if (!declarations.find()) {
      return code;
    }
    String rest =
        DECLARATION.matcher(declarations.group(1)).replaceAll(" ")
            + " "
            + code.substring(declarations.end());
    for (Matcher variable = DECLARATION.matcher(declarations.group(1)); variable.find(); ) {
      rest =
          pattern("(?<![\\w$#.])" + Pattern.quote(variable.group(1)) + "(?![\\w$#.])")
              .matcher(rest)
              .replaceAll(" ");
    }
    return rest;
  }

  private static Pattern pattern(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
  }

  /** Whether it may read or change other rows, or call stored code that does. */
  public boolean mayDoAnything() {
    return !understood;
  }

  /** Whether the column may be stored with another value than the one sent. */
  public boolean maySet(Column column) {
    return !understood || setColumns.stream().anyMatch(column.name()::equalsIgnoreCase);
  }

  /** Whether it could tell an update that sets a column to itself from one that leaves it out. */
  public boolean seesUpdatedColumns() {
    return !understood || asksForColumns;
  }

  /** The tables that it inserts into, as the body spells them. */
  public List<String> insertedTables() {
    return insertedTables;
  }

  /** The schema of those that come without one. */
  public String owner() {
    return owner;
  }

  @Override
  public String toString() {
    return name;
  }
}
