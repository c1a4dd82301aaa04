package io.sheaf.commit;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.document.PlannedDocument;
import io.sheaf.commit.document.RecordWindow;
import io.sheaf.commit.transaction.Fault;
import io.sheaf.commit.transaction.Transaction;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.operation.Status;

/** Stores each document whole or not at all, many documents to a commit. */
final class CommitByProfile<P> implements CommitPolicy<P> {
  private final WindowWriter<P> writer;
  private final Transaction transaction;
  private final RecordWindow<P> window;
  private final int batchCount;
  private int documentsWaiting;

  CommitByProfile(WindowWriter<P> writer, Transaction transaction, int batchCount) {
    this.transaction = transaction;
    this.writer = writer;
    this.window = new RecordWindow<>(batchCount);
    this.batchCount = batchCount;
  }

  @Override
  public void accept(PlannedDocument<P> document) {
    PlannedRecord<P> refused = document.firstRefused();
    if (refused != null) {
      document.outcome().settleRest(Status.REJECTED, requireNonNull(refused.problem()));
    } else if (document.isInMemory()) {
      document.forEachRemaining(window::add);
    } else {
      finish();
      stream(document);
    }
    // Rejected documents count too, since their results wait for those before them.
    if (++documentsWaiting >= batchCount || window.isFull()) {
      finish();
    }
  }

  @Override
  public void finish() {
    documentsWaiting = 0;
    writer.commitAll(
        window.take(),
        WindowWriter.Unit.DOCUMENT,
        fault -> requireNonNull(fault.record).outcome.settleRest(Status.REJECTED, fault.problem));
  }

  /**
   * Writes a document that is too large for memory window by window, in a transaction of its own.
   */
  private void stream(PlannedDocument<P> document) {
    PlannedRecord<P> record;
    Fault fault = null;
    do {
      record = document.next();
      if (record.problem() != null) {
        window.take();
        fault = new Fault(record, record.problem());
      } else {
        window.add(record);
        if (window.isFull() || !document.hasNext()) {
          fault = writer.holdUntilFault(window.take());
        }
      }
    } while (fault == null && document.hasNext());
    fault = transaction.finishDocument(record, fault);
    if (fault != null) {
      document.outcome().settleRest(Status.REJECTED, fault.problem);
    }
  }
}
