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
              "Required: a SQL condition for the rows that are due, such as: STATUS = 'NEW'.");

  static final Field<String> ON_SUCCESS =
      Field.textArea("onSuccess", "On Success")
          .withHelp(
              "Required: what to set once the process has succeeded, such as: STATUS = 'SENT',"
                  + " SENT_AT = SYSDATE. DELETE deletes the row.");

  static final Field<String> ON_FAILURE =
      Field.textArea("onFailure", "On Failure")
          .withHelp(
              "What to set in a row that failed alone, such as: STATUS = 'FAILED'. Blank tries the"
                  + " row again, after growing pauses.");

  static final Field<String> ON_CLAIM =
      Field.textArea("onClaim", "On Claim")
          .withHelp(
              "What to commit before a process that is long or writes its own rows, such as:"
                  + " STATUS = 'BUSY', CLAIMED_AT = SYSTIMESTAMP. Blank keeps the rows locked"
                  + " while it runs.");

  static final Field<Long> MAX_ROWS =
      Field.integer("maxRows", "Max Rows", 100, 1, 10_000)
          .withHelp("The most rows in one execution, not counting their children.");

  static final Field<Long> POLL_INTERVAL =
      Field.integer("pollInterval", "Poll Interval (ms)", 5000, 1, Duration.ofDays(1).toMillis())
          .withHelp("The pause after a poll that found nothing. 60000 is one minute.");

  static final Field<List<String>> KEY_COLUMNS =
      Field.names("keyColumns", "Key Columns")
          .withHelp(
              "The columns that identify a row, comma-separated. Blank means the primary key.");

  private ListenFields() {}

  static List<Field<?>> all() {
    return Arrays.asList(
        ImportFields.SCHEMA_FILTER,
        ImportFields.NAME_FILTER,
        WHERE,
        ON_SUCCESS,
        ON_FAILURE,
        ON_CLAIM,
        MAX_ROWS,
        POLL_INTERVAL,
        KEY_COLUMNS,
        FetchFields.CHILD_TABLES,
        FetchFields.COLUMNS,
        FetchFields.ORDER_BY,
        FetchFields.RECORDS_PER_DOCUMENT,
        RelationLine.FIELD,
        ValueFields.BINARY_FORMAT,
        ValueFields.FETCHED_DATES);
  }
}
