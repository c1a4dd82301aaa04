package io.sheaf.commit;

import io.sheaf.commit.document.PlannedRecord;
import java.util.List;

/** Runs planned records in the open transaction: as rows of tables, or as calls. */
public interface RecordRunner {
  /** Who makes sure that what a run does can be undone. */
  enum Guard {
    /** No guard is needed: the statements cannot end the transaction. */
    NONE,
    /** The transaction, because it runs users' code. */
    TRANSACTION,
    /** The runner, which undoes a record that fails, and notices the end of the transaction. */
    RUNNER
  }

  Guard guard();

  void run(List<PlannedRecord> records, Packing packing) throws RunFailure, RunAgain;

  /** Gives a record that has run, or was left alone, its entry in the result. */
  void report(PlannedRecord record);

  /** The answer can change as records bring in further tables. */
  boolean hasDeferredConstraint();

  /** Whether one of these records could make the row that another of them did not find. */
  default boolean mayMakeMissingRows(List<PlannedRecord> records) {
    return false;
  }

  /**
   * Whether checking deferred constraints at once could let pass what a commit would refuse. Users'
   * code can catch the early error, and a deferred trigger would see a document in part.
   */
  default boolean needsCommitForEach(List<PlannedRecord> records) {
    return false;
  }
}
