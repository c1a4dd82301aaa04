package io.sheaf.listen;

import io.sheaf.database.catalog.Column;
import io.sheaf.operation.Field;
import java.util.List;

/** The change that On Success, On Failure or On Claim makes to rows. */
final class Mark {
  final Field<String> field;

  /** Those that it sets. */
  final List<Column> columns;

  private final String statement;

  Mark(Field<String> field, String statement, List<Column> columns) {
    this.field = field;
    this.statement = statement;
    this.columns = columns;
  }

  boolean deletes() {
    return columns.isEmpty();
  }

  String sql(String condition) {
    return statement + " WHERE " + condition;
  }
}
