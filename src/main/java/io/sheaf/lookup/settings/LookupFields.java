package io.sheaf.lookup.settings;

import io.sheaf.database.sql.InList;
import io.sheaf.fetch.FetchFields;
import io.sheaf.format.FormatFields;
import io.sheaf.operation.Choice;
import io.sheaf.operation.Field;
import io.sheaf.relation.RelationLine;
import io.sheaf.value.ValueFields;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** The fields of LOOKUP. */
public final class LookupFields {
  /** How many rows a key may have, and so the shape of a match. */
  public enum Matches implements Choice {
    ONE("One row, as an object; several reject the document"),
    ALL("All rows, as an array");

    private final String label;

    Matches(String label) {
      this.label = label;
    }

    @Override
    public String label() {
      return label;
    }
  }

  /** What happens to a record whose key has no row. */
  public enum OnNoMatch implements Choice {
    KEEP("Keep the record, with an empty match"),
    DROP("Drop the record: a match is mandatory"),
    REJECT("Reject the document");

    private final String label;

    OnNoMatch(String label) {
      this.label = label;
    }

    @Override
    public String label() {
      return label;
    }
  }

  public static final Field<List<String>> KEY =
      Field.names("key", "Key")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "Required: the fields of each record to look for, comma-separated, such as "
                  + "ACCOUNT_NUM, or customer/id for a nested field.");
  public static final Field<String> RECORD_PATH =
      FormatFields.RECORD_PATH
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "Where the records are in each document, such as data/items; all around them "
                  + "is kept. Blank means the top of the document.");
  public static final Field<List<String>> KEY_COLUMNS =
      Field.names("keyColumns", "Key Columns")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "The table's columns in which to look for Key, in the same order, such as "
                  + "CUSTOMER_ID. Blank means the columns named like the fields of Key.");

  public static final Field<String> QUERY =
      Field.textArea("query", "Query")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "Your own SELECT in place of the table, with {_keyList} where the keys go, as"
                  + " in SELECT * FROM ACCOUNTS WHERE ACCOUNT_NUM IN ({_keyList}). It must select"
                  + " the key columns.");
  public static final Field<String> TARGET =
      Field.parsed("target", "Target Field", "match", Function.identity())
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "The field that is added to each record to hold the row found, such as "
                  + "account. A single dot adds the row's columns, except the key's, to the "
                  + "record itself.");
  public static final Field<Matches> MATCHES =
      Field.choice("matches", "Matches", Matches.class)
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "Whether a key has one row at most, such as a customer, or any number, such "
                  + "as its addresses.");
  public static final Field<OnNoMatch> ON_NO_MATCH =
      Field.choice("onNoMatch", "On No Match", OnNoMatch.class)
          .withHelp("What to do with a record whose key has no row, or is absent, null or empty.");

  public static final Field<Boolean> IGNORE_CASE =
      Field.flag("ignoreCase", "Ignore Case", false)
          .withHelp(
              "Text keys match in any letter case. A large table then needs an index on"
                  + " UPPER(column).");

  public static final Field<String> VALIDITY =
      Field.text("validity", "Validity")
          .withHelp(
              "Only for tables whose rows hold for a period: a date of the record and the "
                  + "two columns, as in invoiceDate BETWEEN START_DATE AND END_DATE. A NULL end "
                  + "is open.");

  public static final Field<String> SAMPLE_RECORD =
      Field.textArea("sampleRecord", "Sample Record")
          .withScope(Field.Scope.IMPORT)
          .withHelp(
              "Paste a JSON document like those that will reach the step, such as "
                  + "{\"ACCOUNT_NUM\": 455}. Import puts its fields into both profiles.");

  public static final Field<Long> WORKER_SIZE =
      Field.integer("workerSize", "Worker Size", InList.LONGEST, 1, InList.LONGEST)
          .withHelp("How many keys one query asks for, from 1 to 1000. It affects only the speed.");
  public static final Field<Long> MAX_WORKERS =
      Field.integer("maxWorkers", "Max Workers", 4, 1, 32)
          .withHelp(
              "The most queries that run at once, each on a connection of its own, from 1 to 32.");

  private LookupFields() {}

  public static List<Field<?>> all() {
    List<Field<?>> fields =
        new ArrayList<>(
            Arrays.asList(
                SAMPLE_RECORD,
                KEY,
                KEY_COLUMNS,
                RECORD_PATH,
                FetchFields.COLUMNS,
                TARGET,
                MATCHES,
                ON_NO_MATCH,
                IGNORE_CASE,
                VALIDITY,
                FetchFields.CHILD_TABLES,
                RelationLine.FIELD,
                QUERY,
                ValueFields.FETCHED_DATES));
    fields.addAll(ValueFields.all());
    fields.addAll(Arrays.asList(WORKER_SIZE, MAX_WORKERS));
    return fields;
  }
}
