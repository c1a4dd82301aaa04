package io.sheaf.commit.document;

import io.sheaf.commit.receipt.Receipt;
import io.sheaf.commit.result.DocumentOutcome;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import org.jspecify.annotations.Nullable;

/** A record as what will run for it, or the reason why nothing will. */
public final class PlannedRecord {
  private static final int BYTES_PER_RECORD = 200;
  private static final long LARGE_BYTES = 8L << 20;

  public final DocumentOutcome outcome;

  /** Its number in its document, from 0. */
  public final int index;

  /** What will run for it. Only the operation that planned it knows its type. */
  public @Nullable Object plan;

  /** Whether its plan is a single statement, whose failure needs no search. */
  public boolean isOneStatement;

  public @Nullable Receipt receipt;

  /** A JSON pointer from the document to the record. */
  public String place = "";

  /** Why it cannot be written. */
  public @Nullable Problem problem;

  /** Its root and child rows; one if it has a problem. */
  public int rows;

  /** A guess at its share of the heap. */
  public long heapBytes = BYTES_PER_RECORD;

  /** What the latest attempt counted. */
  public long rowsAffected;

  /**
   * Whether the latest attempt left the record alone on purpose, so that it counts as unchanged.
   */
  public boolean leftAlone;

  /** Whether it was left alone because its row is missing. It then gets no receipt. */
  public boolean notFound;

  public PlannedRecord(DocumentOutcome outcome, int index) {
    this.outcome = outcome;
    this.index = index;
  }

  /** Drops the plan. The problem's path starts at the record. */
  public void refuse(Problem reason) {
    plan = null;
    isOneStatement = false;
    rows = 1;
    problem = placed(reason);
    heapBytes += BYTES_PER_RECORD + reason.text().length();
  }

  public long heapBytes() {
    return heapBytes;
  }

  /** Whether it is large enough to be blamed when memory runs out. */
  public boolean isLarge() {
    return heapBytes >= LARGE_BYTES;
  }

  /** The problem of a record for which memory ran out. */
  public static Problem outOfMemory() {
    return new Problem(
        ErrorCode.RECORD_TOO_LARGE,
        "The record needs more memory than this runtime has free. Split it into smaller records, or"
            + " give the runtime a larger heap.");
  }

  /** The problem with its path starting at the document. */
  public Problem placed(Problem reason) {
    return new Problem(reason.code(), reason.table(), place + reason.path(), reason.text());
  }
}
