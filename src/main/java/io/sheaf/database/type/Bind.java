package io.sheaf.database.type;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Gives one parameter of a statement its value, row after row. */
public interface Bind {
  void set(PreparedStatement statement, int index, @Nullable Object value) throws SQLException;
}
