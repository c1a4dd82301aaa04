package io.sheaf.database.type;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/**
 * All that Sheaf does with the values of one column type: parse, bind, read, write and describe.
 * {@link ColumnType.Kind} names the Java class of the values. No method here is given a null value.
 */
public abstract class Codec {

  final ColumnType type;

  Codec(ColumnType type) {
    this.type = type;
  }

  /**
   * A document's scalar, which is not empty, as a value; null if it stands for NULL.
   *
   * @param parser holds the settings for reading values
   */
  abstract @Nullable Object parse(JsonToken token, String text, ValueParser parser)
      throws Rejection;

  /** The object or array on which the parser stands as a value. */
  Object parseNested(JsonParser json, ValueParser parser) throws IOException, Rejection {
    throw new Rejection(
        ErrorCode.INVALID_VALUE,
        "it takes a single value, not an object or array. Send its text as a string.");
  }

  /** The value with each time that it holds cut to its precision. */
  Object cut(Object value) {
    return value;
  }

  /** Whether spaces around a scalar are part of the value. */
  boolean keepsSpaces() {
    return false;
  }

  abstract void bind(PreparedStatement statement, int index, Object value, DriverBinds driver)
      throws SQLException;

  /** The JDBC type of a NULL. */
  abstract int nullType();

  void bindNull(PreparedStatement statement, int index, DriverBinds driver) throws SQLException {
    statement.setNull(index, nullType());
  }

  /** A result's column, counted from 1. For SQL's NULL it may give anything. */
  public abstract @Nullable Object read(ResultSet row, int index, DriverBinds driver)
      throws SQLException;

  /** Writes a result's column, NULL included. A value of any length passes in bounded memory. */
  public void copy(
      ResultSet row, int index, DriverBinds driver, JsonGenerator json, ValueWriter writer)
      throws SQLException, IOException {
    Object value = read(row, index, driver);
    writer.write(json, type, row.wasNull() ? null : value);
  }

  /** The value as text that {@link #parse} reads back unchanged. */
  String text(Object value, ValueWriter writer) {
    return value.toString();
  }

  void write(JsonGenerator json, Object value, ValueWriter writer) throws IOException {
    json.writeString(text(value, writer));
  }

  /** The JSON Schema type of the values in a profile. */
  public String jsonType() {
    return "string";
  }
}
