package io.sheaf.testing.oracle;

import io.sheaf.testing.oracle.DictionaryViews.Described;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A statement's text: what Oracle's parser would refuse in it, and its form for H2. */
final class OracleSql {
  private static final int LONGEST_LIST = 1000;
  private static final int MOST_BINDS = 65_535;
  private static final String NAME = "(?:\"[^\"]+\"|[\\w$#]+)";
  private static final String QUALIFIED = "(?:" + NAME + "\\.)*" + NAME;
  private static final String NOTHING = "SET @NOTHING = 0";
  private static final Pattern FUNCTION_CALL =
      pattern("\\b(JSON\\(|XMLTYPE\\(|XMLPARSE\\(DOCUMENT )\\?\\)");

  private static final List<Map.Entry<Pattern, String>> REWRITES =
      List.of(
          rewrite("^BEGIN EXECUTE IMMEDIATE .* TIME_ZONE = ('[^']+').* END;$", "SET TIME ZONE $1"),
          rewrite("^ALTER SESSION SET CURRENT_SCHEMA = ", "SET SCHEMA "),
          rewrite("^SET TRANSACTION READ ONLY$", NOTHING),
          rewrite("^ALTER SESSION DISABLE COMMIT IN PROCEDURE$", "SET @FORBIDS_COMMITS = TRUE"),
          rewrite("EXECUTE IMMEDIATE '(ALTER SESSION )?SET CONSTRAINTS [^']*';", ""),
          rewrite("^LOCK TABLE " + QUALIFIED + " IN EXCLUSIVE MODE$", NOTHING),
          rewrite(
              "^BEGIN DBMS_SESSION\\.SET_IDENTIFIER\\((.*)\\); END;$",
              "SET @CLIENT_IDENTIFIER = $1"),
          rewrite("^\\s*BEGIN\\s+(" + QUALIFIED + "\\s*\\([^;]*\\))\\s*;\\s*END;\\s*$", "CALL $1"),
          rewrite("^\\s*BEGIN\\s(.*)END;\\s*$", "$1"),
          rewrite("SYS_CONTEXT\\('USERENV', 'CURRENT_SCHEMA'\\)", "CURRENT_SCHEMA"),
          rewrite("\\bXMLTYPE\\(\\?\\)", "CAST(? AS CLOB)"),
          rewrite("FROM dual CONNECT BY LEVEL <= (\\?|\\d+)", "FROM SYSTEM_RANGE(1, $1)"),
          rewrite("\\bJSON\\(\\?\\)", "? FORMAT JSON"),
          rewrite("\\b(XMLTYPE\\(|XMLPARSE\\(DOCUMENT )\\?\\)", "CAST(? AS CLOB)"),
          rewrite("\\bXMLSERIALIZE\\(CONTENT (\\S+) AS CLOB NO INDENT\\)", "$1"),
          rewrite("\\bCAST\\(\\? AS U?ROWID\\)", "?"),
          rewrite("\\bTO_YMINTERVAL\\(\\?\\)", "CAST(? AS INTERVAL YEAR(9) TO MONTH)"),
          rewrite("\\bTO_DSINTERVAL\\(\\?\\)", "CAST(? AS INTERVAL DAY(9) TO SECOND(9))"),
          rewrite(
              "\\b(FROM|JOIN) (ALL_|USER_SYNONYMS|SESSION_PRIVS|SESSION_ROLES)",
              "$1 DICTIONARY.$2"));

  private static final Pattern DYNAMIC = pattern("EXECUTE IMMEDIATE q'\\[(.*?)]'");
  private static final Pattern INSERTED =
      pattern("\\bINSERT\\s+(?:INTO\\s+" + QUALIFIED + "\\s*)?\\(([^)]*)\\)");
  private static final Pattern TARGET = pattern("\\bINTO\\s+(" + QUALIFIED + ")");
  private static final Pattern MERGE =
      pattern(
          "^\\s*MERGE\\b.*?\\bON\\s*\\((.*?)\\bWHEN MATCHED THEN UPDATE SET(.*?)(WHERE|WHEN"
              + " NOT|$)");
  private static final Pattern EQUATED = pattern("(" + QUALIFIED + ")\\s*=\\s*");
  private static final Pattern LISTED = pattern("(" + QUALIFIED + "|\\([^()]*\\))\\s+IN\\s*\\(");
  private static final Pattern ISO_CAST = pattern("\\bCAST\\('\\d{4}-[^']*' AS (DATE|TIMESTAMP)");
  private static final Pattern BRANCH = pattern("\\b(COALESCE\\(|THEN )\\?");
  private static final Pattern CLAUSE = pattern("\\b(SET|WHERE|ON|VALUES)\\b");

