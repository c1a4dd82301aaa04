package io.sheaf.procedure.block;

import io.sheaf.database.catalog.Argument;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import io.sheaf.procedure.settings.ProcedureFields;
import java.sql.CallableStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The block that loops over packed calls of a routine. It stops after a call that may have failed,
 * so only the last call that it made can need undoing, and its savepoint still stands.
 *
 * <p>It catches the routine's exception and gives it as an output, because a block that fails takes
 * its earlier calls with it, and could not tell that the routine had committed.
 *
 * <p>Its parameters are the packed inputs, the number of calls, any long LOBs, and then the
 * outputs: how the loop ended, the packed ones, and each cursor.
 */
public final class CallBlock {
  /** The savepoint that a guarded block sets before each call. */
  public static final String BEFORE_CALL = "SHEAF_CALL";

  /** The savepoint that a guarded block sets before all its calls. */
  public static final String BEFORE_ALL = "SHEAF_CALLS";

  static final int FIRST_BOUND = 3;

  private static final String TRANSACTION_ID = "DBMS_TRANSACTION.LOCAL_TRANSACTION_ID";

  /** A session renews a recompiled package only once these errors have reached the driver. */
  private static final String PACKAGE_CHANGED = "(-4061, -4065, -4068, -6508)";

  /** No call begins after so many hundredths of a second, so each has nearly all of a timeout. */
  private static final int LATEST_START = 25;

  private static final Pattern SUBTYPE =
      Pattern.compile(Pattern.quote(CallStatements.SUBTYPE) + "(\\d+)");

  /** The outputs that every block has, in order. */
  private enum Output {
    MADE("made$", "PLS_INTEGER := 0", Types.INTEGER),
    ENDED("ended$", "PLS_INTEGER := 0", Types.INTEGER),
    ERROR_CODE("error$code", "PLS_INTEGER := 0", Types.INTEGER),
    ERROR_TEXT("error$text", "VARCHAR2(4000)", Types.VARCHAR),
    HEAD("out$", "CLOB", Types.CLOB),
    TAIL("out$buffer", "VARCHAR2(32767)", Types.VARCHAR);

    final String variable;
    final String declaration;
    final int jdbcType;

    Output(String variable, String declaration, int jdbcType) {
      this.variable = variable;
      this.declaration = declaration;
      this.jdbcType = jdbcType;
    }
  }

  public final Callee callee;
  private final int firstOutput;
  private final String sql;

  CallBlock(Callee callee, Set<String> shapes, MissingValues missingValues) throws SQLException {
    this.callee = callee;
    BlockText block = new BlockText();
    CallStatements call = new CallStatements(block, callee, shapes);
    beginLoop(block);
    call.declare();
    firstOutput = FIRST_BOUND + call.assignInputs(missingValues);
    call.call();
    if (callee.isGuarded) {
      block.add(deleteMarker("marker$", "call$") + ";", "ended$ := 1 - SQL%ROWCOUNT;");
    }
    call.packOutputs();
    BlockCondition success = callee.success;
    block.add(
        "IF " + (success == null ? "TRUE" : success.sql(callee.variable(success.output))) + " THEN",
        "passed$ := made$;",
        "END IF;",
        "END;");
    endLoop(block);
    giveOutputs(block);
    sql = block.toString();
  }

  private void beginLoop(BlockText block) {
    PackedInput.begin(block);
    block.declare("calls$", "PLS_INTEGER");
    block.declare("call$", "VARCHAR2(30)");
    block.declare("passed$", "PLS_INTEGER := 0");
    block.declare("began$", "NUMBER := DBMS_UTILITY.GET_TIME");
    block.add("calls$ := ?;");
    if (callee.success != null) {
      callee.success.takeConstants(block);
    }
    if (callee.isGuarded) {
      block.declare("transaction$", "VARCHAR2(200)");
      block.declare("marker$", "ROWID");
      block.add("transaction$ := " + TRANSACTION_ID + "(TRUE);", "SAVEPOINT " + BEFORE_ALL + ";");
    }
    block.add("LOOP", "made$ := made$ + 1;", "call$ := " + block.use(Helper.TAKE) + ";");
    if (callee.isGuarded) {
      // A routine that rolls back to a savepoint of an earlier call undoes that call, and only a
      // row that is gone shows it. PLAN_TABLE is a temporary table that every user may write.
      block.add(
          "SAVEPOINT " + BEFORE_CALL + ";",
          insertMarker("call$") + " RETURNING ROWID INTO marker$;",
          "BEGIN");
    }
  }

  /** The SQL inside a guarded block, for a check: the server judges only the block's syntax. */
  public static List<String> markerStatements() {
    return Arrays.asList(insertMarker("?"), deleteMarker("?", "?"));
  }

