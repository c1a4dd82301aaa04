package io.sheaf.database.type;

import static io.sheaf.value.ValueMessages.invalid;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.operation.Rejection;
import io.sheaf.value.NumberText;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import org.jspecify.annotations.Nullable;

/** Exact numbers: NUMBER, and the machine integers of H2 and PostgreSQL. */
final class NumberCodec extends Codec {
  /** Oracle's NUMBER reaches from 1e-130 to below 1e126. */
  private static final int MOST_INTEGER_DIGITS = 126;

  private static final int SMALLEST_EXPONENT = -130;

  /** Every whole number of so many digits is a long, which is far quicker to write. */
  private static final int LONG_DIGITS = 18;

  NumberCodec(ColumnType type) {
    super(type);
  }

  @Override
  Object parse(JsonToken token, String text, ValueParser parser) throws Rejection {
    BigDecimal number = storable(parser.numbers().parse(token, text), text);
    if (token == JsonToken.VALUE_STRING && NumberText.isCut(text, number)) {
      throw invalid(
          text,
          "has lost its last digits, as when a spreadsheet saves a long number. Format that column"
              + " as text, and send every digit.");
    }
    return number;
  }

  @Override
  void bind(PreparedStatement statement, int index, Object value, DriverBinds driver)
      throws SQLException {
    BigDecimal number = (BigDecimal) value;
    if (type.kind() == ColumnType.Kind.INTEGER) {
      // Against a decimal, PostgreSQL would not use an integer column's index.
      BigInteger whole = number.setScale(0, RoundingMode.HALF_UP).toBigInteger();
      if (whole.bitLength() < Long.SIZE) {
        statement.setLong(index, whole.longValue());
        return;
      }
    }
    statement.setBigDecimal(index, number);
  }

  @Override
  int nullType() {
    return type.kind() == ColumnType.Kind.INTEGER ? Types.BIGINT : Types.NUMERIC;
  }

  @Override
  public @Nullable Object read(ResultSet row, int index, DriverBinds driver) throws SQLException {
    return row.getBigDecimal(index);
  }

  @Override
  String text(Object value, ValueWriter writer) {
    return ((BigDecimal) value).stripTrailingZeros().toPlainString();
  }

  @Override
  void write(JsonGenerator json, Object value, ValueWriter writer) throws IOException {
    BigDecimal number = (BigDecimal) value;
    if (number.scale() == 0 && number.precision() <= LONG_DIGITS) {
      json.writeNumber(number.longValue());
    } else {
      json.writeNumber(text(value, writer));
    }
  }

  @Override
  public String jsonType() {
    return type.scale() == 0 ? "integer" : "number";
  }

  static BigDecimal storable(BigDecimal number, String text) throws Rejection {
    if ((long) number.precision() - number.scale() > MOST_INTEGER_DIGITS) {
      throw invalid(text, "is too large. Numbers must stay below 1e126.");
    }
    // Written out, a tiny exponent would be endless zeros; Oracle stores zero for it.
    return (long) number.precision() - number.scale() <= SMALLEST_EXPONENT
        ? ColumnType.UNDERFLOW
        : number;
  }
}
