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

  /** The options of a procedure, whose calls count no rows. */
  enum CallCommitOption implements Choice {
    PROFILE,
    RECORD,
    TRANSACTION;

    CommitOption option() {
      return CommitOption.valueOf(name());
    }

    @Override
    public String label() {
      return option().label();
    }
  }

  private static final String COMMIT_OPTION_HELP =
      "What is stored together, and so what a bad document does to the others.";

  public static final Field<CommitOption> COMMIT_OPTION =
      Field.choice("commitOption", "Commit Option", CommitOption.class)
          .withHelp(COMMIT_OPTION_HELP);

  static final Field<CallCommitOption> CALL_COMMIT_OPTION =
      Field.choice("commitOption", "Commit Option", CallCommitOption.class)
          .withHelp(COMMIT_OPTION_HELP);

  public static final Field<Long> BATCH_COUNT =
      batchCount()
          .withHelp(
              "Under Commit By Number of Rows, the rows for each commit. Otherwise the rows sent"
                  + " together, which never changes the outcome.");

  private static final Field<Long> CALL_BATCH_COUNT =
      batchCount()
          .withHelp(
              "The most calls that share a commit, unless they are one document's or under Whole"
                  + " Transaction.");

  public static final Field<String> BEFORE_STATEMENT =
      Field.textArea("beforeStatement", "Before Statement")
          .shownWhen(COMMIT_OPTION, CommitOption.TRANSACTION)
          .withHelp(
              "A statement or block without parameters, run once before the records, in their"
                  + " transaction. A Flow Control step before this one runs it for each chunk.");

  public static final Field<String> AFTER_STATEMENT =
      Field.textArea("afterStatement", "After Statement")
          .shownWhen(COMMIT_OPTION, CommitOption.TRANSACTION)
          .withHelp(
              "A statement or block without parameters, run once after the records, in their"
                  + " transaction. A Flow Control step before this one runs it for each chunk.");

  public static final Field<Boolean> PROCEDURE_COMMITS =
      Field.flag("procedureCommits", "Procedure Commits", false)
          .shownWhen(CALL_COMMIT_OPTION, CallCommitOption.RECORD)
          .withHelp(
              "Tick it if the procedure commits or rolls back by itself. A call that"
                  + " fails then cannot be undone, and its document is UNKNOWN.");

  public static final Field<Boolean> INCLUDE_INPUT =
      Field.flag("includeInput", "Include Input in Errors", false)
          .withHelp(
              "Error results carry the records that are not stored, as input, ready to resend.");

  private CommitFields() {}

  private static Field<Long> batchCount() {
    return Field.integer("batchCount", "Batch Count", 1000, 1, Integer.MAX_VALUE);
  }

  /** Those at the top of a write's form. */
  public static List<Field<?>> first() {
    return Arrays.asList(COMMIT_OPTION, BATCH_COUNT);
  }

  /** Those at the end of a write's form. */
  public static List<Field<?>> last() {
    List<Field<?>> fields = new ArrayList<>(Arrays.asList(BEFORE_STATEMENT, AFTER_STATEMENT));
    fields.addAll(lastForCalls());
    return fields;
  }

  public static List<Field<?>> firstForCalls() {
    return Arrays.asList(CALL_COMMIT_OPTION, CALL_BATCH_COUNT);
  }

  public static List<Field<?>> lastForCalls() {
    return Arrays.asList(
        ReceiptSettings.TABLE, ReceiptSettings.KEY, ReceiptSettings.SCOPE, INCLUDE_INPUT);
  }
}
