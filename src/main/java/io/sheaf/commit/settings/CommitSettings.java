package io.sheaf.commit.settings;

import io.sheaf.format.NamePath;
import io.sheaf.format.json.JsonKeyPaths;
import io.sheaf.name.FieldNames;
import io.sheaf.operation.Settings;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The fields of {@link CommitFields}, read and checked. The caller checks what is noted as wrong.
 */
public final class CommitSettings {
  public final CommitFields.CommitOption option;
  public final int batchCount;
  public final boolean includesInput;
  public final boolean isDryRun;
  public final boolean ignoresUnknownFields;
  public final ReceiptSettings receipts;
  public final List<String> resultFields;
  public final @Nullable StandardStatement before;
  public final @Nullable StandardStatement after;
  public final MinimumRecords minimumRecords;

  /** Settings with a before and an after statement, and every commit option. */
  public CommitSettings(Settings settings) {
    this(
        settings,
        settings.get(CommitFields.COMMIT_OPTION),
        settings.parse(CommitFields.BEFORE_STATEMENT, StandardStatement::withoutFields),
        settings.parse(CommitFields.AFTER_STATEMENT, StandardStatement::withoutFields),
        settings.get(CommitFields.MINIMUM_RECORDS));
  }

  /** Settings without statements, for a form that has its own list of commit options. */
  public CommitSettings(Settings settings, CommitFields.CommitOption option) {
    this(settings, option, null, null, MinimumRecords.DEFAULT);
  }

  private CommitSettings(
      Settings settings,
      CommitFields.CommitOption option,
      @Nullable StandardStatement before,
      @Nullable StandardStatement after,
      MinimumRecords minimumRecords) {
    this.minimumRecords = minimumRecords;
    this.option = option;
    this.before = before;
    this.after = after;
    batchCount = settings.get(CommitFields.BATCH_COUNT).intValue();
    isDryRun = settings.get(CommitFields.DRY_RUN);
    includesInput = settings.get(CommitFields.INCLUDE_INPUT);
    receipts = new ReceiptSettings(settings);
    resultFields = settings.get(CommitFields.RESULT_FIELDS);
    JsonKeyPaths.check(settings, CommitFields.RESULT_FIELDS, resultFields, "");
    ignoresUnknownFields =
        settings.get(CommitFields.UNKNOWN_FIELDS) == CommitFields.UnknownFields.IGNORE;
    checkStatements(settings);

    if (receipts.areKept() && receipts.keyDocuments() && splitsDocuments()) {
      settings.refuse(
          ReceiptSettings.KEY,
          "a property identifies a whole document, but this Commit Option can store part of one."
              + " Add a field that identifies each record, or use Commit By Profile.");
    }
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
    if (minimumRecords.isShare() && (before == null || !before.countsRows())) {
      settings.refuse(
          CommitFields.MINIMUM_RECORDS,
          "a share needs a Before Statement that counts its rows, such as a plain DELETE or UPDATE."
              + " Give a number instead.");
    } else if (minimumRecords.isAboveDefault() && before == null && after == null) {
      settings.refuse(
          CommitFields.MINIMUM_RECORDS,
          "it guards a before or after statement, and there is none. Give one, or set this to 1.");
    }
  }

  /** Whether some of a document's records can be stored without the others. */
  public boolean splitsDocuments() {
    return option == CommitFields.CommitOption.RECORD || option == CommitFields.CommitOption.ROWS;
  }

  /** Whether Receipt Key or Result Fields reads any field of the records. */
  public boolean readsFields() {
    return !receipts.paths.isEmpty() || !resultFields.isEmpty();
  }

  /**
   * Whether Receipt Key or Result Fields reads this field of a record, which is then never unknown.
   */
  public boolean readsField(String name) {
    return !FieldNames.matching(
            name,
            Stream.concat(receipts.paths.stream(), resultFields.stream())
                .map(path -> NamePath.parse(path).get(0))
                .collect(Collectors.toList()))
        .isEmpty();
  }
}
