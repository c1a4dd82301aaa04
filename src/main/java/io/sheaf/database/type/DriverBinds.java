package io.sheaf.database.type;

import io.sheaf.value.Interval;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;

/** How one database's driver carries values, where drivers differ. The defaults are JDBC's. */
public interface DriverBinds {
  CompositeBinds composites();

  /** The SQL that stands for a bound value of the type. */
  String placeholder(ColumnType type);

  /** What to select so that a value of the type can be read. */
  default String selected(String expression, ColumnType type) {
    return expression;
  }

  /** Binds a CHAR value so that it equals the column's padded one. */
  default void bindFixedChar(PreparedStatement statement, int index, String value)
      throws SQLException {
    statement.setString(index, value);
  }

  /** Binds a text of any length so that a SQL function can take it. */
  default void bindLongText(PreparedStatement statement, int index, String text)
      throws SQLException {
    statement.setString(index, text);
  }

  /** The JDBC type of a NULL whose column is not known. */
  default int untypedNull() {
    return Types.NULL;
  }

  /** An interval as the database reads it from text. */
  default String intervalText(Interval interval, ColumnType type) {
    return type.kind() == ColumnType.Kind.INTERVAL_YM ? interval.sqlMonths() : interval.sqlDays();
  }
}
