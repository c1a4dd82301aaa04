package io.sheaf.database.type;

import io.sheaf.value.Interval;
import java.io.InputStream;
import java.io.Reader;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How one database's driver carries values, where drivers differ. The defaults are JDBC's. */
public interface DriverBinds {
  CompositeBinds composites();

  /** The SQL that stands for a bound value of the type. */
  String placeholder(ColumnType type);

  /** What to select so that a value of the type can be read. */
  default String selected(String expression, ColumnType type) {
    return expression;
  }

  /** Binds a value by itself; null for NULL. */
  default void bind(PreparedStatement statement, int index, ColumnType type, @Nullable Object value)
      throws SQLException {
    if (value == null) {
      type.codec().bindNull(statement, index, this);
    } else {
      type.codec().bind(statement, index, value, this);
    }
  }

  /** How to bind these values of one parameter so that the driver keeps their batch whole. */
  default Bind forBatch(ColumnType type, List<@Nullable Object> values) {
    return (statement, index, value) -> bind(statement, index, type, value);
  }

  /** A result's long text, which must be closed; null for NULL. */
  default @Nullable Reader openText(ResultSet row, int index, ColumnType type) throws SQLException {
    return row.getCharacterStream(index);
  }

  /** As {@link #openText}, for bytes. */
  default @Nullable InputStream openBytes(ResultSet row, int index, ColumnType type)
      throws SQLException {
    return row.getBinaryStream(index);
  }

  /** An interval as the database reads it from text. */
  default String intervalText(Interval interval, ColumnType type) {
    return type.kind() == ColumnType.Kind.INTERVAL_YM ? interval.sqlMonths() : interval.sqlDays();
  }
}
