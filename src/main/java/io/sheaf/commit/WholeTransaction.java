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
  private final WindowWriter<P> writer;
  private final Transaction transaction;
  private final RecordWindow<P> window;
  private final CommitSettings settings;
  private final @Nullable Receipts receipts;
  private boolean begun;

  WholeTransaction(
      WindowWriter<P> writer,
      Transaction transaction,
      CommitSettings settings,
      @Nullable Receipts receipts) {
    this.receipts = receipts;
    this.writer = writer;
    this.transaction = transaction;
    this.settings = settings;
    this.window = new RecordWindow<>(settings.batchCount);
  }

  @Override
  public void accept(PlannedDocument<P> document) {
    refuseIfBad(document.firstRefused());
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
    write();
    // An after statement was committed with the receipts, so a resend must not repeat it alone.
    if (begun && (receipts == null || !receipts.isResend())) {
      run(CommitFields.AFTER_STATEMENT, settings.after);
    }

    Problem refusal = transaction.commit();
    if (refusal != null) {
      throw new WriteAborted(Status.ROLLED_BACK, CommitPolicy.refusedCommit(refusal));
    }
  }

  private void run(Field<String> field, @Nullable StandardStatement statement) {
    if (statement == null) {
      return;
    }
    String name = field.toString();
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