  private final OracleLikeServer server;
  private final String text;
  private final BitSet functionArguments = new BitSet();
  private final BitSet branches = new BitSet();
  private final List<Described> columns = new ArrayList<>();
  private final Map<Integer, Described> compared = new HashMap<>();

  OracleSql(String given, OracleLikeServer server) throws SQLException {
    this.server = server;
    this.text = server.dictionary().indirections().resolve(given);
    for (Described column : server.dictionary().refresh()) {
      if (text.contains(column.table())) {
        columns.add(column);
      }
    }
    checkSyntax();
    OracleGrammar.check(given);
    for (Matcher dynamic = DYNAMIC.matcher(given); dynamic.find(); ) {
      OracleGrammar.check(dynamic.group(1));
    }
    checkIdentities();
    checkMerge();
    findEquations();
    findLists();
    FUNCTION_CALL
        .matcher(text)
        .results()
        .forEach(call -> functionArguments.set(parametersBefore(call.end())));
    BRANCH.matcher(text).results().forEach(branch -> branches.set(parametersBefore(branch.end())));
  }

  String forH2() {
    String sql =
        text.replace(
                "NLS_CHARSET_NAME(NLS_CHARSET_ID('CHAR_CS'))",
                server.isLatin1() ? "'WE8ISO8859P1'" : "'AL32UTF8'")
            .replace("NLS_CHARSET_ID('CHAR_CS')", server.isLatin1() ? "31" : "873");
    for (Map.Entry<Pattern, String> rewrite : REWRITES) {
      sql = rewrite.getKey().matcher(sql).replaceAll(rewrite.getValue());
    }
    return sql;
  }

  boolean begins(String word) {
    return text.stripLeading().regionMatches(true, 0, word, 0, word.length());
  }

  /** Whether a row trigger of the written table reads that table, where Oracle forbids it. */
  boolean mutatesTable(Connection h2, int rows) throws SQLException {
    Matcher target = TARGET.matcher(text);
    if (!server.raisesMutatingTables()
        || !(begins("MERGE") || (begins("INSERT") && rows > 1))
        || !target.find()) {
      return false;
    }
    try (PreparedStatement query =
        h2.prepareStatement(
            "SELECT 1 FROM INFORMATION_SCHEMA.TRIGGERS WHERE EVENT_OBJECT_TABLE = ? AND"
                + " REGEXP_LIKE(REMARKS, 'FROM ' || EVENT_OBJECT_TABLE || '\\b')")) {
      query.setString(1, name(target.group(1)));
      return query.executeQuery().next();
    }
  }

  /** What the database makes of a text that is not bound as a national one. */
  String inCharacterSet(String value) {
    return server.isLatin1() ? value.replaceAll("[^\\x00-\\xFF]", "¿") : value;
  }

  boolean writesOrLocks() {
    return Stream.of("INSERT", "UPDATE", "DELETE", "MERGE").anyMatch(this::begins)
        || text.contains(" FOR UPDATE");
  }

  /** The padded column that a parameter is compared with, or null. */
  Described paddedColumnComparedWith(int parameter) {
    return compared.get(parameter);
  }

  /** Whether a parameter is one of the values that a COALESCE or a CASE chooses from. */
  boolean isBranch(int parameter) {
    return branches.get(parameter);
  }

  boolean isFunctionArgument(int parameter) {
    return functionArguments.get(parameter);
  }