  private static String insertMarker(String call) {
    return "INSERT INTO PLAN_TABLE (STATEMENT_ID) VALUES (" + call + ")";
  }

  private static String deleteMarker(String rowId, String call) {
    return "DELETE FROM PLAN_TABLE WHERE ROWID = " + rowId + " AND STATEMENT_ID = " + call;
  }

  private void endLoop(BlockText block) {
    if (callee.isGuarded) {
      block.add(
          "EXCEPTION WHEN OTHERS THEN",
          "error$code := SQLCODE;",
          "error$text := DBMS_UTILITY.FORMAT_ERROR_STACK;",
          "IF error$code IN " + PACKAGE_CHANGED + " AND transaction$ = " + TRANSACTION_ID + " THEN",
          "RAISE;",
          "END IF;",
          "END;",
          "ended$ := CASE WHEN transaction$ = " + TRANSACTION_ID + " THEN ended$ ELSE 1 END;");
    }
    block.add(
        "EXIT WHEN made$ = calls$ OR passed$ < made$ OR ended$ = 1;",
        "EXIT WHEN ABS(DBMS_UTILITY.GET_TIME - began$) >= " + LATEST_START + ";",
        "END LOOP;");
  }

  private void giveOutputs(BlockText block) {
    for (Output output : Output.values()) {
      block.declare(output.variable, output.declaration);
      block.add("? := " + output.variable + ";");
    }
    for (Argument cursor : callee.cursors) {
      // The driver fails on a cursor that was never opened.
      String name = callee.variable(cursor);
      block.add(
          "IF NOT " + name + "%ISOPEN THEN",
          "OPEN " + name + " FOR SELECT DUMMY FROM SYS.DUAL WHERE 1 = 0;",
          "END IF;",
          "? := " + name + ";");
    }
  }

  String sql() {
    return sql;
  }

  /** Sets all parameters but the long LOBs. */
  void bind(CallableStatement statement, PackedInput packed, int calls) throws SQLException {
    packed.bind(statement);
    statement.setInt(FIRST_BOUND - 1, calls);
    for (Output output : Output.values()) {
      statement.registerOutParameter(index(output), output.jdbcType);
    }
    for (Argument cursor : callee.cursors) {
      statement.registerOutParameter(index(cursor), Types.REF_CURSOR);
    }
  }

  /** How many calls it made, the one that stopped it included. */
  public int made(CallableStatement executed) throws SQLException {
    return executed.getInt(index(Output.MADE));
  }

  /** Whether the last call committed, or rolled back more than its own work. */
  public boolean endedTransaction(CallableStatement executed) throws SQLException {
    return executed.getInt(index(Output.ENDED)) != 0;
  }

  /** What the last call raised, as the driver would have thrown it; null if it returned. */
  public @Nullable SQLException error(CallableStatement executed) throws SQLException {
    int sqlCode = executed.getInt(index(Output.ERROR_CODE));
    if (sqlCode == 0) {
      return null;
    }
    // SQLCODE is 100 for NO_DATA_FOUND, and 1 for an exception that the routine declares.
    int code = sqlCode < 0 ? -sqlCode : sqlCode == 100 ? 1403 : 6510;
    return new SQLException(executed.getString(index(Output.ERROR_TEXT)), null, code);
  }

  /** Throws if the error is the block's own, for an output with an object of a subtype. */
  public void rejectSubtype(SQLException error) throws Rejection {
    Matcher position = SUBTYPE.matcher(String.valueOf(error.getMessage()));
    if (position.find()) {
      throw new Rejection(
          ErrorCode.UNSUPPORTED_TYPE,
          "The output "
              + callee.routine.arguments().get(Integer.parseInt(position.group(1)))
              + " holds an object of a subtype, whose own attributes Sheaf cannot fetch. Name only"
              + " other outputs in "
              + ProcedureFields.OUTPUTS
              + ", or call the routine from one of your own that declares the subtype.");
    }
  }

  /** The outputs of all its calls but the cursors, in order. The caller closes it. */
  public PackedOutput packed(CallableStatement executed) throws SQLException {
    return new PackedOutput(
        executed.getClob(index(Output.HEAD)),
        Objects.toString(executed.getString(index(Output.TAIL)), ""));
  }

  /** The caller closes it. */
  public ResultSet cursor(CallableStatement executed, Argument cursor) throws SQLException {
    return (ResultSet) executed.getObject(index(cursor));
  }

  private int index(Output output) {
    return firstOutput + Arrays.asList(Output.values()).indexOf(output);
  }

  private int index(Argument cursor) {
    return firstOutput + Output.values().length + callee.cursors.indexOf(cursor);
  }
}
