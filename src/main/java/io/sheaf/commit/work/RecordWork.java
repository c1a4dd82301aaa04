package io.sheaf.commit.work;

import com.fasterxml.jackson.core.JsonParser;
import io.sheaf.check.Description;
import io.sheaf.commit.result.ResultForm;
import io.sheaf.operation.Rejection;
import io.sheaf.value.NumberParser;
import java.io.IOException;
import java.util.Collections;
import java.util.List;

/**
 * What an operation does with records: it plans each from its JSON, runs the plans in the open
 * transaction, and reports them. It never commits. It takes its statements from the database anew
 * for each run, since the connection may have been replaced.
 *
 * @param <P> what will run for a record. Only {@link #plan} is given a record that has none.
 */
public interface RecordWork<P> {
  /** Who makes sure that what a run does can be undone. */
  enum Guard {
    /** No guard is needed: the statements cannot end the transaction. */
    NONE,
    /** The transaction, because it runs users' code. */
    TRANSACTION,
    /**
     * The work, which saves the round trips of a savepoint. It runs records in order, stops at the
     * first that fails, and undoes only that one. It marks those before it with {@link
     * PlannedRecord#addAffected}, and throws {@link TransactionEnded} where that is so.
     */
    WORK,
    /** Nobody, because the code commits by itself. */
    IMPOSSIBLE
  }

  /**
   * Reads from the record's START_OBJECT to its END_OBJECT, or to the first fault, and counts its
   * rows with {@link PlannedRecord#addRow}. A rejection's path starts at the record.
   */
  P plan(PlannedRecord<P> record, JsonParser json) throws IOException, Rejection;

  /** Whether a record needs no field, so that an empty document stands for {@code {}}. */
  boolean takesEmptyDocument();

  /** False if its properties say all, so that a document of any content stands for {@code {}}. */
  default boolean needsContent() {
    return true;
  }

  /** Whether {@code null} may stand in place of a record, for nothing to do. */
  default boolean passesOverNulls() {
    return false;
  }

  /** Whether planning needs nothing of a document but its bytes, so another thread can do it. */
  boolean canPlanAhead();

  /**
   * The properties that go to users' code. Any of them may tell two records apart, so receipts
   * count them as content.
   */
  default List<String> passedProperties() {
    return Collections.emptyList();
  }

  /** What {@link #plan} reads numbers with. */
  NumberParser numbers();

  Guard guard();

  /** What users can do about code that has ended the transaction. */
  default String remedyForCommits() {
    return "Remove that from its code.";
  }

  /** Whether records that were undone may run again in search of the one at fault. */
  boolean allowsSearch();

  /** Whether a plan is a single statement, whose failure needs no search. */
  boolean isOneStatement(P plan);

  /** What a plan counts for against Minimum Records. */
  default int records(P plan) {
    return 1;
  }

  void run(List<PlannedRecord<P>> records, Packing packing) throws RunFailure, RunAgain;

  /** Says what {@link #run} could send for the records, which may be none, and sends nothing. */
  void describe(List<PlannedRecord<P>> records, Description description);

  /** The answer can change as records bring in further tables. */
  boolean hasDeferredConstraint();

  /** Whether one of these records could make the row that another of them did not find. */
  default boolean mayMakeMissingRows(List<PlannedRecord<P>> records) {
    return false;
  }

  /**
   * Whether checking deferred constraints at once could let pass what a commit would refuse. Users'
   * code can catch the early error, and a deferred trigger would see a document in part.
   */
  default boolean needsCommitForEach(List<PlannedRecord<P>> records) {
    return false;
  }

  /** Gives a record that has run, or was left alone, its entry in the result. */
  default void report(PlannedRecord<P> record) {
    record.reportInputOnly();
  }

  ResultForm resultForm();

  /** For the log, once all records are done: the settings that none of them matched. */
  default List<String> warnings() {
    return Collections.emptyList();
  }
}
