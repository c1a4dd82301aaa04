package io.sheaf.get;

import io.sheaf.operation.Rejection;
import java.util.List;

/** A piece of Get's statement, which a request completes. */
interface SqlPart {
  void addTo(RequestSql sql) throws Rejection;

  static SqlPart text(String text) {
    return sql -> sql.add(text);
  }

  static SqlPart of(List<SqlPart> parts) {
    return sql -> {
      for (SqlPart part : parts) {
        part.addTo(sql);
      }
    };
  }
}
