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
              "The columns that must equal the request's fields of the same names, or one of an"
                  + " array's values. Comma-separated; blank means none.");

  static final Field<String> WHERE =
      Field.textArea("where", "Where")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "A SQL condition, whose :NAME parameters the request's fields fill, such as: UPDATED"
                  + " > :SINCE AND STATUS IN (:STATUSES).");

  static final Field<String> QUERY =
      Field.textArea("query", "Query")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "A SELECT to use in place of the table, with :NAME and PROPERTY(name) parameters. Its"
                  + " columns make the imported profile.");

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
                FetchFields.CHILD_TABLES,
                FetchFields.COLUMNS,
                FetchFields.ORDER_BY,
                MAX_ROWS,
                FetchFields.RECORDS_PER_DOCUMENT,
                QUERY,
                RelationLine.FIELD));
    fields.addAll(ValueFields.all());
    fields.add(ValueFields.FETCHED_DATES);
    return fields;
  }
}
