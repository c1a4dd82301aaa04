package io.sheaf.database.type;

import static io.sheaf.value.ValueMessages.invalid;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.operation.Rejection;
import io.sheaf.value.BinaryFormat;
import io.sheaf.value.BinaryText;
import java.io.IOException;
import java.io.InputStream;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** RAW and BLOB, as text in the Binary Format. */
final class BinaryCodec extends Codec {

  private static final int PART_BYTES = 4096;

  BinaryCodec(ColumnType type) {
    super(type);
  }

  @Override
  Object parse(JsonToken token, String text, ValueParser parser) throws Rejection {
    if (token != JsonToken.VALUE_STRING) {
      throw invalid(text, "is not base64 or hex text. Send a binary value as a string.");
    }
    return BinaryText.parse(text, parser.binaryFormat(), type.size());
  }

  @Override
  void bind(PreparedStatement statement, int index, Object value, DriverBinds driver)
      throws SQLException {
    statement.setBytes(index, (byte[]) value);
  }

  @Override
  int nullType() {
    return Types.VARBINARY;
  }

  @Override
  public @Nullable Object read(ResultSet row, int index, DriverBinds driver) throws SQLException {
    return row.getBytes(index);
  }

  @Override
  public void copy(
      ResultSet row, int index, DriverBinds driver, JsonGenerator json, ValueWriter writer)
      throws SQLException, IOException {
    if (!type.isLongBinary()) {
      super.copy(row, index, driver, json, writer);
      return;
    }
    try (InputStream bytes = driver.openBytes(row, index, type)) {
      if (bytes == null) {
        json.writeNull();
      } else if (writer.binaryFormat() == BinaryFormat.HEX) {
        writeHex(json, bytes);
      } else {
        json.writeBinary(bytes, -1);
      }
    }
  }

  /** Hex digits need no escaping. */
  private static void writeHex(JsonGenerator json, InputStream bytes) throws IOException {
    byte[] part = new byte[PART_BYTES];
    json.writeRawValue("\"");
    for (int count = bytes.read(part); count >= 0; count = bytes.read(part)) {
      json.writeRaw(BinaryText.hex(Arrays.copyOf(part, count)));
    }
    json.writeRaw('"');
  }

  @Override
  String text(Object value, ValueWriter writer) {
    return BinaryText.of((byte[]) value, writer.binaryFormat());
  }
}
