package io.sheaf.database.type;

import static io.sheaf.value.ValueMessages.invalid;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import org.jspecify.annotations.Nullable;

/** BINARY_FLOAT and BINARY_DOUBLE. */
final class FloatCodec extends Codec {

  FloatCodec(ColumnType type) {
    super(type);
  }

  @Override
  Object parse(JsonToken token, String text, ValueParser parser) throws Rejection {
    if (text.equals("NaN") || text.equals("Infinity") || text.equals("-Infinity")) {
      return isSingle() ? (Object) Float.valueOf(text) : (Object) Double.valueOf(text);
    }
    BigDecimal number = parser.numbers().parse(token, text);
    Number value =
        isSingle()
            ? (Number) Float.valueOf(number.toString())
            : (Number) Double.valueOf(number.toString());
    if (Double.isInfinite(value.doubleValue())) {
      throw invalid(
          text,
          isSingle()
              ? "is too large for a BINARY_FLOAT, which ends at 3.4e38."
              : "is too large for a BINARY_DOUBLE, which ends at 1.79e308.");
    }
    return value;
  }

  @Override
  void bind(PreparedStatement statement, int index, Object value, DriverBinds driver)
      throws SQLException {
    if (isSingle()) {
      statement.setFloat(index, (Float) value);
    } else {
      statement.setDouble(index, (Double) value);
    }
  }

  @Override
  int nullType() {
    return isSingle() ? Types.REAL : Types.DOUBLE;
  }

  @Override
  public @Nullable Object read(ResultSet row, int index, DriverBinds driver) throws SQLException {
    if (isSingle()) {
      return row.getFloat(index);
    }
    return row.getDouble(index);
  }

  @Override
  void write(JsonGenerator json, Object value, ValueWriter writer) throws IOException {
    if (Double.isFinite(((Number) value).doubleValue())) {
      json.writeNumber(text(value, writer));
    } else {
      super.write(json, value, writer);
    }
  }

  @Override
  public String jsonType() {
    return "number";
  }

  private boolean isSingle() {
    return type.kind() == ColumnType.Kind.BINARY_FLOAT;
  }
}
