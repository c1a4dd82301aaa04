package io.sheaf.database.dialect.h2;

import io.sheaf.database.catalog.Dictionary;
import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.CompositeBinds;
import io.sheaf.database.type.DriverBinds;
import java.sql.Array;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** H2's arrays, which JDBC's own calls carry. */
public final class H2Arrays implements CompositeBinds {

  private final DriverBinds driver;

  public H2Arrays(DriverBinds driver) {
    this.driver = driver;
  }

  @Override
  public void bind(PreparedStatement statement, int index, ColumnType type, @Nullable Object value)
      throws SQLException {
    statement.setObject(index, asArrays(value));
  }

  @Override
  public @Nullable Object read(ResultSet row, int index, ColumnType type) throws SQLException {
    Array array = row.getArray(index);
    if (array == null) {
      return null;
    }
    List<@Nullable Object> elements = new ArrayList<>();
    Dictionary.forEach(
        array.getResultSet(),
        element -> {
          Object value = type.element().codec().read(element, 2, driver);
          elements.add(element.wasNull() ? null : value);
        });
    return elements;
  }

  private static @Nullable Object asArrays(@Nullable Object value) {
    return value instanceof List
        ? ((List<?>) value).stream().map(H2Arrays::asArrays).toArray()
        : value;
  }
}
