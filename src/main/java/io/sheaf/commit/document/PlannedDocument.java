package io.sheaf.commit.document;

import io.sheaf.commit.result.DocumentOutcome;
import io.sheaf.commit.work.PlannedRecord;
import java.util.Deque;
import java.util.Iterator;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A document whose syntax is checked to its end, as its records in order. One that cannot be read
 * counts as a single record with a problem, and {@code []} as a single record without actions.
 */
public final class PlannedDocument<P> implements Iterator<PlannedRecord<P>> {
  private final DocumentOutcome outcome;
  private final Deque<PlannedRecord<P>> head;
  private final IntFunction<PlannedRecord<P>> tail;
  private final boolean inMemory;
  private int next;

  /** The tail plans the records after the head, one at a time and in order. */
  PlannedDocument(
      DocumentOutcome outcome, Deque<PlannedRecord<P>> head, IntFunction<PlannedRecord<P>> tail) {
    this.outcome = outcome;
    this.head = head;
    this.tail = tail;
    inMemory = head.size() == outcome.recordCount();
  }

  public DocumentOutcome outcome() {
    return outcome;
  }

  public boolean isInMemory() {
    return inMemory;
  }

  /** A guess at the heap that its planned records take. Ask before taking one. */
  public long heapBytes() {
    long bytes = 0;
    for (PlannedRecord<P> record : head) {
      bytes += record.heapBytes();
    }
    return bytes;
  }

  /** Ask before taking a record. */
  public boolean isEmptyArray() {
    return outcome.recordCount() == 1 && head.element().rows() == 0;
  }

  /** The first of the records in memory that has a problem. Ask before taking a record. */
  public @Nullable PlannedRecord<P> firstRefused() {
    for (PlannedRecord<P> record : head) {
      if (record.problem() != null) {
        return record;
      }
    }
    return null;
  }

  @Override
  public boolean hasNext() {
    return next < outcome.recordCount();
  }

  @Override
  public PlannedRecord<P> next() {
    int index = next++;
    return head.isEmpty() ? tail.apply(index) : head.remove();
  }
}
