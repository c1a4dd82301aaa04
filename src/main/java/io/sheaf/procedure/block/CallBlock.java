package io.sheaf.procedure.block;

import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.ArgumentType;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.Routine;
import io.sheaf.database.dialect.Binder;
import io.sheaf.database.type.ColumnType;
import io.sheaf.procedure.input.Arguments;
import java.sql.CallableStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The block that calls a routine with one set of arguments. Its parameters are the inputs, and then
 * the outputs: the packed ones, each cursor, and how the call ended.
 *
 * <p>It catches the routine's exception and gives it as an output, because a block that fails takes
 * its savepoint with it, and could not tell that the routine had committed.
 */
public final class CallBlock {
  /** The savepoint that a guarded block sets before the call. */
  public static final String SAVEPOINT = "SHEAF_CALL";

  private static final String TRANSACTION_ID = "DBMS_TRANSACTION.LOCAL_TRANSACTION_ID";

  /** A session renews a recompiled package only once these errors have reached the driver. */
  private static final String PACKAGE_CHANGED = "(-4061, -4065, -4068, -6508)";

  private final Routine routine;
  private final BlockInputs inputs;
  private final List<Argument> cursors = new ArrayList<>();
  private final boolean packsOutputs;
  private final boolean guarded;
  private final String sql;

  /**
   * @param passed the arguments to name in the call; the others take their defaults
   * @param guarded whether to set a savepoint, and to notice if the routine ends the transaction
   */
  public CallBlock(Routine routine, List<Argument> passed, boolean guarded) {
    this.routine = routine;
    this.guarded = guarded;
    BlockText block = new BlockText();
    passed.forEach(argument -> block.declare(variable(argument), argument.type().declaration()));
    if (guarded) {
      block.declare("transaction$", "VARCHAR2(200)");
      block.declare("error$code", "PLS_INTEGER := 0");
      block.declare("error$text", "VARCHAR2(4000)");
      block.add(
          "transaction$ := " + TRANSACTION_ID + "(TRUE);", "SAVEPOINT " + SAVEPOINT + ";", "BEGIN");
    }
    inputs =
        new BlockInputs(
            block,
            passed.stream().filter(Argument::isInput).collect(Collectors.toList()),
            this::variable);
    block.add(call(passed));
    for (Argument output : routine.outputs()) {
      if (output.type().form() == ArgumentType.Form.CURSOR) {
        cursors.add(output);
      } else {
        dropPadding(block, output);
        PackedOutput.put(block, variable(output), output.type(), 1);
      }
    }
    if (guarded) {
      block.add(
          "EXCEPTION WHEN OTHERS THEN",
          "error$code := SQLCODE;",
          "error$text := DBMS_UTILITY.FORMAT_ERROR_STACK;");
      block.add(
          "IF error$code IN " + PACKAGE_CHANGED + " AND transaction$ = " + TRANSACTION_ID + " THEN",
          "RAISE;",
          "END IF;",
          "END;");
    }
    packsOutputs = block.uses(Helper.PUT);
    giveOutputs(block);
    sql = block.toString();
  }

  private String variable(Argument argument) {
    return "arg$" + routine.arguments().indexOf(argument);
  }

  private String call(List<Argument> passed) {
    StringJoiner list = new StringJoiner(", ", "(", ")").setEmptyValue("");
    String result = "";
    for (Argument argument : passed) {
      if (argument.mode() == Argument.Mode.RESULT) {
        result = variable(argument) + " := ";
      } else {
        list.add(Names.quote(argument.name()) + " => " + variable(argument));
      }
    }
    return result + routine.sql() + list + ";";
  }

  /** A CHAR argument is padded to the length of its variable, which is the most there is. */
  private void dropPadding(BlockText block, Argument output) {
    ColumnType.Kind kind = output.type().values().kind();
    if (kind == ColumnType.Kind.CHAR || kind == ColumnType.Kind.NCHAR) {
      String name = variable(output);
      block.add(name + " := NVL(RTRIM(" + name + "), SUBSTR(" + name + ", 1, 1));");
    }
  }

  private void giveOutputs(BlockText block) {
    if (packsOutputs) {
      block.declare("out$", "CLOB");
      block.declare("out$buffer", "VARCHAR2(32767)");
      block.add("? := out$;", "? := out$buffer;");
    }
    for (Argument cursor : cursors) {
      // The driver fails on a cursor that was never opened.
      String name = variable(cursor);
      block.add(
          "IF NOT " + name + "%ISOPEN THEN",
          "OPEN " + name + " FOR SELECT DUMMY FROM SYS.DUAL WHERE 1 = 0;",
          "END IF;",
          "? := " + name + ";");
    }
    if (guarded) {
      block.add("? := error$code;", "? := error$text;");
      block.add("? := CASE WHEN transaction$ = " + TRANSACTION_ID + " THEN 0 ELSE 1 END;");
    }
  }

  public String sql() {
    return sql;
  }

  /** Binds the inputs, and registers the outputs. */
  public void bind(CallableStatement statement, Binder binder, Arguments arguments)
      throws SQLException {
    inputs.bind(statement, binder, arguments::value);
    if (packsOutputs) {
      statement.registerOutParameter(firstOutput(), Types.CLOB);
      statement.registerOutParameter(firstOutput() + 1, Types.VARCHAR);
    }
    for (int i = 0; i < cursors.size(); i++) {
      statement.registerOutParameter(firstCursor() + i, Types.REF_CURSOR);
    }
    if (guarded) {
      statement.registerOutParameter(firstOfEnding(), Types.INTEGER);
      statement.registerOutParameter(firstOfEnding() + 1, Types.VARCHAR);
      statement.registerOutParameter(firstOfEnding() + 2, Types.INTEGER);
    }
  }

  /** Whether the routine committed or rolled back. */
  public boolean endedTransaction(CallableStatement executed) throws SQLException {
    return guarded && executed.getInt(firstOfEnding() + 2) != 0;
  }

  /** What the routine raised, as the driver would have thrown it; null if it returned. */
  public @Nullable SQLException error(CallableStatement executed) throws SQLException {
    int sqlCode = guarded ? executed.getInt(firstOfEnding()) : 0;
    if (sqlCode == 0) {
      return null;
    }
    // SQLCODE is 100 for NO_DATA_FOUND, and 1 for an exception that the routine declares.
    int code = sqlCode < 0 ? -sqlCode : sqlCode == 100 ? 1403 : 6510;
    return new SQLException(executed.getString(firstOfEnding() + 1), null, code);
  }

  /** All outputs but the cursors, in order. The caller closes it. */
  public PackedOutput packed(CallableStatement executed) throws SQLException {
    return packsOutputs
        ? new PackedOutput(
            executed.getClob(firstOutput()),
            Objects.toString(executed.getString(firstOutput() + 1), ""))
        : new PackedOutput(null, "");
  }

  public List<Argument> cursors() {
    return cursors;
  }

  /** The caller closes it. */
  public ResultSet cursor(CallableStatement executed, Argument cursor) throws SQLException {
    return (ResultSet) executed.getObject(firstCursor() + cursors.indexOf(cursor));
  }

  private int firstOutput() {
    return inputs.parameterCount() + 1;
  }

  private int firstCursor() {
    return firstOutput() + (packsOutputs ? 2 : 0);
  }

  private int firstOfEnding() {
    return firstCursor() + cursors.size();
  }
}
