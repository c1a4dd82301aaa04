package io.sheaf.database.type;

import io.sheaf.value.Interval;
import java.sql.PreparedStatement;
import java.sql.SQLException;

/** The binds that differ between drivers. */
public interface DriverBinds {
  /** Binds a CHAR value so that it equals the column's padded one. */
  void bindFixedChar(PreparedStatement statement, int index, String value) throws SQLException;

  /** Binds a text of any length so that a SQL function can take it. */
  void bindLongText(PreparedStatement statement, int index, String text) throws SQLException;

  CompositeBinds composites();

  /** The JDBC type of a NULL whose column is not known. */
  int untypedNull();

  /** An interval as the database reads it from text. */
  default String intervalText(Interval interval, ColumnType type) {
    return type.kind() == ColumnType.Kind.INTERVAL_YM ? interval.sqlMonths() : interval.sqlDays();
  }
}
