package io.sheaf.commit;

import io.sheaf.commit.result.WriteAborted;
import io.sheaf.commit.transaction.Ending;
import io.sheaf.commit.transaction.Fault;
import io.sheaf.commit.transaction.HeldWork;
import io.sheaf.commit.transaction.Receipts;
import io.sheaf.commit.transaction.Transaction;
import io.sheaf.commit.transaction.Undo;
import io.sheaf.commit.work.Packing;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.commit.work.RunAgain;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.commit.work.TransactionEnded;
import io.sheaf.database.Database;
import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.operation.Problem;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Has the work run records in the open transaction, together with their receipts. */
final class Runs<P> implements RunWriter<P> {
  private static final String REMEDY = " Correct the record.";

  /** After these, later calls would fail too. */
  private static final Set<ErrorClass> ENDING_ERRORS =
      EnumSet.of(ErrorClass.CONNECTION, ErrorClass.TIMEOUT, ErrorClass.SETUP);

  private final Database database;
  private final Transaction transaction;
  private final HeldWork held;
  private final RecordWork<P> work;
  private final @Nullable Receipts receipts;

  Runs(
      Database database, Transaction transaction, RecordWork<P> work, @Nullable Receipts receipts) {
    this.database = database;
    this.transaction = transaction;
    this.work = work;
    this.receipts = receipts;
    held = transaction.held();
  }

  @Override
  public @Nullable Fault write(List<PlannedRecord<P>> records, Packing packing, Ending ending) {
    Fault fault;
    try {
      fault = transaction.attempt(work.guard(), ending, () -> writeOnce(records, packing, ending));
    } catch (OutOfMemoryError e) {
      return outOfMemory(records, e);
    } catch (TransactionEnded e) {
      held.add(records);
      throw e;
    }
    if (fault == null && !ending.commits() && receipts != null) {
      held.addStep(() -> write(records, packing, Ending.HOLD));
    }
    return fault == null ? null : fault.withRemedy(REMEDY);
  }

  private void writeOnce(List<PlannedRecord<P>> records, Packing packing, Ending ending)
      throws SQLException, RunFailure, RunAgain {
    if (ending == Ending.COMMIT_SEVERAL && work.hasDeferredConstraint()) {
      // If deferred constraints hold after every statement, each unit would also have passed a
      // commit of its own, so the units can share one.
      database.prepare("SET CONSTRAINTS ALL IMMEDIATE").execute();
    }
    records.forEach(PlannedRecord::beginAttempt);
    List<PlannedRecord<P>> fresh = receipts == null ? records : receipts.claim(records);
    work.run(PlannedRecord.withPlans(fresh), packing);
    if (work.guard() == RecordWork.Guard.TRANSACTION) {
      transaction.ranUsersCode(records.size());
    }
    if (receipts != null) {
      receipts.dropUnearned(records, work);
    }
    transaction.keepRun();
    hold(records);
    if (ending.commits()) {
      transaction.commitRun();
    }
  }

  private void hold(List<PlannedRecord<P>> records) {
    PlannedRecord.withPlans(records).forEach(work::report);
    held.add(records);
  }

  /**
   * Runs each record once, in order, and holds those before the first at fault.
   *
   * @return null, or the fault, which names its record
   */
  @Nullable Fault holdInTurn(List<PlannedRecord<P>> records, Ending ending) {
    // A receipt must be undone with its record, which takes a savepoint of the transaction's.
    if (work.guard() == RecordWork.Guard.WORK && receipts == null && records.size() > 1) {
      return holdGuarded(new ArrayList<>(records), ending);
    }
    for (PlannedRecord<P> record : records) {
      Fault fault = write(Collections.singletonList(record), Packing.ONE_BY_ONE, ending);
      if (fault != null) {
        return fault.orOf(record);
      }
    }
    return null;
  }

  /** The work gets all the records at once, so that it can send many in a round trip. */
  private @Nullable Fault holdGuarded(List<PlannedRecord<P>> rest, Ending ending) {
    try {
      Fault fault =
          transaction.attempt(
              RecordWork.Guard.WORK,
              ending,
              () -> {
                rest.forEach(PlannedRecord::beginAttempt);
                try {
                  work.run(PlannedRecord.withPlans(rest), Packing.INPUT_ORDER);
                } finally {
                  holdThoseDone(rest);
                }
              });
      return fault == null ? null : fault.withRemedy(REMEDY).orOf(rest.get(0));
    } catch (TransactionEnded e) {
      held.add(rest.subList(0, 1));
      throw e;
    }
  }

  private void holdThoseDone(List<PlannedRecord<P>> rest) {
    int done = 0;
    while (done < rest.size() && (!rest.get(done).hasPlan() || rest.get(done).rowsAffected() > 0)) {
      done++;
    }
    hold(rest.subList(0, done));
    rest.subList(0, done).clear();
  }

  /** The driver may have stopped in the middle of a message, so its connection is given up. */
  private Fault outOfMemory(List<PlannedRecord<P>> records, OutOfMemoryError error) {
    PlannedRecord<P> largest =
        Collections.max(records, Comparator.comparingLong(PlannedRecord::heapBytes));
    if (!largest.isLarge() || !held.doubt().isEmpty()) {
      throw error;
    }
    Fault.Kind kind = held.isEmpty() ? Fault.Kind.DATA : Fault.Kind.ALL_UNDONE;
    transaction.disconnect();
    return new Fault(largest, largest.placed(PlannedRecord.outOfMemory()), kind);
  }

  /**
   * Runs code that commits by itself, once, with no work held.
   *
   * @return null, or why the record may be stored in part
   */
  @Nullable Fault writeIrrevocably(PlannedRecord<P> record) {
    WriteAborted.ifInterrupted();
    transaction.read(Database::connection);
    List<PlannedRecord<P>> records = Collections.singletonList(record);
    record.addAffected(record.rows());
    held.add(records);
    String doubt = " The procedure commits by itself, so the call may be stored, whole or in part.";
    held.setDoubt(doubt);
    try {
      work.run(PlannedRecord.withPlans(records), Packing.ONE_BY_ONE);
      transaction.commitRun();
      return null;
    } catch (RunFailure e) {
      DatabaseError error = e.error == null ? null : database.explain(e.error);
      if (error != null && ENDING_ERRORS.contains(error.errorClass())) {
        throw Undo.failed(error);
      }
      Problem problem = Fault.of(e, error).problem;
      transaction.rollBack();
      return new Fault(record, problem.withText(problem.text() + doubt), Fault.Kind.IN_DOUBT);
    } catch (RunAgain e) {
      throw new IllegalStateException("Such code is never repeated.", e);
    }
  }

  @Override
  public @Nullable Fault finishDocument(PlannedRecord<P> anyRecord, @Nullable Fault fault) {
    return transaction.finishDocument(anyRecord, fault);
  }
}
