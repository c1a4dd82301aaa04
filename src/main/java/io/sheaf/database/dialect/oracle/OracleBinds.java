package io.sheaf.database.dialect.oracle;

import static java.util.Objects.requireNonNull;

import io.sheaf.database.type.Bind;
import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.ColumnType.Kind;
import io.sheaf.database.type.CompositeBinds;
import io.sheaf.database.type.DriverBinds;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How Oracle's driver carries values. It sends a batch early whenever a parameter's type on the
 * wire changes, so a NULL goes in the type of the values around it.
 */
final class OracleBinds implements DriverBinds {
  /** The driver's type for a text that compares as a padded CHAR does. */
  private static final int FIXED_CHAR = 999;

  // The driver sends a NULL of JDBC's REAL or DOUBLE as a NUMBER.
  private static final int BINARY_FLOAT = 100;
  private static final int BINARY_DOUBLE = 101;

  /** A longer string goes as a LONG, which no SQL function takes (ORA-01461). */
  private static final int MOST_PLAIN_BYTES = 4000;

  /** From so many characters or bytes on, the driver streams a value, as a LONG or a LONG RAW. */
  private static final int STREAMED_LENGTH = 32_767;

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
      case BOOLEAN:
        return "CAST(? AS BOOLEAN)";
      case VARCHAR:
        return type.name().endsWith("ROWID") ? "CAST(? AS " + type.name() + ")" : "?";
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
  public void bind(PreparedStatement statement, int index, ColumnType type, @Nullable Object value)
      throws SQLException {
    if (value == null) {
      bindNull(statement, index, type);
    } else if (type.kind() == Kind.CHAR) {
      statement.setObject(index, value, FIXED_CHAR);
    } else if (type.kind() == Kind.BOOLEAN) {
      // Drivers disagree on how to send a boolean, and on how to send its NULL.
      statement.setInt(index, (Boolean) value ? 1 : 0);
    } else if (isConverted(type) && needsLob(value)) {
      String text = (String) value;
      statement.setClob(index, new StringReader(text), text.length());
    } else {
      DriverBinds.super.bind(statement, index, type, value);
    }
  }

  private void bindNull(PreparedStatement statement, int index, ColumnType type)
      throws SQLException {
    switch (type.kind()) {
      case CHAR:
        statement.setNull(index, FIXED_CHAR);
        break;
      case BINARY_FLOAT:
        statement.setNull(index, BINARY_FLOAT);
        break;
      case BINARY_DOUBLE:
        statement.setNull(index, BINARY_DOUBLE);
        break;
      case BOOLEAN:
        statement.setNull(index, Types.NUMERIC);
        break;
      case UNTYPED:
      case UNSUPPORTED:
        statement.setNull(index, Types.VARCHAR);
        break;
      default:
        DriverBinds.super.bind(statement, index, type, null);
    }
  }

  @Override
  public Bind forBatch(ColumnType type, List<@Nullable Object> values) {
    if (isConverted(type)) {
      int nullType =
          values.stream()
              .filter(Objects::nonNull)
              .findFirst()
              .map(OracleBinds::typeOf)
              .orElse(Types.VARCHAR);
      return (statement, index, value) -> {
        if (value == null) {
          statement.setNull(index, nullType);
        } else {
          bind(statement, index, type, value);
        }
      };
    }
    // A NULL cannot be streamed, so streaming the short values between NULLs would split more.
    // The driver never streams an NCLOB.
    if (type.isLob()
        && type.kind() != Kind.NCLOB
        && !values.contains(null)
        && values.stream().anyMatch(value -> lengthOf(requireNonNull(value)) >= STREAMED_LENGTH)) {
      return OracleBinds::stream;
    }
    return DriverBinds.super.forBatch(type, values);
  }

  /** The driver chooses to stream by the length that it is told, and then reads to the end. */
  private static void stream(PreparedStatement statement, int index, @Nullable Object value)
      throws SQLException {
    int length = Math.max(lengthOf(requireNonNull(value)), STREAMED_LENGTH);
    if (value instanceof String) {
      statement.setCharacterStream(index, new StringReader((String) value), length);
    } else {
      statement.setBinaryStream(index, new ByteArrayInputStream((byte[]) value), length);
    }
  }

  private static int lengthOf(Object value) {
    return value instanceof String ? ((String) value).length() : ((byte[]) value).length;
  }

  /** Whether the SQL converts the value, so that it is bound as whatever it is. */
  private static boolean isConverted(ColumnType type) {
    return type.kind() == Kind.JSON || type.kind() == Kind.XML || type.kind() == Kind.UNTYPED;
  }

  private static int typeOf(Object value) {
    if (value instanceof Number) {
      return Types.NUMERIC;
    }
    return needsLob(value) ? Types.CLOB : Types.VARCHAR;
  }

  private static boolean needsLob(Object value) {
    int length = value instanceof String ? ((String) value).length() : 0;
    return length > MOST_PLAIN_BYTES
        || (length > MOST_PLAIN_BYTES / 3
            && ((String) value).getBytes(StandardCharsets.UTF_8).length > MOST_PLAIN_BYTES);
  }

  @Override
  public @Nullable Reader openText(ResultSet row, int index, ColumnType type) throws SQLException {
    return type.kind() == Kind.LONG
        ? row.getCharacterStream(index)
        : OracleLobs.open(row.getClob(index));
  }

  @Override
  public @Nullable InputStream openBytes(ResultSet row, int index, ColumnType type)
      throws SQLException {
    return type.kind() == Kind.LONG_RAW
        ? row.getBinaryStream(index)
        : OracleLobs.open(row.getBlob(index));
  }
}
