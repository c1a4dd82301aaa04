package io.sheaf.database.dialect.h2;

import io.sheaf.database.catalog.CatalogQueries;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.dialect.CompositeTypes;
import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.CompositeBinds;
import io.sheaf.database.type.DriverBinds;
import java.sql.Array;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** H2's arrays, which JDBC's own calls carry. */
public final class H2Arrays implements CompositeBinds {
  private static final Pattern ARRAY = Pattern.compile("(.+) ARRAY(?:\\[(\\d+)])?");
  private static final Pattern SIZE = Pattern.compile("\\((\\d+)(?:, (\\d+))?\\)");
  private static final int DEFAULT_TIME_SCALE = 6;

  private final DriverBinds driver;

  public H2Arrays(DriverBinds driver) {
    this.driver = driver;
  }

  /** H2 spells out an array's whole type in its name: {@code NUMERIC(9, 2) ARRAY[5]}. */
  public static CompositeTypes types(CatalogQueries queries, CompositeTypes.Scalars scalars) {
    return new CompositeTypes(queries, scalars) {
      @Override
      public ColumnType named(String typeName) {
        Matcher array = ARRAY.matcher(typeName);
        if (array.matches()) {
          return collection(
              typeName,
              named(array.group(1)),
              array.group(2) == null ? 0 : Integer.parseInt(array.group(2)));
        }
        ColumnType scalar = scalar(typeName, scalars);
        return scalar.canBeKey() ? scalar : unsupported(typeName);
      }

      @Override
      protected ColumnType declared(ObjectName table, String column, String typeName)
          throws SQLException {
        if (!typeName.equals("ARRAY")) {
          return unsupported(typeName);
        }
        try (PreparedStatement select =
            queries.connection.prepareStatement(
                "SELECT " + Names.quote(column) + " FROM " + table.sql())) {
          return named(select.getMetaData().getColumnTypeName(1));
        }
      }
    };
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
    CatalogQueries.forEach(
        array.getResultSet(),
        element -> {
          Object value = type.element().codec().read(element, 2, driver);
          elements.add(element.wasNull() ? null : value);
        });
    return elements;
  }

  private static ColumnType scalar(String typeName, CompositeTypes.Scalars scalars) {
    Matcher size = SIZE.matcher(typeName);
    int first = size.find() ? Integer.parseInt(size.group(1)) : -1;
    int second = first < 0 || size.group(2) == null ? 0 : Integer.parseInt(size.group(2));
    String name = size.replaceAll("");
    return name.startsWith("TIMESTAMP")
        ? scalars.type(name, 0, first < 0 ? DEFAULT_TIME_SCALE : first)
        : scalars.type(name, Math.max(first, 0), second);
  }

  private static @Nullable Object asArrays(@Nullable Object value) {
    return value instanceof List
        ? ((List<?>) value).stream().map(H2Arrays::asArrays).toArray()
        : value;
  }
}
