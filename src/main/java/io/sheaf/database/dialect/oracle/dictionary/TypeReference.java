package io.sheaf.database.dialect.oracle.dictionary;

import io.sheaf.database.catalog.Dictionary;
import java.sql.ResultSet;
import java.sql.SQLException;

/** A type as an argument, a field or an element has it: its name, and a scalar's sizes. */
final class TypeReference {
  final TypeName type;
  final int length;
  final int precision;
  final int scale;
  final boolean national;

  /** The row has the length, precision, scale and character set, from the given column on. */
  TypeReference(TypeName type, ResultSet row, int first) throws SQLException {
    this.type = type;
    length = row.getInt(first);
    precision = row.getInt(first + 1);
    scale = Dictionary.scale(row, first + 2);
    national = "NCHAR_CS".equals(row.getString(first + 3));
  }

  /** The row has the owner, package and name before those. */
  static TypeReference read(ResultSet row, int first) throws SQLException {
    TypeName type =
        new TypeName(
            Dictionary.text(row, first),
            Dictionary.text(row, first + 1),
            Dictionary.text(row, first + 2));
    return new TypeReference(type, row, first + 3);
  }
}
