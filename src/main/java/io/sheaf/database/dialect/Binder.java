package io.sheaf.database.dialect;

import com.fasterxml.jackson.core.JsonGenerator;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.type.Bind;
import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.DriverBinds;
import io.sheaf.database.type.ValueWriter;
import java.io.IOException;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves values into statements and out of results, NULL included. */
public final class Binder {
  private final DriverBinds driver;

  public Binder(Dialect dialect) {
    driver = dialect.binds();
  }

  public void bind(PreparedStatement statement, int index, ColumnType type, @Nullable Object value)
      throws SQLException {
    driver.bind(statement, index, type, value);
  }

  /** How to bind these values of one parameter so that the driver keeps their batch whole. */
  public Bind forBatch(ColumnType type, List<@Nullable Object> values) {
    return driver.forBatch(type, values);
  }

  /** Columns in the order in which they can be bound. Oracle refuses a long text after a LOB. */
  public static List<Column> inBindingOrder(List<Column> columns) {
    List<Column> ordered = new ArrayList<>(columns);
    ordered.sort(
        Comparator.comparing((Column column) -> column.type().isLarge())
            .thenComparing(column -> column.type().isLob()));
    return ordered;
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
