package io.sheaf.listen;

import io.sheaf.fetch.FetchFields;
import io.sheaf.operation.Field;
import io.sheaf.profile.ImportFields;
import io.sheaf.relation.RelationLine;
import io.sheaf.value.ValueFields;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** The fields of LISTEN. */
final class ListenFields {
  static final Field<String> WHERE =
      Field.textArea("where", "Where")
          .withHelp(
              "Required: a SQL condition for the rows that are to be sent, such as STATUS ="
                  + " 'NEW'.");

  static final Field<String> ON_SUCCESS =
      Field.textArea("onSuccess", "On Success")
          .withHelp(
              "Required: what to set in a row once the process has succeeded, such as "
                  + "STATUS = 'SENT', SENT_AT = SYSDATE. Write DELETE to delete the row.");

  static final Field<String> ON_FAILURE =
      Field.textArea("onFailure", "On Failure")
          .withHelp(
              "What to set in a row for which the process fails, such as STATUS = 'FAILED'."
                  + " If blank, the row is tried again after growing pauses.");

  static final Field<String> ON_CLAIM =
      Field.textArea("onClaim", "On Claim")
          .withHelp(
              "Only for a process that runs long or writes these rows itself: what to set "
                  + "and commit before it starts, such as STATUS = 'BUSY', CLAIMED_AT = "
                  + "SYSTIMESTAMP. If blank, the rows stay locked while it runs.");

  static final Field<Long> MAX_ROWS =
      Field.integer("maxRows", "Max Rows", 100, 1, 10_000)
          .withHelp("The most rows in one execution, not counting their children.");

  static final Field<Long> POLL_INTERVAL =
      Field.integer("pollInterval", "Poll Interval (ms)", 5000, 1, Duration.ofDays(1).toMillis())
          .withHelp("The pause after a poll that found nothing. 60000 is one minute.");

  static final Field<List<String>> KEY_COLUMNS =
      Field.names("keyColumns", "Key Columns")
          .withHelp(
              "The columns that identify a row, comma-separated, such as INVOICE_NO. Blank "
                  + "means the primary key.");

  private ListenFields() {}

  static List<Field<?>> all() {
    return Arrays.asList(
        ImportFields.SCHEMA_FILTER,
        ImportFields.NAME_FILTER,
        WHERE,
        ON_SUCCESS,
        ON_FAILURE,
        ON_CLAIM,
        POLL_INTERVAL,
        MAX_ROWS,
        FetchFields.ORDER_BY,
        KEY_COLUMNS,
        FetchFields.COLUMNS,
        FetchFields.CHILD_TABLES,
        RelationLine.FIELD,
        FetchFields.RECORDS_PER_DOCUMENT,
        ValueFields.FETCHED_DATES,
        ValueFields.BINARY_FORMAT);
  }
}
