package io.sheaf.procedure.settings;

import io.sheaf.operation.SettingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Success When as typed: an output, an operator and constants. */
public final class Condition {
  private static final String NAME = "(?:\"[^\"]+\"|[\\p{L}\\p{N}_$#]+)";
  private static final String CONSTANT = "(?:'(?:[^']|'')*+'|[-+]?[\\p{L}\\p{N}_.]+)";
  private static final Pattern ONE_CONSTANT = Pattern.compile(CONSTANT);
  private static final Pattern WHOLE =
      Pattern.compile(
          "(?i)("
              + NAME
              + "(?:\\."
              + NAME
              + ")*+)(?:"
              + "\\s*(<>|!=|<=|>=|[=<>])\\s*("
              + CONSTANT
              + ")"
              + "|\\s+((?:NOT\\s+)?IN)\\s*\\(\\s*("
              + CONSTANT
              + "(?:\\s*,\\s*"
              + CONSTANT
              + ")*)\\s*\\)"
              + "|\\s+(IS\\s+(?:NOT\\s+)?NULL))");

  /** An output's name, followed by those of fields within it. */
  public final String output;

  /** One of = &lt;&gt; &lt; &lt;= &gt; &gt;=, IN, NOT IN, IS NULL and IS NOT NULL. */
  public final String operator;

  /** Without their quotes. */
  public final List<String> constants = new ArrayList<>();

  private final String text;

  Condition(String text) {
    this.text = text;
    Matcher whole = WHOLE.matcher(text);
    if (!whole.matches()) {
      throw new SettingException(
          "it must compare one output with a constant, as in X_RETURN_STATUS = 'S', RETURN <> 0,"
              + " X_STATUS IN ('S', 'W') or X_ERROR IS NULL.");
    }
    int group = whole.group(2) != null ? 2 : whole.group(4) != null ? 4 : 6;
    output = whole.group(1);
    operator =
        whole.group(group).toUpperCase(Locale.ROOT).replaceAll("\\s+", " ").replace("!=", "<>");
    for (Matcher found = ONE_CONSTANT.matcher(group == 6 ? "" : whole.group(group + 1));
        found.find(); ) {
      constants.add(unquoted(found.group()));
    }
  }

  private String unquoted(String constant) {
    if (constant.equals("''") || constant.equalsIgnoreCase("NULL")) {
      throw new SettingException(
          "no value equals NULL or an empty text. Write " + output + " IS NULL or IS NOT NULL.");
    }
    if (constant.startsWith("'")) {
      return constant.substring(1, constant.length() - 1).replace("''", "'");
    }
    // A name such as FND_API.G_RET_STS_SUCCESS would be compared as its own letters.
    if (!constant.matches("(?i)[-+]?\\d*\\.?\\d+|TRUE|FALSE")) {
      throw new SettingException(
          constant
              + " is no number, TRUE or FALSE. Write the value itself, and text in single quotes,"
              + " as in 'S'.");
    }
    return constant;
  }

  /** Whether the operator is one of &lt; &lt;= &gt; &gt;=. */
  public boolean isOrdering() {
    return operator.matches("[<>]=?");
  }

  @Override
  public String toString() {
    return text;
  }
}
