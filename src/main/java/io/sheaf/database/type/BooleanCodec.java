package io.sheaf.database.type;

import static io.sheaf.value.ValueMessages.invalid;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.operation.Rejection;
import io.sheaf.value.TruthWords;
import java.io.IOException;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import org.jspecify.annotations.Nullable;

/** BOOLEAN. */
final class BooleanCodec extends Codec {
  BooleanCodec(ColumnType type) {
    super(type);
  }

  @Override
  Object parse(JsonToken token, String text, ValueParser parser) throws Rejection {
    Boolean value = TruthWords.wordOrMark(text);
    if (value == null) {
      throw invalid(text, "is not a boolean. Send true or false.");
    }
    return value;
  }

  @Override
  void bind(PreparedStatement statement, int index, Object value, DriverBinds driver)
      throws SQLException {
    statement.setObject(index, value);
  }

  @Override
  int nullType() {
    return Types.BOOLEAN;
  }

  @Override
  public @Nullable Object read(ResultSet row, int index, DriverBinds driver) throws SQLException {
    return row.getBoolean(index);
  }

  @Override
  void write(JsonGenerator json, Object value, ValueWriter writer) throws IOException {
    json.writeBoolean((Boolean) value);
  }

  @Override
  public String jsonType() {
    return "boolean";
  }
}
