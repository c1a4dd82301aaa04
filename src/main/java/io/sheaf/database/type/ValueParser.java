package io.sheaf.database.type;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import io.sheaf.value.BinaryFormat;
import io.sheaf.value.DateParser;
import io.sheaf.value.DecimalMark;
import io.sheaf.value.FetchedDates;
import io.sheaf.value.NumberParser;
import io.sheaf.value.NumberText;
import io.sheaf.value.Spaces;
import io.sheaf.value.ValueMessages;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * Turns the values of one call's documents into those of a column's type, on one thread. Whoever
 * reads a document also tells {@link #numbers} where it begins and ends.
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
   * Reads the JSON value on which the parser stands, to be stored; null for NULL.
   *
   * @throws Rejection whose path leads from an object or array to the part at fault
   */
  public @Nullable Object read(JsonParser json, ColumnType type) throws IOException, Rejection {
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
    return parseToStore(type, token, isNullMarker(json) ? "" : json.getText());
  }

  /** As {@link #parse}, but a column of whole numbers takes no fraction. */
  public @Nullable Object parseToStore(ColumnType type, JsonToken token, String text)
      throws Rejection {
    Object value = parse(type, token, text);
    if (type.scale() == 0 && value instanceof BigDecimal && !isWhole((BigDecimal) value)) {
      throw ValueMessages.invalid(
          text,
          "has a fraction, and only whole numbers fit here. Round it first, if that is meant.");
    }
    return value;
  }

  /**
   * Refuses the value of a key or a version that would stand for two moments: one whose offset its
   * column drops, in the hour that the clocks repeat.
   */
  public void requireOneMoment(@Nullable Object value, JsonToken token, String text)
      throws Rejection {
    if (value instanceof LocalDateTime && dates.occursTwice((LocalDateTime) value)) {
      dates.refuseOffset(Spaces.strip(text), token);
    }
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
    Codec codec = type.codec();
    String scalar = codec.keepsSpaces() ? text : Spaces.strip(text);
    return token == JsonToken.VALUE_NULL || scalar.isEmpty()
        ? null
        : codec.parse(token, scalar, this);
  }

  /** A value from a setting, where numbers have a decimal point whatever the documents have. */
  public @Nullable Object parseSetting(ColumnType type, String text) throws Rejection {
    requirePoint(type, text);
    return withPoint(dates).parseToStore(type, JsonToken.VALUE_STRING, text);
  }

  /** A value of one type as a value of another, such as a parent's key in its child's column. */
  public @Nullable Object convert(Object value, ColumnType from, ColumnType to) throws Rejection {
    if (from.kind() == to.kind() || (from.isBinary() && to.isBinary())) {
      return value;
    }
    String text = new ValueWriter(dates.zone(), binaryFormat, FetchedDates.EXACT).text(from, value);
    requirePoint(to, text);
    // A stored number has all its digits, whatever its exponent.
    boolean isNumber = from.isNumber() && to.isNumber();
    // A Date Format such as yyyy-dd-MM would misread the ISO form.
    return withPoint(from.isDate() ? new DateParser(dates.zone(), null) : dates)
        .parse(to, isNumber ? JsonToken.VALUE_NUMBER_FLOAT : JsonToken.VALUE_STRING, text);
  }

  public NumberParser numbers() {
    return numbers;
  }

  private ValueParser withPoint(DateParser dateParser) {
    return new ValueParser(dateParser, new NumberParser(DecimalMark.POINT), binaryFormat, "")
        .storing(characterSet);
  }

  /** Where no Decimal Mark applies, 1,250 must not pass for 1250. */
  private static void requirePoint(ColumnType type, String text) throws Rejection {
    if (type.isNumber() && NumberText.needsComma(Spaces.strip(text))) {
      throw ValueMessages.invalid(
          text, "needs a decimal point here, and no thousands separator, like 1234.5.");
    }
  }

  private static boolean isWhole(BigDecimal number) {
    return number.scale() <= 0 || number.stripTrailingZeros().scale() <= 0;
  }

  boolean ignoresUnknownFields() {
    return ignoresUnknownFields;
  }

  String storable(String text) throws Rejection {
    characterSet.check(text);
    return text;
  }

  BinaryFormat binaryFormat() {
    return binaryFormat;
  }

  DateParser dates() {
    return dates;
  }
}
