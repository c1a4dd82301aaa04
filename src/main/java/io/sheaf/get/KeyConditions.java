package io.sheaf.get;

import io.sheaf.database.catalog.Column;
import io.sheaf.operation.Rejection;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The conditions that Key Columns puts on the rows. They follow WHERE or AND. */
final class KeyConditions implements SqlPart {
  private final List<Column> columns;
  private final List<Parameters.Parameter> fields = new ArrayList<>();

  /** Makes each column a field of the request. */
  KeyConditions(List<Column> columns, Parameters parameters) {
    this.columns = columns;
    for (Column column : columns) {
      Parameters.Parameter field = parameters.named(column.name());
      field.noteType(column.type());
      fields.add(field);
    }
  }

  List<Column> columns() {
    return columns;
  }

  @Override
  public void addTo(RequestSql sql) throws Rejection {
    for (int i = 0; i < columns.size(); i++) {
      sql.add(i == 0 ? "" : " AND ");
      sql.addKey(columns.get(i), fields.get(i));
    }
  }

  /** Whether the request asks for one key at most, as one without arrays does. */
  boolean isSingle(Request request) {
    return !fields.isEmpty() && fields.stream().allMatch(request::hasOneValueAtMost);
  }

  /** That one key; null if no row can have it. */
  Object @Nullable [] single(Request request) throws Rejection {
    List<Object> key = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      key.addAll(request.keys(fields.get(i), columns.get(i).type()));
    }
    return key.size() == columns.size() ? key.toArray() : null;
  }
}
