package io.sheaf.procedure.call;

import io.sheaf.database.catalog.Routine;
import io.sheaf.database.type.ValueParser;
import io.sheaf.database.type.ValueWriter;
import io.sheaf.operation.Rejection;
import io.sheaf.operation.SettingException;
import io.sheaf.procedure.block.BlockCondition;
import io.sheaf.procedure.settings.Condition;
import io.sheaf.value.ValueMessages;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Success When, resolved against a routine. As in SQL, NULL satisfies no comparison. */
final class SuccessTest {
  final OutputPath path;
  private final Condition condition;
  private final List<Object> constants = new ArrayList<>();

  /** Throws SettingException if the routine's outputs do not fit the condition. */
  SuccessTest(Condition condition, Routine routine, ValueParser parser) {
    this.condition = condition;
    OutputPath found = OutputPath.find(condition.output, routine);
    if (found == null) {
      throw new SettingException(
          "there is no output " + condition.output + ". " + OutputPath.choices(routine));
    }
    path = found;
    if (path.isRecord() || (path.type.isComposite() && !condition.constants.isEmpty())) {
      throw new SettingException(path + " holds several values. Name one, as in X_RESULT.STATUS.");
    }
    if (condition.isOrdering() && !path.type.isNumber()) {
      throw new SettingException(path + " is no number, so compare it with =, <> or IN.");
    }
    for (String text : condition.constants) {
      constants.add(constant(text, parser));
    }
  }

  private Object constant(String text, ValueParser parser) {
    try {
      Object value = parser.parseSetting(path.type, text);
      if (value == null) {
        throw new SettingException(
            ValueMessages.quoted(text) + " is NULL in " + path + ". Write IS NULL or IS NOT NULL.");
      }
      if (!condition.isOrdering() && !path.type.holdsExactly(value)) {
        throw new SettingException(
            path
                + " can never be "
                + ValueMessages.quoted(text)
                + ", which does not fit its type. Correct the constant.");
      }
      return path.type.comparable(value);
    } catch (Rejection e) {
      throw new SettingException(path + " is a " + path.type.name() + ", and " + e.getMessage(), e);
    }
  }

  BlockCondition inBlock() {
    return new BlockCondition(path.output, path.fields, condition.operator, constants);
  }

  boolean passes(Outputs outputs) {
    Object output = path.in(outputs);
    if (constants.isEmpty()) {
      return isNull(output) == condition.operator.equals("IS NULL");
    }
    if (output == null) {
      return false;
    }
    Object value = path.type.comparable(output);
    switch (condition.operator) {
      case "=":
      case "IN":
        return constants.contains(value);
      case "<>":
      case "NOT IN":
        return !constants.contains(value);
      default:
        int order = compare(value, constants.get(0));
        return condition.operator.contains(order < 0 ? "<" : order > 0 ? ">" : "=");
    }
  }

  /** An empty text is NULL, as in Oracle, and so is a table of errors that has none. */
  private static boolean isNull(@Nullable Object value) {
    return value == null || value.equals("") || value.equals(Collections.emptyList());
  }

  private static int compare(Object value, Object constant) {
    return value instanceof BigDecimal
        ? ((BigDecimal) value).compareTo((BigDecimal) constant)
        : Double.compare((Double) value, (Double) constant);
  }

  /** Says what the output was instead. */
  String describe(Outputs outputs, ValueWriter writer) {
    Object value = path.in(outputs);
    String text = value == null ? "NULL" : writer.text(path.type, value);
    return path
        + " is "
        + (value == null || path.type.isNumber() ? text : ValueMessages.quoted(text))
        + ", and Success When is "
        + condition
        + ".";
  }
}
