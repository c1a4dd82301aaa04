package io.sheaf.procedure.signature;

import io.sheaf.database.catalog.Argument;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A row of Oracle's ALL_ARGUMENTS. */
final class ArgumentRow {
  static final String COLUMNS =
      "OVERLOAD, DATA_LEVEL, ARGUMENT_NAME, IN_OUT, DEFAULTED, DATA_TYPE, TYPE_OWNER, TYPE_NAME,"
          + " TYPE_SUBNAME, TYPE_LINK, CHAR_LENGTH, DATA_PRECISION, DATA_SCALE, CHARACTER_SET_NAME";

  final String overload;
  final int level;

  /** Empty for a function's result, and for a collection's element. */
  final String name;

  final Argument.Mode mode;
  final boolean hasDefault;
  final String dataType;
  final boolean isRemote;

  /** The type itself if it is a scalar, or else its name, which can be empty. */
  final TypeReference type;

  /** Before 18c: a record's fields, or the element of a collection or a cursor. */
  final List<ArgumentRow> parts = new ArrayList<>();

  ArgumentRow(ResultSet row) throws SQLException {
    overload = text(row, 1);
    level = row.getInt(2);
    name = text(row, 3);
    mode =
        name.isEmpty()
            ? Argument.Mode.RESULT
            : Argument.Mode.valueOf(text(row, 4).replace('/', '_'));
    hasDefault = text(row, 5).equals("Y");
    dataType = text(row, 6);
    String owner = text(row, 7);
    String typeName = text(row, 8);
    String subname = text(row, 9);
    isRemote = !text(row, 10).isEmpty();
    if (PlsqlScalars.knows(dataType)) {
      type = new TypeReference("", "", dataType, row, 11);
    } else {
      type =
          subname.isEmpty()
              ? new TypeReference(owner, "", typeName, row, 11)
              : new TypeReference(owner, typeName, subname, row, 11);
    }
  }

  static String text(ResultSet row, int index) throws SQLException {
    return Objects.toString(row.getString(index), "");
  }
}
