package io.sheaf.database.dialect.postgres;

import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.CompositeBinds;
import io.sheaf.value.BinaryText;
import io.sheaf.value.Interval;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Composite values and arrays as PostgreSQL's own text for them, such as {@code ("a","{1,2}")}. */
public final class PostgresComposites implements CompositeBinds {

  @Override
  public void bind(PreparedStatement statement, int index, ColumnType type, @Nullable Object value)
      throws SQLException {
    // Without a type, the server takes that of the column. A cast would cut long texts silently.
    statement.setObject(index, value == null ? null : text(type, value), Types.OTHER);
  }

  @Override
  public @Nullable Object read(ResultSet row, int index, ColumnType type) throws SQLException {
    String text = row.getString(index);
    return text == null ? null : PostgresTextReader.read(type, text);
  }

  private static String text(ColumnType type, Object value) {
    switch (type.kind()) {
      case OBJECT:
        StringJoiner fields = new StringJoiner(",", "(", ")");
        type.attributes()
            .forEach(
                (name, partType) -> {
                  Object part = ((Map<?, ?>) value).get(name);
                  fields.add(part == null ? "" : quoted(text(partType, part)));
                });
        return fields.toString();
      case COLLECTION:
        StringJoiner elements = new StringJoiner(",", "{", "}");
        for (Object element : (List<?>) value) {
          elements.add(element == null ? "NULL" : element(type, element));
        }
        return elements.toString();
      case INTEGER:
        return ((BigDecimal) value).setScale(0, RoundingMode.HALF_UP).toPlainString();
      case RAW:
        return "\\x" + BinaryText.hex((byte[]) value);
      default:
        return type.isInterval() ? ((Interval) value).isoBySignedUnits() : value.toString();
    }
  }

  private static String element(ColumnType array, Object element) {
    String text = text(array.element(), element);
    return PostgresTextReader.hasMoreDimensions(array) ? text : quoted(text);
  }

  private static String quoted(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
