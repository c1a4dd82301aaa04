package io.sheaf.database.type;

import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.operation.Rejection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import org.jspecify.annotations.Nullable;

/** A value whose column is not known. It stays the text or number that the document gives. */
final class UntypedCodec extends Codec {

  UntypedCodec(ColumnType type) {
    super(type);
  }

  @Override
  Object parse(JsonToken token, String text, ValueParser parser) throws Rejection {
    return token == JsonToken.VALUE_STRING
        ? parser.storable(TextCodec.wellFormed(text))
        : NumberCodec.storable(parser.numbers().parse(token, text), text);
  }

  @Override
  boolean keepsSpaces() {
    return true;
  }

  @Override
  void bind(PreparedStatement statement, int index, Object value, DriverBinds driver)
      throws SQLException {
    statement.setObject(index, value);
  }

  @Override
  int nullType() {
    return Types.NULL;
  }

  @Override
  public @Nullable Object read(ResultSet row, int index, DriverBinds driver) throws SQLException {
    return row.getString(index);
  }
}
