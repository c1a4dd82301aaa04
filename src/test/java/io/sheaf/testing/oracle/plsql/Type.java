package io.sheaf.testing.oracle.plsql;

import io.sheaf.testing.oracle.OraErrors;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A PL/SQL type.
 *
 * @param base a scalar's name as ALL_ARGUMENTS spells it, or one of this record's constants
 * @param packageName empty for a type of the schema, and for a scalar
 * @param name empty for a scalar; it ends in %ROWTYPE for a table's row
 * @param sizes the numbers in its brackets
 * @param indexBy empty unless it is an associative array
 * @param supertype null unless it is an object type that is declared UNDER another
 */
record Type(
    String base,
    String packageName,
    String name,
    List<Integer> sizes,
    Map<String, Field> fields,
    Type element,
    String indexBy,
    Type supertype) {
  /** The default is null if there is none. */
  record Field(Type type, Object defaultValue) {}

  /** The value of a record or an object. */
  record Fields(Type type, Map<String, Object> values) {}

  /** The value of a collection. */
  record Elements(Type type, TreeMap<Integer, Object> values) {}

  static final String RECORD = "PL/SQL RECORD";
  static final String OBJECT = "OBJECT";
  static final String INDEX_BY = "PL/SQL TABLE";
  static final String NESTED = "TABLE";
  static final String VARRAY = "VARRAY";
  static final String CURSOR = "REF CURSOR";

  static Type scalar(String base, List<Integer> sizes) {
    return new Type(base, "", "", sizes, Map.of(), null, "", null);
  }

  boolean isRow() {
    return name.endsWith("%ROWTYPE");
  }

  /** Types of one family cannot tell overloads apart. */
  String family() {
    if (!name.isEmpty() && !base.equals(CURSOR)) {
      return packageName + "." + name;
    }
    return base.replaceAll(".*(INTEGER|NUMBER)", "NUMBER").replaceAll(".*CHAR.*", "CHAR");
  }

  /** What a new variable holds. */
  Object initial() throws SQLException {
    if (base.equals(INDEX_BY)) {
      return new Elements(this, new TreeMap<>());
    }
    if (!base.equals(RECORD)) {
      return null;
    }
    Map<String, Object> values = new LinkedHashMap<>();
    for (Map.Entry<String, Field> field : fields.entrySet()) {
      Field declared = field.getValue();
      values.put(
          field.getKey(),
          declared.defaultValue == null
              ? declared.type.initial()
              : declared.type.accept(declared.defaultValue));
    }
    return new Fields(this, values);
  }

  /** A copy of the value as a variable of this type holds it. */
  Object accept(Object value) throws SQLException {
    if (value == null) {
      if (base.equals(INDEX_BY)) {
        throw Scope.compileError("PLS-00382: expression is of wrong type");
      }
      return initial();
    }
    if (value instanceof Fields from && equals(from.type.supertype)) {
      return from.type.accept(from);
    }
    if (value instanceof Fields from) {
      checkSame(from.type, (isRow() || from.type.isRow()) && fields.size() == from.values.size());
      Map<String, Object> values = new LinkedHashMap<>();
      Iterator<Object> next = from.values.values().iterator();
      for (Map.Entry<String, Field> field : fields.entrySet()) {
        values.put(field.getKey(), field.getValue().type.accept(next.next()));
      }
      return new Fields(this, values);
    }
    if (value instanceof Elements from) {
      checkSame(from.type, false);
      TreeMap<Integer, Object> values = new TreeMap<>();
      for (Map.Entry<Integer, Object> entry : from.values.entrySet()) {
        values.put(entry.getKey(), element.accept(entry.getValue()));
      }
      return new Elements(this, values);
    }
    return acceptScalar(value);
  }

  private void checkSame(Type other, boolean compatible) throws SQLException {
    if (!compatible && !family().equals(other.family())) {
      throw Scope.compileError("PLS-00382: " + other.family() + " is not " + family());
    }
  }

  private Object acceptScalar(Object value) throws SQLException {
    if (value instanceof StringBuilder && base.endsWith("CLOB")) {
      return value;
    }
    if (family().equals("CHAR") || base.endsWith("CLOB")) {
      return acceptText(Builtins.text(value));
    }
    if (family().equals("NUMBER")) {
      BigDecimal number = Builtins.number(value);
      boolean whole = base.endsWith("INTEGER") || sizes.size() == 1;
      return whole || sizes.size() == 2
          ? number.setScale(whole ? 0 : sizes.get(1), RoundingMode.HALF_UP)
          : number;
    }
    if (base.equals("BOOLEAN") != value instanceof Boolean
        || (!name.isEmpty() && !base.equals(CURSOR))) {
      throw Scope.compileError("PLS-00382: " + value.getClass() + " is not " + family());
    }
    return base.equals("DATE") ? ((LocalDateTime) value).withNano(0) : value;
  }

  private String acceptText(String text) throws SQLException {
    if (sizes.isEmpty()) {
      return text;
    }
    int length =
        base.startsWith("N") ? text.length() : text.getBytes(StandardCharsets.UTF_8).length;
    if (length > sizes.get(0)) {
      throw OraErrors.of(6502, "PL/SQL: numeric or value error: character string buffer too small");
    }
    return base.endsWith("CHAR") ? text + " ".repeat(sizes.get(0) - length) : text;
  }
}
