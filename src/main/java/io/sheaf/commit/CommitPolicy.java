package io.sheaf.commit;

import io.sheaf.commit.document.PlannedDocument;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.operation.Problem;

/** A commit option: decides what is stored together, and what a fault does to the other records. */
interface CommitPolicy<P> {
  /** Takes the next document, and uses up its records before it returns. */
  void accept(PlannedDocument<P> document);

  /** Settles every record taken. */
  void finish();

  /** The problem of a record that is not stored because of a fault elsewhere. */
  static Problem becauseOf(PlannedRecord<?> culprit, Problem cause, String together) {
    return new Problem(
        cause.code(),
        cause.table(),
        "",
        "Not stored, because "
            + culprit.outcome.document().name()
            + " failed in the same "
            + together
            + ".");
  }

  /** The problem of the records in a commit that a deferred constraint made the database refuse. */
  static Problem refusedCommit(Problem cause) {
    return cause.withText(
        "Not stored, because a constraint failed at the commit: "
            + cause.text()
            + " Commit By Profile names the document at fault.");
  }
}
