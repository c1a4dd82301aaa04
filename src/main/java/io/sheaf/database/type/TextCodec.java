package io.sheaf.database.type;

import static io.sheaf.value.ValueMessages.invalid;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.format.json.JsonText;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.io.Reader;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import org.jspecify.annotations.Nullable;

/** Text of every length and character set, and the text of JSON and XML columns. */
final class TextCodec extends Codec {

  TextCodec(ColumnType type) {
    super(type);
  }

  @Override
  Object parse(JsonToken token, String text, ValueParser parser) throws Rejection {
    if (type.kind() == ColumnType.Kind.JSON && !JsonText.isValid(text)) {
      throw invalid(
          text, "is not JSON. Send an object, an array, or a string that holds JSON text.");
    }
    if (type.kind() == ColumnType.Kind.JSON && JsonText.hasHalfPair(text)) {
      throw invalid(text, "holds half of a Unicode pair. Check where the text was cut.");
    }
    return isNational() ? wellFormed(text) : parser.storable(wellFormed(text));
  }

  @Override
  Object parseNested(JsonParser json, ValueParser parser) throws IOException, Rejection {
    return type.kind() == ColumnType.Kind.JSON
        ? parser.storable(wellFormed(JsonText.copy(json)))
        : super.parseNested(json, parser);
  }

  @Override
  boolean keepsSpaces() {
    return true;
  }

  @Override
  void bind(PreparedStatement statement, int index, Object value, DriverBinds driver)
      throws SQLException {
    String text = (String) value;
    switch (type.kind()) {
      case NCHAR:
        statement.setNString(index, padded((String) type.comparable(text), type.size()));
        break;
      case NVARCHAR:
      case NCLOB:
        statement.setNString(index, text);
        break;
      default:
        statement.setString(index, text);
    }
  }

  @Override
  int nullType() {
    return type.kind() == ColumnType.Kind.CHAR ? Types.CHAR : Types.VARCHAR;
  }

  @Override
  void bindNull(PreparedStatement statement, int index, DriverBinds driver) throws SQLException {
    if (isNational()) {
      // setNull would send it in the database's character set, which COALESCE refuses (ORA-12704).
      statement.setNString(index, null);
    } else {
      super.bindNull(statement, index, driver);
    }
  }

  @Override
  public @Nullable Object read(ResultSet row, int index, DriverBinds driver) throws SQLException {
    return row.getString(index);
  }

  @Override
  public void copy(
      ResultSet row, int index, DriverBinds driver, JsonGenerator json, ValueWriter writer)
      throws SQLException, IOException {
    // Not every driver gives a JSON column as a stream.
    if (!type.isLongText() || type.kind() == ColumnType.Kind.JSON) {
      super.copy(row, index, driver, json, writer);
      return;
    }
    try (Reader text = driver.openText(row, index, type)) {
      if (text == null) {
        json.writeNull();
      } else {
        JsonText.writeString(json, text);
      }
    }
  }

  @Override
  String text(Object value, ValueWriter writer) {
    String unpadded = (String) type.comparable(value);
    // All padding is still a value; an empty text would be read back as NULL.
    return unpadded.isEmpty() && !((String) value).isEmpty() ? " " : unpadded;
  }

  /** Drivers would store half a surrogate pair as a question mark. */
  static String wellFormed(String text) throws Rejection {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isSurrogate(text.charAt(i))) {
        if (!Character.isSupplementaryCodePoint(text.codePointAt(i))) {
          throw new Rejection(
              ErrorCode.INVALID_VALUE,
              "character " + (i + 1) + " is half of a Unicode pair. Check where the text was cut.");
        }
        i++;
      }
    }
    return text;
  }

  private boolean isNational() {
    ColumnType.Kind kind = type.kind();
    return kind == ColumnType.Kind.NCHAR
        || kind == ColumnType.Kind.NVARCHAR
        || kind == ColumnType.Kind.NCLOB;
  }

  private static String padded(String text, int length) {
    StringBuilder padded = new StringBuilder(text);
    while (padded.length() < length) {
      padded.append(' ');
    }
    return padded.toString();
  }
}
