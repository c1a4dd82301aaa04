package io.sheaf.commit.settings;

import io.sheaf.operation.Choice;
import io.sheaf.operation.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The fields that say what is stored together, and what the results hold. */
public final class CommitFields {
  /** What is stored together. */
  public enum CommitOption implements Choice {
    PROFILE("Commit By Profile: each document whole or not at all"),

    RECORD("Commit By Record: each record whole or not at all"),
    ROWS("Commit By Number of Rows: a bad record skips the rest of its batch"),
    TRANSACTION("Whole Transaction: all documents reaching this step");

    private final String label;

    CommitOption(String label) {
      this.label = label;
    }

    @Override
    public String label() {
      return label;
    }
  }

  /** What happens to a field that names no column. */
  public enum UnknownFields implements Choice {
    REJECT("Reject the document"),
    IGNORE("Ignore the field");

    private final String label;

    UnknownFields(String label) {
      this.label = label;
    }

    @Override
    public String label() {
      return label;
    }
  }

  public static final Field<CommitOption> COMMIT_OPTION =
      Field.choice("commitOption", "Commit Option", CommitOption.class)
          .withHelp("What is stored together, and so what a bad document does to the others.");

  public static final Field<Long> BATCH_COUNT =
      Field.integer("batchCount", "Batch Count", 1000, 1, Integer.MAX_VALUE)
          .withHelp(
              "Under Commit By Number of Rows, the rows for each commit. Otherwise the rows sent"
                  + " together, which never changes the outcome.");

  public static final Field<String> BEFORE_STATEMENT =
      Field.textArea("beforeStatement", "Before Statement")
          .shownWhen(COMMIT_OPTION, CommitOption.TRANSACTION)
          .withHelp(
              "A statement or block, which may take PROPERTY(name), run once before the records, in"
                  + " their transaction. A Flow Control step before this one runs it for each"
                  + " chunk.");

  public static final Field<String> AFTER_STATEMENT =
      Field.textArea("afterStatement", "After Statement")
          .shownWhen(COMMIT_OPTION, CommitOption.TRANSACTION)
          .withHelp(
              "A statement or block, which may take PROPERTY(name), run once after the records, in"
                  + " their transaction. A Flow Control step before this one runs it for each"
                  + " chunk.");

  public static final Field<UnknownFields> UNKNOWN_FIELDS =
      Field.choice("unknownFields", "Unknown Fields", UnknownFields.class)
          .withHelp("What to do with a field that names no column, child table or argument.");

  public static final Field<MinimumRecords> MINIMUM_RECORDS =
      Field.parsed("minimumRecords", "Minimum Records", "1", MinimumRecords::new)
          .shownWhen(COMMIT_OPTION, CommitOption.TRANSACTION)
          .withHelp(
              "With a before or after statement, nothing is stored if fewer records come. Give a"
                  + " number, or a share such as 80% of the rows that Before Statement changed.");

  public static final Field<List<String>> RESULT_FIELDS =
      Field.names("resultFields", "Result Fields")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "Fields of a record to repeat under _input beside its keys, outputs or error, such as"
                  + " SOURCE_ID, header/batch. They need not be columns or arguments.");

  public static final Field<Boolean> INCLUDE_INPUT =
      Field.flag("includeInput", "Include Input in Errors", false)
          .withHelp(
              "Error results carry the records that are not stored, as input, ready to resend.");

  public static final Field<Boolean> DRY_RUN =
      Field.flag("dryRun", "Dry Run", false)
          .withHelp(
              "Does all the work and then rolls it back. Each document gets the result of a real"
                  + " run, with VALID in place of COMMITTED.");

  private CommitFields() {}

  /** Those at the top of a write's form. */
  public static List<Field<?>> first() {
    return Arrays.asList(COMMIT_OPTION, BATCH_COUNT);
  }

  /** Those at the end of a write's form. */
  public static List<Field<?>> last() {
    List<Field<?>> fields =
        new ArrayList<>(Arrays.asList(BEFORE_STATEMENT, AFTER_STATEMENT, MINIMUM_RECORDS));
    fields.addAll(receiptsAndResults());
    return fields;
  }

  /** Those at the end of every form. */
  public static List<Field<?>> receiptsAndResults() {
    return Arrays.asList(
        ReceiptSettings.TABLE,
        ReceiptSettings.KEY,
        ReceiptSettings.SCOPE,
        RESULT_FIELDS,
        INCLUDE_INPUT,
        DRY_RUN);
  }
}
