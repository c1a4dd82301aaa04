package io.sheaf.write.model;

import java.util.Map;
import java.util.stream.Collectors;

/** The model's SQL, with its values written out. */
final class Literals {
  private Literals() {}

  static String where(Map<String, String> key) {
    return " WHERE "
        + equations(key, " AND ")
            .replaceAll(Shape.PADDED + " = '(\\d+) *'", "TRIM(" + Shape.PADDED + ") = '$1'");
  }

  static String equations(Map<String, String> values, String separator) {
    return values.entrySet().stream()
        .map(entry -> entry.getKey() + " = " + literal(entry.getValue()))
        .collect(Collectors.joining(separator));
  }

  static String literal(String value) {
    return value == null ? "NULL" : "'" + value + "'";
  }
}
