package io.sheaf.procedure.call;

import io.sheaf.check.Description;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.Routine;
import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.database.type.ValueParser;
import io.sheaf.database.type.ValueWriter;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.SettingException;
import io.sheaf.procedure.block.BlockCondition;
import io.sheaf.procedure.settings.Condition;
import java.sql.SQLException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Judges a routine's calls by Success When, and words the failures with Message From. */
final class Verdict {
  private static final int LONGEST_MESSAGE = 4000;

  /** The outputs whose values it needs. */
  final Set<Argument> wanted = new LinkedHashSet<>();

  private final Routine routine;
  private final Database database;
  private final ValueWriter writer;
  private @Nullable SuccessTest test;
  private @Nullable OutputPath messageOutput;
  private Invoker.@Nullable Expression messageExpression;

  Verdict(Routine routine, Database database, ValueWriter writer) {
    this.routine = routine;
    this.database = database;
    this.writer = writer;
  }

  void succeedWhen(Condition condition, ValueParser parser) {
    test = new SuccessTest(condition, routine, parser);
    wanted.add(test.path.output);
  }

  /** Takes an output's name, or else an expression, which the database then has to accept. */
  void explainWith(String text, Invoker invoker) throws SQLException {
    messageOutput = OutputPath.find(text, routine);
    if (messageOutput != null) {
      wanted.add(messageOutput.output);
      return;
    }
    String upperCase = text.toUpperCase(Locale.ROOT);
    List<Argument> used =
        routine.outputs().stream()
            .filter(
                output ->
                    !output.type().hasRows()
                        && upperCase.contains(output.name().toUpperCase(Locale.ROOT)))
            .collect(Collectors.toList());
    wanted.addAll(used);
    messageExpression = invoker.expression(text, used);
    try {
      messageExpression.check();
    } catch (SQLException e) {
      DatabaseError error = database.explain(e);
      if (!isOwnFault(error)) {
        throw e;
      }
      throw new SettingException(
          "it is neither an output nor an expression that the database accepts. "
              + error
              + " "
              + OutputPath.choices(routine),
          e);
    }
  }

  /** Success When for a block to go by; null if it is blank. */
  @Nullable BlockCondition inBlock() {
    return test == null ? null : test.inBlock();
  }

  void describe(Description description) {
    if (messageExpression != null) {
      description.call(messageExpression.sql());
    }
  }

  /** Why the call did not succeed; null if it did. Ask before the call is undone. */
  @Nullable Problem failure(Outputs outputs) throws SQLException {
    if (test == null || test.passes(outputs)) {
      return null;
    }
    // E-Business Suite parts its encoded messages with CHR(0).
    String message = message(outputs).replaceAll("[\\p{Cntrl}\\s]+", " ").trim();
    if (message.length() > LONGEST_MESSAGE) {
      message = message.substring(0, message.offsetByCodePoints(LONGEST_MESSAGE + 1, -1)) + "...";
    }
    String ending = message.isEmpty() ? "" : message.matches(".*[.!?]") ? " " : ". ";
    return new Problem(
        ErrorCode.UNSUCCESSFUL,
        routine + " did not succeed: " + message + ending + test.describe(outputs, writer));
  }

  private String message(Outputs outputs) throws SQLException {
    if (messageOutput != null) {
      Object value = messageOutput.in(outputs);
      return value == null ? "" : writer.text(messageOutput.type, value);
    }
    try {
      return messageExpression == null
          ? ""
          : Objects.toString(messageExpression.evaluate(outputs), "");
    } catch (SQLException e) {
      DatabaseError error = database.explain(e);
      if (!isOwnFault(error)) {
        throw e;
      }
      return "Message From failed with " + error;
    }
  }

  private static boolean isOwnFault(DatabaseError error) {
    return !error.errorClass().mayPass();
  }
}
