package io.sheaf.commit;

import io.sheaf.commit.transaction.Fault;
import io.sheaf.commit.work.PlannedRecord;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes the records that a commit option has gathered, and finds those at fault. */
interface WindowWriter<P> {
  /** What is kept or dropped as one. */
  enum Unit {
    DOCUMENT,
    RECORD;

    /** The start of the unit that holds this record. The list has whole units. */
    int start(List<? extends PlannedRecord<?>> records, int index) {
      return this == DOCUMENT && index < records.size() ? index - records.get(index).index : index;
    }

    int end(List<? extends PlannedRecord<?>> records, int start) {
      return start + (this == DOCUMENT ? records.get(start).outcome.recordCount() : 1);
    }
  }

  /** Commits all but the units at fault, and tells of each of those. No work may be held. */
  void commitAll(List<PlannedRecord<P>> records, Unit unit, Consumer<Fault> reject);

  /**
   * Adds the records, or all before the first at fault, to the work held.
   *
   * @return null, or the fault, which names its record
   */
  @Nullable Fault holdUntilFault(List<PlannedRecord<P>> records);

  /** Likewise with no work held, where it may also commit those records, in any pieces. */
  default @Nullable Fault keepUntilFault(List<PlannedRecord<P>> records) {
    return holdUntilFault(records);
  }
}
