package io.sheaf.procedure.call;

import io.sheaf.commit.result.WriteAborted;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.commit.work.TransactionEnded;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.Routine;
import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import io.sheaf.procedure.block.CallBlock;
import io.sheaf.procedure.block.CallBlocks;
import io.sheaf.procedure.block.Callee;
import io.sheaf.procedure.block.MessageBlock;
import io.sheaf.procedure.block.MissingValues;
import io.sheaf.procedure.input.Arguments;
import io.sheaf.procedure.settings.ChosenOutputs;
import io.sheaf.procedure.settings.ProcedureFields;
import java.io.IOException;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Calls a routine through generated blocks, many calls to a round trip. Their outputs are then
 * handed out one call at a time.
 */
final class OracleInvoker implements Invoker {
  private static final int NO_SUCH_SAVEPOINT = 1086;
  private static final String PROGRAM_TOO_LARGE = "PLS-00123";
  private static final int MOST_CALLS = 256;

  /** The block's own SQL does not compile. Before 23ai, Oracle does not name the table. */
  private static final String SQL_IN_BLOCK = "PL/SQL: ORA-";

  /** Calls that a block does not reach are sent again, so it carries few more than last passed. */
  private static final int GROWTH = 4;

  private final Database database;
  private final boolean guarded;
  private final ChosenOutputs chosen;
  private final Function<Routine, Verdict> verdicts;
  private final Map<Routine, CallBlocks> blocks = new HashMap<>();

  private @Nullable MadeCalls made;
  private long callsSent;
  private int passedInLastTrip;
  private boolean sharesTrips = true;

  /** Whether the latest call has set its savepoint. An earlier call's has the same name. */
  private boolean hasSavepoint;

  OracleInvoker(
      Database database,
      RecordWork.Guard guard,
      ChosenOutputs chosen,
      Function<Routine, Verdict> verdicts) {
    this.database = database;
    this.guarded = guard == RecordWork.Guard.WORK;
    this.chosen = chosen;
    this.verdicts = verdicts;
  }

  @Override
  public void begin() {
    made = null;
  }

  @Override
  public void invoke(List<Arguments> calls, Outputs outputs)
      throws SQLException, IOException, Rejection {
    MadeCalls trip = made != null && made.hasNext() ? made : send(calls);
    made = trip;
    if (trip.isAtLast()) {
      takeLast(trip, outputs);
      return;
    }
    try {
      trip.next(outputs);
    } catch (SQLException e) {
      made = null;
      throw Invoker.whileCallsStand(database, e);
    }
  }

  private void takeLast(MadeCalls trip, Outputs outputs)
      throws SQLException, IOException, Rejection {
    hasSavepoint = guarded;
    Routine routine = trip.block.callee.routine;
    try (MadeCalls last = trip) {
      last.next(outputs);
      Outputs forResults = chosen.hasResults(routine) ? outputs : null;
      if (last.count == 1 && last.takeResults(forResults, ChosenOutputs.nameOfResults(routine))) {
        sharesTrips = false;
      }
    } catch (SQLException e) {
      trip.block.rejectSubtype(e);
      throw e;
    }
  }

  private MadeCalls send(List<Arguments> calls) throws SQLException, IOException, Rejection {
    hasSavepoint = false;
    int most = sharesTrips ? Math.max(1, Math.min(GROWTH * passedInLastTrip, MOST_CALLS)) : 1;
    CallBlocks.Loaded loaded =
        blocksOf(calls.get(0).routine())
            .load(calls.subList(0, Math.min(most, calls.size())), callsSent);
    callsSent += loaded.size;
    MadeCalls trip = execute(loaded) ? open(loaded) : null;
    if (trip == null) {
      sharesTrips = false;
      return send(calls);
    }
    passedInLastTrip = trip.count;
    return trip;
  }

  /** Gives false if the block is too large for these calls together, and so made none. */
  private boolean execute(CallBlocks.Loaded loaded) throws SQLException, Rejection {
    try {
      loaded.statement.execute();
      return true;
    } catch (SQLException e) {
      DatabaseError error = database.explain(e);
      ErrorClass errorClass = error.errorClass();
      if (errorClass == ErrorClass.SETUP && error.text().contains(PROGRAM_TOO_LARGE)) {
        if (loaded.size > 1) {
          return false;
        }
        throw WriteAborted.failed(
            error.code(),
            error.text()
                + " Name only the outputs that you need in "
                + ProcedureFields.OUTPUTS
                + ".");
      }
      if (guarded && errorClass == ErrorClass.SETUP && error.text().contains(SQL_IN_BLOCK)) {
        throw WriteAborted.failed(
            error.code(),
            error.text()
                + " The user must be able to read and write PLAN_TABLE. If Schema"
                + " Name has its own, grant that on it; if there is none, create it with"
                + " utlxplan.sql.");
      }
      // The block catches what a record causes. After anything else, a call may or may not stand.
      boolean looksLikeData =
          errorClass == ErrorClass.DATA
              || errorClass == ErrorClass.DUPLICATE
              || errorClass == ErrorClass.UNCLASSIFIED;
      if (guarded && looksLikeData) {
        throw WriteAborted.failed(error.code(), error.text());
      }
      loaded.block.rejectSubtype(e);
      throw e;
    }
  }

  /**
   * Gives null if the calls were undone, because nothing tells whose implicit results these are.
   */
  private @Nullable MadeCalls open(CallBlocks.Loaded loaded) throws SQLException, IOException {
    try {
      MadeCalls trip = new MadeCalls(loaded.block, loaded.statement);
      if (trip.count == 1 || trip.endedTransaction() || !trip.takeResults(null, "")) {
        return trip;
      }
      trip.close();
    } catch (SQLException e) {
      throw Invoker.whileCallsStand(database, e);
    }
    rollBackTo(CallBlock.BEFORE_ALL);
    return null;
  }

  @Override
  public String sql(Routine routine, List<Argument> passed) throws SQLException {
    return blocksOf(routine).sql(passed);
  }

  private CallBlocks blocksOf(Routine routine) {
    return blocks.computeIfAbsent(
        routine,
        unused -> {
          Verdict verdict = verdicts.apply(routine);
          return new CallBlocks(
              new Callee(
                  routine, chosen::has, verdict.wanted::contains, verdict.inBlock(), guarded),
              database);
        });
  }

  @Override
  public void undo() throws SQLException {
    if (made != null && made.hasNext()) {
      throw WriteAborted.failed(
          ErrorCode.STOPPED,
          "The database went on after a call that fails Success When, so all calls since the last"
              + " commit are undone. Test another output there.");
    }
    if (hasSavepoint) {
      passedInLastTrip--;
      rollBackTo(CallBlock.BEFORE_CALL);
    }
  }

  private void rollBackTo(String savepoint) throws SQLException {
    try {
      database.prepare("ROLLBACK TO SAVEPOINT " + savepoint).execute();
    } catch (SQLException e) {
      if (e.getErrorCode() == NO_SUCH_SAVEPOINT) {
        throw new TransactionEnded();
      }
      throw Invoker.whileCallsStand(database, e);
    }
  }

  @Override
  public Expression expression(String text, List<Argument> used) {
    MessageBlock block = new MessageBlock(text, used, new MissingValues(database));
    return new Expression() {
      @Override
      public String sql() {
        return block.sql();
      }

      @Override
      public void check() throws SQLException {
        block.compile(database.prepareCall(block.sql()));
      }

      @Override
      public @Nullable String evaluate(Outputs outputs) throws SQLException {
        return block.evaluate(database.prepareCall(block.sql()), outputs::value);
      }
    };
  }
}
