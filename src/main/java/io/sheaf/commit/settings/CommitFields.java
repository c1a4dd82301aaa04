package io.sheaf.commit.settings;

import io.sheaf.operation.Choice;
import io.sheaf.operation.Field;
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
          .withHelp(
              "What is stored together, and so what a bad record takes with it. By default "
                  + "an order with a bad line is rejected whole, and the other documents are "
                  + "stored.");

  public static final Field<Long> BATCH_COUNT =
      Field.integer("batchCount", "Batch Count", 1000, 1, Integer.MAX_VALUE)
          .withHelp(
              "How many rows of a table go to the database together, which affects only the speed. "
                  + "Under Commit By Number of Rows, it is also the number of rows in each "
                  + "commit, children included.");

  public static final Field<String> BEFORE_STATEMENT =
      Field.textArea("beforeStatement", "Before Statement")
          .shownWhen(COMMIT_OPTION, CommitOption.TRANSACTION)
          .withHelp(
              "A statement or block that runs before the records and in their transaction, "
                  + "such as DELETE FROM PRICES. A Flow Control step before this one makes it run"
                  + " again for each chunk.");

  public static final Field<String> AFTER_STATEMENT =
      Field.textArea("afterStatement", "After Statement")
          .shownWhen(COMMIT_OPTION, CommitOption.TRANSACTION)
          .withHelp(
              "A statement or block that runs after the records and in their transaction, "
                  + "such as BEGIN PRICING.PUBLISH(PROPERTY(batch)); END;. A Flow Control step "
                  + "before this one makes it run again for each chunk.");

  public static final Field<UnknownFields> UNKNOWN_FIELDS =
      Field.choice("unknownFields", "Unknown Fields", UnknownFields.class)
          .withHelp(
              "What to do with a field that matches no column, child table or argument, "
                  + "such as a misspelt one.");

  public static final Field<MinimumRecords> MINIMUM_RECORDS =
      Field.parsed("minimumRecords", "Minimum Records", "1", MinimumRecords::new)
          .shownWhen(COMMIT_OPTION, CommitOption.TRANSACTION)
          .withHelp(
              "Only with a Before or After Statement: if fewer records come, nothing is "
                  + "stored. Give a number, or a share such as 80% of the rows that Before "
                  + "Statement changed.");

  public static final Field<List<String>> RESULT_FIELDS =
      Field.names("resultFields", "Result Fields")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "Fields of each record to repeat in its result, under _input, so that a later"
                  + " step knows which record is meant. Separate them with commas, as in "
                  + "SOURCE_ID, header/batch.");

  public static final Field<Boolean> INCLUDE_INPUT =
      Field.flag("includeInput", "Include Input in Errors", false)
          .withHelp(
              "Puts the records that were not stored into the error's result, ready to "
                  + "resend. To receive that result as a document, also tick Return Application "
                  + "Error Responses.");

  public static final Field<Boolean> DRY_RUN =
      Field.flag("dryRun", "Dry Run", false)
          .withHelp(
              "Tick it to try a load: Sheaf does all the work and then rolls it back. Each "
                  + "document gets the result of a real run, with VALID in place of COMMITTED.");

  private CommitFields() {}

  /** Those that a write's form and a procedure's have in the same order. */
  public static List<Field<?>> receiptsAndResults() {
    return Arrays.asList(
        ReceiptSettings.TABLE,
        ReceiptSettings.KEY,
        ReceiptSettings.SCOPE,
        RESULT_FIELDS,
        INCLUDE_INPUT);
  }
}