  private void checkSyntax() throws SQLException {
    if (text.stripTrailing().endsWith(";") && !begins("BEGIN")) {
      throw OraErrors.of(911, "invalid character");
    }
    if (text.contains("DEFAULT VALUES") || text.contains("VALUES ()")) {
      throw OraErrors.of(926, "missing VALUES keyword");
    }
    if (text.contains(" ROWS ONLY FOR UPDATE")) {
      throw OraErrors.of(2014, "cannot select FOR UPDATE from view with DISTINCT, GROUP BY, etc.");
    }
    if (ISO_CAST.matcher(text).find()) {
      // A cast follows the session's NLS format, which is DD-MON-RR.
      throw OraErrors.of(1861, "literal does not match format string");
    }
    if (parametersBefore(text.length()) > MOST_BINDS) {
      throw OraErrors.of(1745, "invalid host/bind variable name");
    }
  }

  private void checkIdentities() throws SQLException {
    Matcher target = TARGET.matcher(text);
    Matcher inserted = INSERTED.matcher(text);
    if (target.find() && inserted.find() && !text.matches("(?s).*VALUES \\(DEFAULT\\)")) {
      List<String> names = names(inserted.group(1));
      for (Described column : columns) {
        if (column.alwaysGenerated()
            && column.table().equals(name(target.group(1)))
            && names.contains(column.name())) {
          throw OraErrors.of(32795, "cannot insert into a generated always identity column");
        }
      }
    }
  }

  private void checkMerge() throws SQLException {
    Matcher merge = MERGE.matcher(text);
    if (merge.find() && !Collections.disjoint(equated(merge.group(1)), equated(merge.group(2)))) {
      throw OraErrors.of(38104, "Columns referenced in the ON Clause cannot be updated");
    }
  }

  private static List<String> equated(String clause) {
    return EQUATED.matcher(clause).results().map(match -> name(match.group(1))).toList();
  }

  private void findEquations() {
    Matcher equation = EQUATED.matcher(text);
    while (equation.find()) {
      String clause =
          CLAUSE
              .matcher(text)
              .region(0, equation.start())
              .results()
              .reduce((earlier, later) -> later)
              .map(match -> match.group().toUpperCase(Locale.ROOT))
              .orElse("");
      if (text.startsWith("?", equation.end()) && !clause.equals("SET")) {
        compare(parametersBefore(equation.end()) + 1, name(equation.group(1)));
      }
    }
  }

  private void findLists() throws SQLException {
    Matcher list = LISTED.matcher(text);
    while (list.find()) {
      int end = list.end();
      for (int depth = 1; depth > 0 && end < text.length(); end++) {
        depth += text.charAt(end) == '(' ? 1 : text.charAt(end) == ')' ? -1 : 0;
      }
      if (text.substring(list.end(), end).contains("SELECT")) {
        continue;
      }
      List<String> names = names(list.group(1).replaceAll("[()]", ""));
      int first = parametersBefore(list.end());
      int count = parametersBefore(end) - first;
      if (names.size() == 1 && count > LONGEST_LIST) {
        throw OraErrors.of(1795, "maximum number of expressions in a list is 1000");
      }
      for (int i = 0; i < count; i++) {
        compare(first + i + 1, names.get(i % names.size()));
      }
    }
  }

  private void compare(int parameter, String name) {
    for (Described column : columns) {
      if (column.name().equals(name) && column.type().endsWith("CHAR")) {
        compared.put(parameter, column);
      }
    }
  }

  private int parametersBefore(int end) {
    return (int) text.chars().limit(end).filter(c -> c == '?').count();
  }

  private static List<String> names(String list) {
    return Stream.of(list.split(",")).map(OracleSql::name).toList();
  }

  /** The catalog's spelling of the last part of a name. */
  static String name(String qualified) {
    String last = qualified.strip().replaceFirst("^(" + NAME + "\\.)+", "");
    return last.startsWith("\"") ? last.replace("\"", "") : last.toUpperCase(Locale.ROOT);
  }

  private static Pattern pattern(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
  }

  private static Map.Entry<Pattern, String> rewrite(String regex, String replacement) {
    return Map.entry(pattern(regex), replacement);
  }
}
