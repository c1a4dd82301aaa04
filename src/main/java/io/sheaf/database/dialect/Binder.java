package io.sheaf.database.dialect;

import com.fasterxml.jackson.core.JsonGenerator;
import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.DriverBinds;
import io.sheaf.database.type.ValueWriter;
import java.io.IOException;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Moves values into statements and out of results, NULL included. */
public final class Binder {
  private final DriverBinds driver;

  public Binder(Dialect dialect) {
    driver = dialect.binds();
  }

  public void bind(PreparedStatement statement, int index, ColumnType type, @Nullable Object value)
      throws SQLException {
    if (value == null) {
      type.codec().bindNull(statement, index, driver);
    } else {
      type.codec().bind(statement, index, value, driver);
    }
  }

  /** The value of a result's column, counted from 1. */
  public @Nullable Object read(ResultSet row, int index, ColumnType type) throws SQLException {
    Object value = type.codec().read(row, index, driver);
    return row.wasNull() ? null : value;
  }

  /** Writes a result's column as JSON, streaming a long text or binary value. */
  public void copy(
      ResultSet row, int index, ColumnType type, JsonGenerator json, ValueWriter writer)
      throws SQLException, IOException {
    type.codec().copy(row, index, driver, json, writer);
  }
}
