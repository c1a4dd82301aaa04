package io.sheaf.commit;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.document.PlannedDocument;
import io.sheaf.commit.document.RecordWindow;
import io.sheaf.commit.result.DocumentOutcome;
import io.sheaf.commit.transaction.Fault;
import io.sheaf.commit.transaction.Transaction;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Status;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Commits every so many rows. A fault keeps its batch's earlier records and skips the later ones.
 */
final class CommitByRows<P> implements CommitPolicy<P> {
  private final WindowWriter<P> writer;
  private final Transaction transaction;
  private final RecordWork<P> work;
  private final int batchCount;
  private final RecordWindow<P> window;

  /** The batch's documents that have records in the window or in the open transaction. */
  private final Map<DocumentOutcome, Integer> unsettledUpTo = new LinkedHashMap<>();

  private long rowsInBatch;

  /** Why the rest of the batch is skipped; null while it has no fault. */
  private @Nullable Problem skipping;

  CommitByRows(
      WindowWriter<P> writer, Transaction transaction, RecordWork<P> work, int batchCount) {
    this.work = work;
    this.writer = writer;
    this.transaction = transaction;
    this.batchCount = batchCount;
    this.window = new RecordWindow<>(batchCount);
  }

  @Override
  public void accept(PlannedDocument<P> document) {
    if (document.isEmptyArray()) {
      document.outcome().settleWithoutRows();
      return;
    }
    while (document.hasNext()) {
      PlannedRecord<P> record = document.next();
      rowsInBatch += record.rows();
      add(record);
      if (rowsInBatch >= batchCount) {
        rowsInBatch = 0;
        skipping = null;
      }
    }
  }

  private void add(PlannedRecord<P> record) {
    // Running out of memory costs the connection, and with it all that is not committed.
    if (skipping == null
        && (record.problem() != null || (record.isLarge() && !work.hasDeferredConstraint()))) {
      finish();
    }
    if (skipping != null) {
      record.outcome.settleUpTo(record.index + 1, Status.SKIPPED, skipping);
    } else if (record.problem() != null) {
      reject(record, record.problem());
    } else {
      window.add(record);
      unsettledUpTo.put(record.outcome, record.index + 1);
      if (rowsInBatch >= batchCount) {
        finish();
      } else if (window.isFull()) {
        Fault fault = writer.holdUntilFault(window.take());
        if (fault != null) {
          commit(fault);
        }
      }
    }
  }

  @Override
  public void finish() {
    List<PlannedRecord<P>> records = window.take();
    // A deferred constraint may hold for the whole batch, and not for its pieces.
    boolean mayCommitPieces =
        !transaction.holdsWork() && (records.size() == 1 || !work.hasDeferredConstraint());
    commit(mayCommitPieces ? writer.keepUntilFault(records) : writer.holdUntilFault(records));
  }

  /** Commits what is held, which is all of the batch before its fault, if it has one. */
  private void commit(@Nullable Fault fault) {
    Problem refusal = transaction.commit();
    if (refusal != null) {
      skipping = CommitPolicy.refusedCommit(refusal);
    } else if (fault != null) {
      reject(requireNonNull(fault.record), fault.problem);
    }
    Problem reason = skipping;
    if (reason != null) {
      unsettledUpTo.forEach((outcome, end) -> outcome.settleUpTo(end, Status.SKIPPED, reason));
    }
    unsettledUpTo.clear();
  }

  private void reject(PlannedRecord<?> record, Problem problem) {
    record.outcome.settleUpTo(record.index + 1, Status.REJECTED, problem);
    skipping = CommitPolicy.becauseOf(record, problem, "batch");
  }
}
