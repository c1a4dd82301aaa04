package io.sheaf.commit.result;

import io.sheaf.operation.Document;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Status;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * What has become of one document's records. They are settled in order: first those that are
 * settled, then those held in the open transaction, then those not yet written. Only a record that
 * is rejected by itself can be settled before its turn.
 */
public final class DocumentOutcome {
  private final Document document;
  private final ResultEntries entries;

  /** One until the document has been read to its end. */
  private int recordCount = 1;

  /** The first record's number among the entries; negative until then. */
  private long firstEntry = -1;

  private int settledUpTo;
  private int heldUpTo;
  private boolean anyStored;
  private boolean hasEntries;
  private int unchanged;
  private int unchangedHeld;
  private long rowsStored;
  private long rowsHeld;
  private @Nullable Trouble trouble;

  /** An outcome outside any queue. */
  public DocumentOutcome(Document document) {
    this(document, new ResultEntries());
  }

  DocumentOutcome(Document document, ResultEntries entries) {
    this.document = document;
    this.entries = entries;
  }

  public Document document() {
    return document;
  }

  public void setRecordCount(int count) {
    recordCount = count;
    firstEntry = entries.reserve(count);
  }

  public int recordCount() {
    return recordCount;
  }

  /** Whether the document has been read to its end as JSON. */
  public boolean isReadable() {
    return firstEntry >= 0;
  }

  public boolean isSettled() {
    return settledUpTo == recordCount;
  }

  /** Begins a record's part of keys or outputs. The input is what Result Fields repeats. */
  public Entries entries(int record, @Nullable String input) throws IOException {
    hasEntries = true;
    return new Entries(this, entries, record, input);
  }

  /**
   * Notes that a record is written, though not committed.
   *
   * @return whether it is the document's first in the open transaction
   */
  public boolean hold(int record, long rowsAffected) {
    boolean first = heldUpTo == 0;
    heldUpTo = record + 1;
    rowsHeld += rowsAffected;
    return first;
  }

  /** Counts a held record as left alone on purpose. */
  public void holdUnchanged() {
    unchangedHeld++;
  }

  /** The commit has returned. Gives the rows that it stored. */
  public long commitHeld() {
    long rows = rowsHeld;
    anyStored = true;
    rowsStored += rows;
    unchanged += unchangedHeld;
    advanceTo(heldUpTo);
    releaseHeld();
    return rows;
  }

  /** Makes the held records unwritten again. */
  public void releaseHeld() {
    heldUpTo = 0;
    rowsHeld = 0;
    unchangedHeld = 0;
  }

  public void settleHeld(Status status, Problem problem) {
    settleUpTo(heldUpTo, status, problem);
    releaseHeld();
  }

  /** For a document that has nothing to store. */
  public void settleWithoutRows() {
    settledUpTo = recordCount;
  }

  public void settleRest(Status status, Problem problem) {
    settleUpTo(recordCount, status, problem);
  }

  /** Settles the open records before this number as not stored, or as unknown. */
  public void settleUpTo(int end, Status status, Problem problem) {
    if (end <= settledUpTo) {
      return;
    }
    Trouble noted = troubled();
    noted.addCause(status, problem);
    if (status == Status.UNKNOWN) {
      for (int record = settledUpTo; record < end; record++) {
        noted.unknown.set(record, !noted.notStored.get(record));
      }
    } else {
      noted.notStored.set(settledUpTo, end);
    }
    advanceTo(end);
  }

  /** Settles one record as not stored, and lists its error. Earlier records may still be open. */
  public void reject(int record, RecordError error) {
    troubled().addError(record, error);
    troubled().notStored.set(record);
    advanceTo(settledUpTo);
  }

  /** Settles the next record as unknown, and lists its error. */
  public void doubt(int record, RecordError error) {
    troubled().addError(record, error);
    settleUpTo(record + 1, Status.UNKNOWN, error.problem);
  }

  private void advanceTo(int record) {
    settledUpTo = trouble == null ? record : trouble.notStored.nextClearBit(record);
  }

  private Trouble troubled() {
    trouble = trouble == null ? new Trouble() : trouble;
    return trouble;
  }

  /** Forgets an early rejection, when the writing has ended before this document's turn. */
  void reopen() {
    if (!anyStored) {
      settledUpTo = 0;
      trouble = null;
    }
  }

  Status status() {
    if (trouble == null) {
      return unchanged == recordCount ? Status.UNCHANGED : Status.COMMITTED;
    }
    return anyStored && trouble.status() != Status.UNKNOWN ? Status.PARTIAL : trouble.status();
  }

  @Nullable Trouble trouble() {
    return trouble;
  }

  boolean isStored(int record) {
    return trouble == null || !(trouble.notStored.get(record) || trouble.unknown.get(record));
  }

  boolean isUnknown(int record) {
    return trouble != null && trouble.unknown.get(record);
  }

  boolean anyStored() {
    return anyStored;
  }

  /** The committed records that were left alone on purpose. */
  int unchanged() {
    return unchanged;
  }

  long rowsStored() {
    return rowsStored;
  }

  boolean hasEntries() {
    return hasEntries;
  }

  long entryOf(int record) {
    return firstEntry + record;
  }
}
