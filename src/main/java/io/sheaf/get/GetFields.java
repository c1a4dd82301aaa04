package io.sheaf.get;

import io.sheaf.fetch.FetchFields;
import io.sheaf.operation.Field;
import io.sheaf.profile.ImportFields;
import io.sheaf.relation.RelationLine;
import io.sheaf.value.ValueFields;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The fields of GET. */
final class GetFields {
  static final Field<List<String>> KEY_COLUMNS =
      Field.names("keyColumns", "Key Columns")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "To fetch by key: the columns whose values each request gives, "
                  + "comma-separated. With ID here, a request is {\"ID\": 7} or {\"ID\": [7, 8]}.");

  static final Field<String> WHERE =
      Field.textArea("where", "Where")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "A SQL condition, in which each :NAME takes a field of the request, such as "
                  + "UPDATED > :SINCE AND STATUS IN (:STATUSES). With this and Key Columns blank,"
                  + " Get reads all rows.");

  static final Field<String> QUERY =
      Field.textArea("query", "Query")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "Your own SELECT in place of the table, such as SELECT VENDOR, SUM(TOTAL) AS "
                  + "TOTAL FROM ORDERS WHERE YEAR = :YEAR GROUP BY VENDOR. Its columns make the "
                  + "imported profile.");

  static final Field<Long> MAX_ROWS =
      Field.integer("maxRows", "Max Rows", 0, 0, Long.MAX_VALUE)
          .withHelp("The most rows for one request, not counting their children. 0 means all.");

  private GetFields() {}

  static List<Field<?>> all() {
    List<Field<?>> fields =
        new ArrayList<>(
            Arrays.asList(
                ImportFields.SCHEMA_FILTER,
                ImportFields.NAME_FILTER,
                KEY_COLUMNS,
                WHERE,
                FetchFields.COLUMNS,
                FetchFields.CHILD_TABLES,
                RelationLine.FIELD,
                FetchFields.ORDER_BY,
                MAX_ROWS,
                FetchFields.RECORDS_PER_DOCUMENT,
                QUERY,
                ValueFields.FETCHED_DATES));
    fields.addAll(ValueFields.all());
    return fields;
  }
}
