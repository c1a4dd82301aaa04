package io.sheaf.commit.settings;

import io.sheaf.format.NamePath;
import io.sheaf.operation.Settings;
import org.jspecify.annotations.Nullable;

/**
 * The fields of {@link CommitFields}, read and checked. The caller checks what is noted as wrong.
 */
public final class CommitSettings {
  public final CommitFields.CommitOption option;
  public final int batchCount;
  public final boolean includesInput;
  public final ReceiptSettings receipts;
  public final @Nullable StandardStatement before;
  public final @Nullable StandardStatement after;

  /** Whether each record is a call of a procedure, rather than rows. */
  public final boolean makesCalls;

  public final boolean procedureCommits;

  /** The settings of a write. */
  public CommitSettings(Settings settings) {
    this(settings, false);
  }

  private CommitSettings(Settings settings, boolean makesCalls) {
    this.makesCalls = makesCalls;
    option =
        makesCalls
            ? settings.get(CommitFields.CALL_COMMIT_OPTION).option()
            : settings.get(CommitFields.COMMIT_OPTION);
    batchCount = settings.get(CommitFields.BATCH_COUNT).intValue();
    includesInput = settings.get(CommitFields.INCLUDE_INPUT);
    receipts = new ReceiptSettings(settings);
    before =
        makesCalls
            ? null
            : settings.parse(CommitFields.BEFORE_STATEMENT, StandardStatement::withoutParameters);
    after =
        makesCalls
            ? null
            : settings.parse(CommitFields.AFTER_STATEMENT, StandardStatement::withoutParameters);
    procedureCommits = makesCalls && settings.get(CommitFields.PROCEDURE_COMMITS);
    checkStatements(settings);
    checkProcedureCommits(settings);
    if (receipts.areKept() && receipts.keyDocuments() && splitsDocuments()) {
      settings.refuse(
          ReceiptSettings.KEY,
          "a property identifies a whole document, but this Commit Option can store part of one."
              + " Add a field that identifies each record, or use Commit By Profile.");
    }
  }

  /** The settings of Call Procedure. */
  public static CommitSettings forCalls(Settings settings) {
    return new CommitSettings(settings, true);
  }

  private void checkStatements(Settings settings) {
    if ((before != null || after != null) && option != CommitFields.CommitOption.TRANSACTION) {
      settings.refuse(
          before != null ? CommitFields.BEFORE_STATEMENT : CommitFields.AFTER_STATEMENT,
          "it must share one transaction with all records. Set Commit Option to Whole Transaction"
              + " (TRANSACTION); with that chosen, the form shows the statement, should you want to"
              + " clear it.");
    }
    if (before != null && receipts.areKept()) {
      settings.refuse(
          CommitFields.BEFORE_STATEMENT,
          "with receipts, a resend would repeat it without the records. Use one or the other.");
    }
  }

  private void checkProcedureCommits(Settings settings) {
    if (procedureCommits && option != CommitFields.CommitOption.RECORD) {
      settings.refuse(
          CommitFields.PROCEDURE_COMMITS,
          "such a procedure stores each call by itself. Set Commit Option to Commit By Record"
              + " (RECORD).");
    }
    if (procedureCommits && receipts.areKept()) {
      settings.refuse(
          CommitFields.PROCEDURE_COMMITS,
          "such a procedure could commit a receipt and then fail. Clear Receipt Table"
              + " (receiptTable).");
    }
  }

  /** Whether some of a document's records can be stored without the others. */
  public boolean splitsDocuments() {
    return option == CommitFields.CommitOption.RECORD || option == CommitFields.CommitOption.ROWS;
  }

  /** Whether Receipt Key reads this field of a record, which is therefore never unknown. */
  public boolean isReceiptField(String name) {
    return receipts.paths.stream()
        .anyMatch(path -> NamePath.parse(path).get(0).equalsIgnoreCase(name));
  }
}
