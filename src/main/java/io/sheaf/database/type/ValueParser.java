package io.sheaf.database.type;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import io.sheaf.value.AssumedPoint;
import io.sheaf.value.BinaryFormat;
import io.sheaf.value.DateParser;
import io.sheaf.value.NumberParser;
import io.sheaf.value.Spaces;
import io.sheaf.value.ValueMessages;
import java.io.IOException;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Turns the values of one call's documents into those of a column's type, on one thread.
 *
 * <p>A decimal comma anywhere in a document puts its {@code 1.250} in doubt. So whoever reads a
 * document keeps what {@link #takeAssumedPoint} gives until the document ends, and shows to {@link
 * #survey} the values that it reads later or never.
 */
public final class ValueParser {
  private final DateParser dates;
  private final NumberParser numbers;
  private final BinaryFormat binaryFormat;
  private final String nullMarker;
  private boolean ignoresUnknownFields;
  private CharacterSet characterSet = CharacterSet.UNICODE;

  ValueParser(
      DateParser dates, NumberParser numbers, BinaryFormat binaryFormat, String nullMarker) {
    this.numbers = numbers;
    this.binaryFormat = binaryFormat;
    this.dates = dates;
    this.nullMarker = nullMarker;
  }

  /** Whether to pass over a field of an object value that is none of its attributes. */
  public ValueParser ignoringUnknownFields(boolean ignore) {
    ignoresUnknownFields = ignore;
    return this;
  }

  /** Refuses texts that a database of this character set would alter. */
  public ValueParser storing(CharacterSet characters) {
    characterSet = characters;
    return this;
  }

  /**
   * Reads the JSON value on which the parser stands; null for NULL.
   *
   * @throws Rejection whose path leads from an object or array to the part at fault
   */
  public @Nullable Object read(JsonParser json, ColumnType type) throws IOException, Rejection {
    numbers.setAssumedPoint(null);
    JsonToken token = json.currentToken();
    ColumnType.Kind kind = type.kind();
    if (token == JsonToken.VALUE_NUMBER_INT
        && kind == ColumnType.Kind.NUMBER
        && json.getNumberType() != JsonParser.NumberType.BIG_INTEGER) {
      return BigDecimal.valueOf(json.getLongValue());
    }
    if (token.isStructStart() && kind != ColumnType.Kind.UNSUPPORTED) {
      return type.codec().parseNested(json, this);
    }
    return parse(type, token, isNullMarker(json) ? "" : json.getText());
  }

  public boolean isNullMarker(JsonParser json) throws IOException {
    return !nullMarker.isEmpty()
        && json.currentToken() == JsonToken.VALUE_STRING
        && json.getText().equals(nullMarker);
  }

  /**
   * The value exactly as given, not yet cut to the column's precision; null for NULL.
   *
   * @param token the JSON type of the scalar
   * @throws Rejection if the column's type has no such value
   */
  public @Nullable Object parse(ColumnType type, JsonToken token, String text) throws Rejection {
    if (type.kind() == ColumnType.Kind.UNSUPPORTED) {
      throw new Rejection(
          ErrorCode.UNSUPPORTED_TYPE,
          "Sheaf cannot use the type "
              + type.name()
              + ". Leave the field out, or convert it in a standard statement.");
    }
    numbers.setAssumedPoint(null);
    Codec codec = type.codec();
    String scalar = codec.keepsSpaces() ? text : Spaces.strip(text);
    return token == JsonToken.VALUE_NULL || scalar.isEmpty()
        ? null
        : codec.parse(token, scalar, this);
  }

  /** A value from a setting, where numbers have a decimal point whatever the documents have. */
  public @Nullable Object parseSetting(ColumnType type, String text) throws Rejection {
    return withPoint(dates).parse(type, JsonToken.VALUE_STRING, text);
  }

  /** A value of one type as a value of another, such as a parent's key in its child's column. */
  public @Nullable Object convert(Object value, ColumnType from, ColumnType to) throws Rejection {
    if (from.kind() == to.kind() || (from.isBinary() && to.isBinary())) {
      return value;
    }
    String text = new ValueWriter(dates.zone(), binaryFormat).text(from, value);
    // A Date Format such as yyyy-dd-MM would misread the ISO form.
    return withPoint(from.isDate() ? new DateParser(dates.zone(), null) : dates)
        .parse(to, JsonToken.VALUE_STRING, text);
  }

  /**
   * A text that belongs to no column as a value to sort by: a BigDecimal, an Instant, or else the
   * text itself. Null for a date of only zeros.
   *
   * @throws Rejection if it is a number or a date in doubt
   */
  public @Nullable Object numberOrDate(String text) throws Rejection {
    numbers.setAssumedPoint(null);
    String bare = Spaces.strip(text);
    if (bare.isEmpty()) {
      return text;
    }
    Object value = dates.momentByFormat(bare);
    if (value == null) {
      value = numbers.parseIfNumber(bare);
    }
    if (value != null || dates.isNoDate(bare)) {
      return value;
    }
    value = dates.moment(bare);
    return value == null ? text : value;
  }

  /** What the latest {@link #read} or {@link #parse} assumed; nearly always null. */
  public @Nullable AssumedPoint takeAssumedPoint() {
    return numbers.takeAssumedPoint();
  }

  /** Whether a record's JSON may hold something for {@link #survey}. It is far quicker. */
  public boolean needsSurvey(byte[] json, int offset, int length) {
    return numbers.needsSurvey(json, offset, length);
  }

  /** Passes over the value on which the parser stands, noting only a decimal comma. */
  public void survey(JsonParser json, ColumnType type) throws IOException {
    type.codec().survey(json, this);
  }

  private ValueParser withPoint(DateParser dateParser) {
    return new ValueParser(dateParser, new NumberParser(null), binaryFormat, "")
        .storing(characterSet);
  }

  boolean ignoresUnknownFields() {
    return ignoresUnknownFields;
  }

  String storable(String text) throws Rejection {
    characterSet.check(text);
    return text;
  }

  NumberParser numbers() {
    return numbers;
  }

  BinaryFormat binaryFormat() {
    return binaryFormat;
  }

  DateParser dates() {
    return dates;
  }

  /** A value for a message: in quotes, and short. */
  public static String quoted(String text) {
    return ValueMessages.quoted(text);
  }
}
