package io.sheaf.commit;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.document.PlannedDocument;
import io.sheaf.commit.document.RecordWindow;
import io.sheaf.commit.result.WriteAborted;
import io.sheaf.commit.settings.CommitFields;
import io.sheaf.commit.settings.CommitSettings;
import io.sheaf.commit.settings.StandardStatement;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.TransactionEnded;
import io.sheaf.operation.Field;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One commit for the whole call. The first fault rolls back everything. */
final class WholeTransaction<P> implements CommitPolicy<P> {
  private final FaultSearch<P> search;
  private final Transaction<P> transaction;
  private final RecordWindow<P> window;
  private final CommitSettings settings;
  private boolean begun;

  WholeTransaction(FaultSearch<P> search, Transaction<P> transaction, CommitSettings settings) {
    this.search = search;
    this.transaction = transaction;
    this.settings = settings;
    this.window = new RecordWindow<>(settings.batchCount);
  }

  @Override
  public void accept(PlannedDocument<P> document) {
    while (document.hasNext()) {
      PlannedRecord<P> record = document.next();
      if (record.problem() != null) {
        // An earlier document may fail too, and then that one is the first.
        write();
        throw reject(transaction, record, record.problem());
      }
      window.add(record);
      if (window.isFull()) {
        write();
      }
    }
  }

  @Override
  public void finish() {
    write();
    // An after statement was committed with the receipts, so a resend must not repeat it alone.
    if (begun && !transaction.isResend()) {
      run(CommitFields.AFTER_STATEMENT, settings.after);
    }
    commit(transaction);
  }

  static void commit(Transaction<?> transaction) {
    Problem refusal = transaction.commit();
    if (refusal != null) {
      throw new WriteAborted(Status.ROLLED_BACK, CommitPolicy.refusedCommit(refusal));
    }
  }

  private void run(Field<String> field, @Nullable StandardStatement statement) {
    if (statement == null) {
      return;
    }
    String name = field.label() + " (" + field.id() + ")";
    String culprit = name + " failed: ";
    Fault fault;
    try {
      fault = transaction.run(statement);
    } catch (TransactionEnded e) {
      throw new TransactionEnded(name);
    } catch (WriteAborted e) {
      throw new WriteAborted(e.status, e.problem.withText(culprit + e.problem.text()));
    }
    if (fault != null) {
      transaction.rollBack();
      throw new WriteAborted(
          Status.ROLLED_BACK, fault.problem.withText(culprit + fault.problem.text()));
    }
  }

  private void write() {
    List<PlannedRecord<P>> records = window.take();
    if (!begun && !records.isEmpty()) {
      begun = true;
      run(CommitFields.BEFORE_STATEMENT, settings.before);
    }
    Fault fault = search.writeUntilFault(records, FaultSearch.Mode.HOLD_RECORDS);
    if (fault != null) {
      throw reject(transaction, requireNonNull(fault.record), fault.problem);
    }
  }

  static WriteAborted reject(Transaction<?> transaction, PlannedRecord<?> record, Problem problem) {
    transaction.rollBack();
    record.outcome.settleRest(Status.REJECTED, problem);
    return new WriteAborted(
        Status.ROLLED_BACK, CommitPolicy.becauseOf(record, problem, "transaction"));
  }
}
