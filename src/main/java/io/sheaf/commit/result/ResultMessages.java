package io.sheaf.commit.result;

import io.sheaf.commit.settings.CommitSettings;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Status;

/** Words a settled document's message, which is all that a Try/Catch step sees of its result. */
final class ResultMessages {
  private final CommitSettings settings;
  private final ResultForm form;
  private String plain = "";
  private long plainRows = -1;

  ResultMessages(CommitSettings settings, ResultForm form) {
    this.form = form;
    this.settings = settings;
  }

  /** The status that users see. */
  Status status(DocumentOutcome outcome) {
    return settings.isDryRun ? outcome.status().inDryRun() : outcome.status();
  }

  String of(DocumentOutcome outcome) {
    Trouble trouble = outcome.trouble();
    if (trouble != null) {
      return problem(outcome, trouble).message(status(outcome));
    }
    if (outcome.unchanged() > 0) {
      return status(outcome)
          + ": "
          + (outcome.status() == Status.UNCHANGED ? "" : stored(outcome) + ", ")
          + counted(outcome.unchanged(), "record")
          + " left alone";
    }
    if (outcome.rowsStored() != plainRows) {
      plainRows = outcome.rowsStored();
      plain = status(outcome) + ": " + stored(outcome);
    }
    return plain;
  }

  private String stored(DocumentOutcome outcome) {
    return counted(outcome.rowsStored(), form.unit);
  }

  private static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** The leading problem, with the document's name and what to resend. */
  Problem problem(DocumentOutcome outcome, Trouble trouble) {
    Problem problem = trouble.problem();
    String count =
        trouble.errorCount() > 1
            ? " In all, " + trouble.errorCount() + " records have errors."
            : "";
    return problem
        .withText(problem.text() + count + advice(outcome, trouble))
        .in(outcome.document());
  }

  private String advice(DocumentOutcome outcome, Trouble trouble) {
    switch (status(outcome)) {
      case SKIPPED:
      case ROLLED_BACK:
      case FAILED:
        return " Nothing of this document is stored; it is safe to resend.";
      case PARTIAL:
        return " Part of this document is stored. Counting from 0, resend only "
            + RecordRanges.describe(trouble.notStored)
            + ".";
      case PARTLY_VALID:
        return " Counting from 0, a real run would leave out "
            + RecordRanges.describe(trouble.notStored)
            + ".";
      case UNKNOWN:
        return adviceOnUnknown(outcome, trouble);
      default:
        return "";
    }
  }

  private String adviceOnUnknown(DocumentOutcome outcome, Trouble trouble) {
    // Code that commits by itself can store a receipt without all of its record.
    if (settings.receipts.areKept() && !trouble.problem().is(ErrorCode.TRANSACTION_ENDED)) {
      return " Its receipts make it safe to resend this document whole.";
    }
    if (!settings.splitsDocuments() || outcome.recordCount() == 1) {
      return " Look for this document in the database before resending it.";
    }
    return " Counting from 0, look for "
        + RecordRanges.describe(trouble.unknown)
        + " in the database, and resend only what is missing."
        + (trouble.notStored.isEmpty()
            ? ""
            : " Not stored, and safe to resend: " + RecordRanges.describe(trouble.notStored) + ".")
        + (outcome.anyStored() ? " The other records are stored." : "");
  }
}
