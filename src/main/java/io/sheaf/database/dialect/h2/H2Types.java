package io.sheaf.database.dialect.h2;

import io.sheaf.database.dialect.CompositeTypes;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.type.ColumnType;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** H2 spells out an array's whole type in its name: {@code NUMERIC(9, 2) ARRAY[5]}. */
final class H2Types {
  private static final Pattern ARRAY = Pattern.compile("(.+) ARRAY(?:\\[(\\d+)])?");
  private static final Pattern SIZE = Pattern.compile("\\((\\d+)(?:, (\\d+))?\\)");
  private static final int DEFAULT_TIME_SCALE = 6;

  private H2Types() {}

  static ColumnType named(String typeName, Dialect dialect) {
    Matcher array = ARRAY.matcher(typeName);
    if (array.matches()) {
      int limit = array.group(2) == null ? 0 : Integer.parseInt(array.group(2));
      return CompositeTypes.collection(typeName, named(array.group(1), dialect), limit);
    }
    ColumnType scalar = scalar(typeName, dialect);
    return scalar.canBeKey() ? scalar : CompositeTypes.unsupported(typeName);
  }

  private static ColumnType scalar(String typeName, Dialect dialect) {
    Matcher size = SIZE.matcher(typeName);
    int first = size.find() ? Integer.parseInt(size.group(1)) : -1;
    int second = first < 0 || size.group(2) == null ? 0 : Integer.parseInt(size.group(2));
    String name = size.replaceAll("");
    return name.startsWith("TIMESTAMP")
        ? dialect.type(name, 0, first < 0 ? DEFAULT_TIME_SCALE : first)
        : dialect.type(name, Math.max(first, 0), second);
  }
}
