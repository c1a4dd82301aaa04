package io.sheaf.procedure.block;

import static java.util.Objects.requireNonNull;

import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.ArgumentType;
import io.sheaf.database.catalog.ArgumentType.Form;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.type.ColumnType;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Success When in PL/SQL. It only tells a block that it may go on to the next call, and is false
 * where it cannot be sure. Java still judges every call.
 */
public final class BlockCondition {
  final Argument output;
  private final List<String> fields;
  private final String operator;
  private final List<Object> constants;
  private final ArgumentType type;

  /** The fields lead from the output to the value that is tested. */
  public BlockCondition(
      Argument output, List<String> fields, String operator, List<Object> constants) {
    this.output = output;
    this.fields = fields;
    this.operator = operator;
    this.constants = constants;
    ArgumentType part = output.type();
    for (String field : fields) {
      part = requireNonNull(part.fields().get(field));
    }
    type = part;
  }

  /** How to declare a constant; null for a type that only Java compares. */
  private @Nullable String constantType() {
    switch (PackedScalar.of(type)) {
      case NUMBER:
        return "NUMBER";
      case BOOLEAN:
        return "BOOLEAN";
      case TEXT:
        return "VARCHAR2(32767)";
      case NTEXT:
        return "NVARCHAR2(16383)";
      default:
        return null;
    }
  }

  private boolean comparesConstants() {
    return !constants.isEmpty() && constantType() != null;
  }

  void packConstants(PackedInput packed) {
    if (comparesConstants()) {
      constants.forEach(constant -> packed.add(type, constant));
    }
  }

  void takeConstants(BlockText block) {
    for (int i = 0; comparesConstants() && i < constants.size(); i++) {
      block.declare("constant$" + i, requireNonNull(constantType()));
      block.add("constant$" + i + " := " + PackedScalar.of(type).take(block) + ";");
    }
  }

  /** The condition, for the output in this variable. */
  String sql(String variable) {
    StringJoiner all = new StringJoiner(" AND ");
    String value = variable;
    ArgumentType part = output.type();
    for (String field : fields) {
      if (part.form() == Form.OBJECT) {
        all.add(value + " IS NOT NULL");
      }
      value += "." + Names.quote(field);
      part = requireNonNull(part.fields().get(field));
    }
    if (!constants.isEmpty() && !comparesConstants()) {
      return "FALSE";
    }
    boolean negates = operator.equals("<>") || operator.contains("NOT");
    String test = constants.isEmpty() ? isNull(value) : comparison(value);
    return all.add((negates ? "NOT (" : "(") + test + ")").toString();
  }

  private String isNull(String value) {
    if (type.form() == Form.INDEX_BY) {
      return value + ".COUNT = 0";
    }
    if (type.form() == Form.NESTED) {
      return value + " IS NULL OR " + value + ".COUNT = 0";
    }
    return type.values().isLob()
        ? "NVL(DBMS_LOB.GETLENGTH(" + value + "), 0) = 0"
        : value + " IS NULL";
  }

  private String comparison(String value) {
    ColumnType.Kind kind = type.values().kind();
    boolean isPadded = kind == ColumnType.Kind.CHAR || kind == ColumnType.Kind.NCHAR;
    String left = comparable(isPadded ? "RTRIM(" + value + ")" : value);
    String sign = operator.matches("[<>]=?") ? operator : "=";
    StringJoiner any = new StringJoiner(" OR ");
    for (int i = 0; i < constants.size(); i++) {
      any.add(left + " " + sign + " " + comparable("constant$" + i));
    }
    return any.toString();
  }

  /** Texts are compared as bytes, since a session can be set to ignore case. */
  private String comparable(String value) {
    return constants.get(0) instanceof String ? "UTL_RAW.CAST_TO_RAW(" + value + ")" : value;
  }
}
