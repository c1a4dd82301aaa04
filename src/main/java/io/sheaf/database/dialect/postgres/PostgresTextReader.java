package io.sheaf.database.dialect.postgres;

import io.sheaf.database.type.ColumnType;
import io.sheaf.value.BinaryText;
import io.sheaf.value.Interval;
import java.math.BigDecimal;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the text in which PostgreSQL gives a composite value or an array. */
final class PostgresTextReader {
  private static final int DAY_LENGTH = "2026-03-04".length();

  private final String text;
  private int position;

  private PostgresTextReader(String text) {
    this.text = text;
  }

  static Object read(ColumnType type, String text) throws SQLException {
    try {
      return value(type, text);
    } catch (NumberFormatException | DateTimeException e) {
      throw new SQLDataException(
          "A value of "
              + type.name()
              + " holds an infinite or BC date, or NaN, which Sheaf cannot fetch. Convert it in a"
              + " query.",
          "22000",
          e);
    }
  }

  /**
   * Whether the elements are a further dimension of this array. They then have its type's name;
   * elements that are arrays of a domain have another.
   */
  static boolean hasMoreDimensions(ColumnType array) {
    return array.element().kind() == ColumnType.Kind.COLLECTION
        && array.element().name().equals(array.name());
  }

  private static Object value(ColumnType type, String text) throws SQLException {
    if (type.isNumber()) {
      return number(type, text);
    }
    if (type.isDate()) {
      return time(type, text.replace(' ', 'T'));
    }
    switch (type.kind()) {
      case OBJECT:
        return new PostgresTextReader(text).object(type);
      case COLLECTION:
        // Bounds other than the usual stand in front: [0:1]={7,8}.
        return new PostgresTextReader(text.substring(text.indexOf('{'))).array(type);
      case BOOLEAN:
        return text.startsWith("t");
      case RAW:
        return BinaryText.ofHex(text.substring("\\x".length()));
      default:
        return type.isInterval() ? Interval.ofDatabase(text) : text;
    }
  }

  private static Object number(ColumnType type, String text) {
    if (type.kind() == ColumnType.Kind.BINARY_FLOAT) {
      return Float.valueOf(text);
    }
    return type.kind() == ColumnType.Kind.BINARY_DOUBLE
        ? Double.valueOf(text)
        : new BigDecimal(text);
  }

  private static Object time(ColumnType type, String text) {
    if (type.kind() == ColumnType.Kind.DAY) {
      return LocalDate.parse(text).atStartOfDay();
    }
    int offset = Math.max(text.lastIndexOf('+'), text.lastIndexOf('-'));
    return offset > DAY_LENGTH
        ? LocalDateTime.parse(text.substring(0, offset))
            .atOffset(ZoneOffset.of(text.substring(offset)))
        : LocalDateTime.parse(text);
  }

  private Map<String, @Nullable Object> object(ColumnType type) throws SQLException {
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    for (Map.Entry<String, ColumnType> attribute : type.attributes().entrySet()) {
      position++;
      values.put(attribute.getKey(), part(attribute.getValue(), ')', ""));
    }
    return values;
  }

  private List<@Nullable Object> array(ColumnType type) throws SQLException {
    List<@Nullable Object> elements = new ArrayList<>();
    if (text.startsWith("{}", position)) {
      position++;
    }
    while (text.charAt(position++) != '}') {
      boolean nested = text.charAt(position) == '{';
      if (nested != hasMoreDimensions(type)) {
        throw new SQLDataException(
            "An array of "
                + type.name()
                + " has other dimensions than its column declares. Convert it in a query.",
            "2202E");
      }
      elements.add(nested ? array(type.element()) : part(type.element(), '}', "NULL"));
    }
    return elements;
  }

  /** Stops at the comma or bracket behind it. */
  private @Nullable Object part(ColumnType type, char closing, String nullText)
      throws SQLException {
    int start = position;
    if (text.charAt(start) != '"') {
      while (text.charAt(position) != ',' && text.charAt(position) != closing) {
        position++;
      }
      String bare = text.substring(start, position);
      return bare.equals(nullText) ? null : value(type, bare);
    }
    StringBuilder part = new StringBuilder();
    for (position++;
        text.charAt(position) != '"' || text.startsWith("\"\"", position);
        position++) {
      if (text.charAt(position) == '"' || text.charAt(position) == '\\') {
        position++;
      }
      part.append(text.charAt(position));
    }
    position++;
    return value(type, part.toString());
  }
}
