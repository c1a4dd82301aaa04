package io.sheaf.database.dialect.oracle;

import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.ColumnType.Kind;
import io.sheaf.database.type.CompositeBinds;
import io.sheaf.database.type.DriverBinds;
import java.io.StringReader;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;

/** How Oracle's driver carries values. */
final class OracleBinds implements DriverBinds {
  /** The driver's type for a text that compares as a padded CHAR does. */
  private static final int FIXED_CHAR = 999;

  /** A text up to this length stays within 4,000 bytes, in any character set. */
  private static final int LONGEST_PLAIN_TEXT = 1000;

  @Override
  public CompositeBinds composites() {
    return new OracleComposites();
  }

  @Override
  public String placeholder(ColumnType type) {
    switch (type.kind()) {
      case DATE:
        // Compared with a timestamp, a DATE column would be converted and its index left unused.
        return "CAST(? AS DATE)";
      case JSON:
        return "JSON(?)";
      case XML:
        // Unlike XMLTYPE(), it takes NULL.
        return "XMLPARSE(DOCUMENT ?)";
      case INTERVAL_YM:
        return "TO_YMINTERVAL(?)";
      case INTERVAL_DS:
        return "TO_DSINTERVAL(?)";
      default:
        return "?";
    }
  }

  @Override
  public String selected(String expression, ColumnType type) {
    if (type.kind() == Kind.XML) {
      // The driver needs further jars to read an XMLTYPE.
      return "XMLSERIALIZE(CONTENT " + expression + " AS CLOB NO INDENT)";
    }
    return type.isInterval() ? "TO_CHAR(" + expression + ")" : expression;
  }

  @Override
  public void bindFixedChar(PreparedStatement statement, int index, String value)
      throws SQLException {
    statement.setObject(index, value, FIXED_CHAR);
  }

  @Override
  public void bindLongText(PreparedStatement statement, int index, String text)
      throws SQLException {
    if (text.length() <= LONGEST_PLAIN_TEXT) {
      statement.setString(index, text);
    } else {
      // A long string would go as a LONG, which no SQL function takes (ORA-01461).
      statement.setClob(index, new StringReader(text), text.length());
    }
  }

  @Override
  public int untypedNull() {
    return Types.VARCHAR;
  }
}
