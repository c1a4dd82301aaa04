package io.sheaf.procedure.settings;

import io.sheaf.commit.settings.CommitFields;
import io.sheaf.operation.Choice;
import io.sheaf.operation.Field;
import io.sheaf.value.ValueFields;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The fields of Call Procedure. */
public final class ProcedureFields {
  /** The commit options of a procedure, whose calls count no rows. */
  enum CallCommitOption implements Choice {
    PROFILE,
    RECORD,
    TRANSACTION;

    CommitFields.CommitOption option() {
      return CommitFields.CommitOption.valueOf(name());
    }

    @Override
    public String label() {
      return option().label();
    }
  }

  public static final Field<String> SUCCESS_WHEN =
      Field.text("successWhen", "Success When")
          .withHelp(
              "For a procedure that reports failure in an output: the test for success, "
                  + "such as X_RETURN_STATUS = 'S' or RETURN <> 0. A call that fails the test, or"
                  + " raises an error, is undone and rejected.");

  public static final Field<String> MESSAGE_FROM =
      Field.text("messageFrom", "Message From")
          .withHelp(
              "Only with Success When: the output or PL/SQL expression that says why a call"
                  + " failed, such as X_MSG_DATA.");

  public static final Field<List<String>> ARGUMENT_VALUES =
      Field.lines("argumentValues", "Argument Values")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "Values for arguments that a record leaves out or empty, one a line, such as "
                  + "P_API_VERSION = 1.0 or P_HEADER.ORG_ID = PROPERTY(org). End a line with "
                  + "ALWAYS to override the record's value.");

  public static final Field<List<String>> OUTPUTS =
      Field.names("outputs", "Outputs")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "The outputs that results hold, comma-separated, such as X_INVOICE_ID,"
                  + " X_RETURN_STATUS. Blank means all.");

  static final Field<CallCommitOption> COMMIT_OPTION =
      Field.choice(
              CommitFields.COMMIT_OPTION.id(),
              CommitFields.COMMIT_OPTION.label(),
              CallCommitOption.class)
          .withHelp(CommitFields.COMMIT_OPTION.help());

  private static final Field<Long> BATCH_COUNT =
      CommitFields.BATCH_COUNT.withHelp(
          "The most calls that share a commit. The calls of a document under Commit By "
              + "Profile, or of a Whole Transaction, share one however many they are.");

  public static final Field<Boolean> PROCEDURE_COMMITS =
      Field.flag("procedureCommits", "Procedure Commits", false)
          .shownWhen(COMMIT_OPTION, CallCommitOption.RECORD)
          .withHelp(
              "Tick it if the procedure commits or rolls back by itself. A call that"
                  + " fails then cannot be undone, and its document is UNKNOWN.");

  private ProcedureFields() {}

  public static List<Field<?>> all() {
    List<Field<?>> fields =
        new ArrayList<>(
            Arrays.asList(
                SUCCESS_WHEN,
                MESSAGE_FROM,
                ARGUMENT_VALUES,
                OUTPUTS,
                COMMIT_OPTION,
                PROCEDURE_COMMITS,
                BATCH_COUNT,
                CommitFields.DRY_RUN,
                CommitFields.UNKNOWN_FIELDS,
                ValueFields.NULL_VALUE,
                ValueFields.FETCHED_DATES));
    fields.addAll(ValueFields.all());
    fields.addAll(CommitFields.receiptsAndResults());
    return fields;
  }
}
