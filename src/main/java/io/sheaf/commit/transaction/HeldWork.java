package io.sheaf.commit.transaction;

import io.sheaf.commit.document.RecordWindow;
import io.sheaf.commit.receipt.Receipt;
import io.sheaf.commit.result.DocumentOutcome;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What is written in the open transaction, and not yet committed. */
public final class HeldWork {
  private final List<DocumentOutcome> outcomes = new ArrayList<>();
  private boolean hasStatement;

  /** A receipt that this transaction inserted, and whose fate is therefore the transaction's. */
  private @Nullable Receipt witness;

  /** What would write it all again; null once that takes more memory than a window. */
  private @Nullable List<Supplier<@Nullable Fault>> steps = new ArrayList<>();

  private long stepBytes;

  /** A sentence on why the work may be stored, should the writing end now; or empty. */
  private String doubt = "";

  public boolean isEmpty() {
    return outcomes.isEmpty() && !hasStatement;
  }

  public void add(List<? extends PlannedRecord<?>> records) {
    for (PlannedRecord<?> record : records) {
      if (record.outcome.hold(record.index, record.rowsAffected())) {
        outcomes.add(record.outcome);
      }
      if (record.isLeftAlone()) {
        record.outcome.holdUnchanged();
      }
      if (record.receipt() != null && record.receipt().isEarned()) {
        witness = record.receipt();
      }
      stepBytes += record.heapBytes();
    }
  }

  /** A before or after statement has run. */
  public void addStatement() {
    hasStatement = true;
  }

  boolean hasStatement() {
    return hasStatement;
  }

  @Nullable Receipt witness() {
    return witness;
  }

  /** Keeps the means to repeat what was last added. */
  public void addStep(Supplier<@Nullable Fault> step) {
    if (steps != null && stepBytes <= RecordWindow.MOST_HEAP_BYTES) {
      steps.add(step);
    } else {
      steps = null;
    }
  }

  @Nullable List<Supplier<@Nullable Fault>> steps() {
    return steps;
  }

  public void setDoubt(String sentence) {
    doubt = sentence;
  }

  public String doubt() {
    return doubt;
  }

  /** The commit has returned. Gives the rows that it stored. */
  long commit() {
    long rows = 0;
    for (DocumentOutcome outcome : outcomes) {
      rows += outcome.commitHeld();
    }
    release();
    return rows;
  }

  void settle(Status status, Problem problem) {
    outcomes.forEach(outcome -> outcome.settleHeld(status, problem));
    release();
  }

  /** Makes the records unwritten again. */
  void release() {
    outcomes.forEach(DocumentOutcome::releaseHeld);
    outcomes.clear();
    hasStatement = false;
    witness = null;
    steps = new ArrayList<>();
    stepBytes = 0;
    doubt = "";
  }
}
