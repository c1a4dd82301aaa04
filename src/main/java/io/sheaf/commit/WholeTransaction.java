package io.sheaf.commit;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.document.PlannedDocument;
import io.sheaf.commit.document.RecordWindow;
import io.sheaf.commit.result.WriteAborted;
import io.sheaf.commit.transaction.Fault;
import io.sheaf.commit.transaction.Receipts;
import io.sheaf.commit.transaction.Transaction;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import io.sheaf.operation.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One commit for the whole call. The first fault rolls back everything. */
final class WholeTransaction<P> implements CommitPolicy<P> {
  private final WindowWriter<P> writer;
  private final Transaction transaction;
  private final RecordWindow<P> window;
  private final RecordWork<P> work;
  private final BeforeAndAfter statements;
  private final @Nullable Receipts receipts;
  private boolean anyDocument;

  WholeTransaction(
      WindowWriter<P> writer,
      Transaction transaction,
      RecordWork<P> work,
      BeforeAndAfter statements,
      int batchCount,
      @Nullable Receipts receipts) {
    this.receipts = receipts;
    this.writer = writer;
    this.transaction = transaction;
    this.work = work;
    this.statements = statements;
    this.window = new RecordWindow<>(batchCount);
  }

  @Override
  public void accept(PlannedDocument<P> document) {
    anyDocument = true;
    try {
      statements.admit(document.outcome().document());
    } catch (Rejection e) {
      // An earlier document may fail too, and then that one is the first.
      write();
      throw reject(document.next(), e.problem());
    }
    if (!work.allowsSearch()) {
      // Nothing may run for a document that is bound to fail.
      refuseIfBad(document.firstRefused());
    }
    while (document.hasNext()) {
      PlannedRecord<P> record = document.next();
      refuseIfBad(record);
      window.add(record);
      if (window.isFull()) {
        write();
      }
    }
  }

  private void refuseIfBad(@Nullable PlannedRecord<P> record) {
    Problem problem = record == null ? null : record.problem();
    if (record != null && problem != null) {
      // An earlier document may fail too, and then that one is the first.
      write();
      throw reject(record, problem);
    }
  }

  @Override
  public void finish() {
    if (!anyDocument) {
      return;
    }
    write();
    statements.requireEnough();
    // An after statement was committed with the receipts, so a resend must not repeat it alone.
    if (receipts == null || !receipts.isResend()) {
      statements.runAfter();
    }

    Problem refusal = transaction.commit();
    if (refusal != null) {
      throw new WriteAborted(Status.ROLLED_BACK, CommitPolicy.refusedCommit(refusal));
    }
  }

  private void write() {
    List<PlannedRecord<P>> records = window.take();
    statements.precede(
        PlannedRecord.withPlans(records).stream()
            .mapToLong(record -> work.records(record.plan()))
            .sum());
    Fault fault = writer.holdUntilFault(records);
    if (fault != null) {
      throw reject(requireNonNull(fault.record), fault.problem);
    }
  }

  private WriteAborted reject(PlannedRecord<?> record, Problem problem) {
    transaction.rollBack();
    record.outcome.settleRest(Status.REJECTED, problem);
    return new WriteAborted(
        Status.ROLLED_BACK, CommitPolicy.becauseOf(record, problem, "transaction"));
  }
}
