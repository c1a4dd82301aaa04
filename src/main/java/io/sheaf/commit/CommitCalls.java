package io.sheaf.commit;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.document.PlannedDocument;
import io.sheaf.commit.settings.CommitFields;
import io.sheaf.commit.settings.CommitSettings;
import io.sheaf.commit.work.Packing;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Status;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/**
 * The commit options for a procedure. Each record runs by itself, so a fault names its record
 * without a search, and no call is made twice for one.
 */
final class CommitCalls<P> implements CommitPolicy<P> {
  private final Transaction<P> transaction;
  private final CommitFields.CommitOption option;
  private int mostWaiting;

  /** The records taken since the last commit, whose results wait for the next. */
  private int waiting;

  CommitCalls(Transaction<P> transaction, CommitSettings settings) {
    this.transaction = transaction;
    option = settings.option;
    mostWaiting = settings.batchCount;
  }

  @Override
  public void accept(PlannedDocument<P> document) {
    if (option == CommitFields.CommitOption.RECORD) {
      document.forEachRemaining(this::callAlone);
      return;
    }
    PlannedRecord<P> refused = document.firstRefused();
    Fault fault =
        refused == null ? callAll(document) : new Fault(refused, requireNonNull(refused.problem()));
    if (option == CommitFields.CommitOption.PROFILE) {
      if (fault != null) {
        document.outcome().settleRest(Status.REJECTED, fault.problem);
      }
      commitIfDue();
    } else if (fault != null) {
      throw WholeTransaction.reject(transaction, requireNonNull(fault.record), fault.problem);
    }
  }

  private void callAlone(PlannedRecord<P> record) {
    if (record.problem() != null) {
      record.outcome.reject(record.index, record.problem());
    } else if (transaction.work().guard() == RecordWork.Guard.IMPOSSIBLE) {
      Fault fault = transaction.writeIrrevocably(record);
      if (fault != null) {
        record.outcome.doubt(record.index, fault.problem);
      }
    } else {
      Fault fault = callSharingCommit(record);
      if (fault != null) {
        record.outcome.reject(record.index, fault.problem);
      }
    }
    commitIfDue();
  }

  private @Nullable Fault callAll(PlannedDocument<P> document) {
    boolean byProfile = option == CommitFields.CommitOption.PROFILE;
    if (byProfile && document.outcome().recordCount() == 1) {
      return callSharingCommit(document.next());
    }
    // Only a transaction of its own lets a late fault undo the document's earlier calls.
    if (byProfile) {
      finish();
    }
    PlannedRecord<P> record;
    Fault fault;
    do {
      record = document.next();
      fault =
          record.problem() != null
              ? new Fault(record, record.problem())
              : call(record, RunWriter.Ending.HOLD);
    } while (fault == null && document.hasNext());
    return byProfile ? transaction.finishDocument(record, fault) : fault;
  }

  private @Nullable Fault callSharingCommit(PlannedRecord<P> record) {
    // Running out of memory costs the connection, and with it all that is not committed.
    if (mostWaiting == 1 || record.isLarge()) {
      finish();
      return call(record, RunWriter.Ending.COMMIT_ONE);
    }
    return call(record, RunWriter.Ending.HOLD);
  }

  private @Nullable Fault call(PlannedRecord<P> record, RunWriter.Ending ending) {
    Fault fault = transaction.write(Collections.singletonList(record), Packing.ONE_BY_ONE, ending);
    return fault == null ? null : fault.orOf(record);
  }

  private void commitIfDue() {
    if (++waiting >= mostWaiting) {
      finish();
    }
  }

  @Override
  public void finish() {
    waiting = 0;
    if (option == CommitFields.CommitOption.TRANSACTION) {
      WholeTransaction.commit(transaction);
    } else if (!transaction.commitOrSettle(CommitCalls::refusedTogether)) {
      mostWaiting = 1;
    }
  }

  private static Problem refusedTogether(Problem refusal) {
    return refusal.withText(
        "Not stored, because a constraint failed at a commit that several calls shared: "
            + refusal.text()
            + " Batch Count 1 names the call at fault.");
  }
}
