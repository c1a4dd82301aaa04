package io.sheaf.commit.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the tables that a statement or block deletes from or updates without a condition. */
final class WholeTables {
  /** In code, a quoted name is a row of apostrophes. A name with @ is another database's. */
  private static final Pattern CHANGE =
      Pattern.compile(
          "(?i)(?:^|;|\\b(?:BEGIN|THEN|ELSE|LOOP)\\b)\\s*(?:DELETE(?:\\s+FROM\\b)?+|UPDATE)\\s+"
              + "(?:ONLY\\s+)?(?!SET\\b)([\\p{L}\\p{N}_$#.']++)(?!@)(?=([^;]*))");

  private static final Pattern BRACKET_OR_WHERE = Pattern.compile("(?i)[()]|\\bWHERE\\b");

  private WholeTables() {}

  /** Their names as typed, given the text and its {@link SqlText#code}. */
  static List<String> in(String text, String code) {
    List<String> names = new ArrayList<>();
    for (Matcher change = CHANGE.matcher(code); change.find(); ) {
      if (!hasCondition(change.group(2))) {
        names.add(text.substring(change.start(1), change.end(1)));
      }
    }
    return names;
  }

  private static boolean hasCondition(String restOfStatement) {
    int depth = 0;
    for (Matcher token = BRACKET_OR_WHERE.matcher(restOfStatement); token.find(); ) {
      if (token.group().equals("(")) {
        depth++;
      } else if (token.group().equals(")")) {
        depth--;
      } else if (depth == 0) {
        return true;
      }
    }
    return false;
  }
}
