package io.sheaf.commit;

import io.sheaf.commit.work.Packing;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.operation.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The transaction, as the search for a fault needs it. */
interface RunWriter<P> {
  /** What follows a run. It commits only where no work is held, so that it can be repeated. */
  enum Ending {
    HOLD,
    /** The run is one document or record, as the commit option has it. */
    COMMIT_ONE,
    /**
     * Several units, each of which must pass as if it had its own commit. If it meets another
     * session's locks, shorter runs are tried.
     */
    COMMIT_SEVERAL
  }

  /**
   * Writes records on top of the work held, or none of them.
   *
   * @return null, or why the records were undone
   */
  @Nullable Fault write(List<PlannedRecord<P>> records, Packing packing, Ending ending);

  /**
   * Commits the work held.
   *
   * @return null, or the constraint that made the database roll it all back
   */
  @Nullable Problem commit();

  /** Undoes all work held. */
  void rollBack();

  /**
   * Commits a document that is held, unless it has a fault. Gives the fault, the commit's included.
   */
  default @Nullable Fault finishDocument(PlannedRecord<P> anyRecord, @Nullable Fault fault) {
    if (fault != null) {
      rollBack();
      return fault;
    }
    Problem refusal = commit();
    return refusal == null
        ? null
        : new Fault(anyRecord, refusal.withText(refusal.text() + " Correct the document."));
  }
}
