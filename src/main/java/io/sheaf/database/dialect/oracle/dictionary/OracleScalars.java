package io.sheaf.database.dialect.oracle.dictionary;

import io.sheaf.database.catalog.ArgumentType;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.type.ColumnType;
import java.util.HashMap;
import java.util.Map;

/**
 * The scalar types of arguments, fields and elements, which each dictionary view spells in its own
 * way.
 */
final class OracleScalars {
  /** The most that a PL/SQL variable holds. */
  private static final int LONGEST_TEXT = 32_767;

  private static final int LONGEST_NATIONAL_TEXT = 16_383;
  private static final int NANOSECOND_DIGITS = 9;
  private static final int INTEGER_DIGITS = 38;
  private static final int NO_LENGTH = 0;

  /** From each spelling to the type that a block declares. */
  private static final Map<String, String> TYPES = new HashMap<>();

  static {
    spell("NUMBER", "FLOAT", "REAL", "DOUBLE PRECISION", "DECIMAL");
    spell("INTEGER", "SMALLINT");
    spell("PLS_INTEGER", "BINARY_INTEGER", "PLS INTEGER", "BINARY INTEGER");
    spell("BINARY_FLOAT");
    spell("BINARY_DOUBLE");
    spell("VARCHAR2", "VARCHAR", "LONG");
    spell("ROWID");
    spell("UROWID");
    spell("CHAR");
    spell("NCHAR");
    spell("NVARCHAR2");
    spell("CLOB");
    spell("NCLOB");
    spell("RAW", "LONG RAW");
    spell("BLOB");
    spell("BOOLEAN");
    spell("DATE");
    spell("TIMESTAMP");
    spell("TIMESTAMP WITH TIME ZONE", "TIMESTAMP WITH TZ");
    spell("TIMESTAMP WITH LOCAL TIME ZONE", "TIMESTAMP WITH LOCAL TZ");
    spell("INTERVAL DAY TO SECOND");
    spell("INTERVAL YEAR TO MONTH");
    spell("XMLTYPE");
  }

  private OracleScalars() {}

  private static void spell(String type, String... others) {
    TYPES.put(type, type);
    for (String other : others) {
      TYPES.put(other, type);
    }
  }

  static boolean knows(String spelling) {
    return TYPES.containsKey(plain(spelling));
  }

  private static String plain(String spelling) {
    return spelling.replaceAll("^PL/SQL |\\(\\d+\\)", "");
  }

  /** The type of a whole argument, whose length nothing limits. */
  static ArgumentType ofArgument(TypeReference reference, Dialect dialect) {
    return of(reference, NO_LENGTH, dialect);
  }

  /** The type of a field or an element. */
  static ArgumentType ofPart(TypeReference reference, Dialect dialect) {
    return of(reference, reference.length, dialect);
  }

  private static ArgumentType of(TypeReference reference, int length, Dialect dialect) {
    String type = TYPES.get(plain(reference.type.name));
    if (type == null) {
      return ArgumentType.unsupported(reference.type.name);
    }
    if (reference.national && !type.startsWith("N")) {
      type = "N" + type;
    }

    return ArgumentType.single(
        declaration(type, length, reference), values(type, length, reference, dialect));
  }

  private static String declaration(String type, int length, TypeReference reference) {
    switch (type) {
      case "CHAR":
      case "VARCHAR2":
        // A CHAR variable would pad the value to its own length.
        return length == NO_LENGTH
            ? "VARCHAR2(" + LONGEST_TEXT + ")"
            : type + "(" + length + " CHAR)";
      case "NCHAR":
      case "NVARCHAR2":
        return length == NO_LENGTH
            ? "NVARCHAR2(" + LONGEST_NATIONAL_TEXT + ")"
            : type + "(" + length + ")";
      case "RAW":
        return "RAW(" + (length == NO_LENGTH ? LONGEST_TEXT : length) + ")";
      case "INTERVAL DAY TO SECOND":
        return "INTERVAL DAY(9) TO SECOND(9)";
      case "INTERVAL YEAR TO MONTH":
        return "INTERVAL YEAR(9) TO MONTH";
      case "XMLTYPE":
        return "SYS.XMLTYPE";
      default:
        return type.replace("TIMESTAMP", "TIMESTAMP(" + secondDigits(reference) + ")");
    }
  }

  private static ColumnType values(
      String type, int length, TypeReference reference, Dialect dialect) {
    switch (type) {
      case "INTEGER":
      case "PLS_INTEGER":
        return new ColumnType(ColumnType.Kind.NUMBER, type, INTEGER_DIGITS, 0);
      case "NUMBER":
        // ALL_ARGUMENTS leaves out the scale of NUMBER(9), but also that of a FLOAT.
        boolean whole =
            reference.scale == ColumnType.FLOATING
                && reference.precision > 0
                && reference.type.name.equals(type);
        return dialect.type(type, reference.precision, whole ? 0 : reference.scale);

      default:
        return dialect.type(type, length, secondDigits(reference));
    }
  }

  private static int secondDigits(TypeReference reference) {
    return reference.scale < 0 ? NANOSECOND_DIGITS : reference.scale;
  }
}
