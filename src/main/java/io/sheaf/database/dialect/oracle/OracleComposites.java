package io.sheaf.database.dialect.oracle;

import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.CompositeBinds;
import java.sql.Array;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.Struct;
import java.sql.Types;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Objects and collections as the driver's own Struct and Array: one bind each, so rows still batch.
 */
public final class OracleComposites implements CompositeBinds {

  @Override
  public void bind(PreparedStatement statement, int index, ColumnType type, @Nullable Object value)
      throws SQLException {
    if (value == null) {
      statement.setNull(
          index, type.kind() == ColumnType.Kind.OBJECT ? Types.STRUCT : Types.ARRAY, type.name());
    } else {
      statement.setObject(index, toDriver(statement.getConnection(), type, value));
    }
  }

  @Override
  public @Nullable Object read(ResultSet row, int index, ColumnType type) throws SQLException {
    Object value = row.getObject(index);
    return value == null ? null : fromDriver(type, value);
  }

  private static @Nullable Object toDriver(
      Connection connection, ColumnType type, @Nullable Object value) throws SQLException {
    if (value == null || !type.isComposite()) {
      return value != null && OracleTimes.carries(type) ? OracleTimes.toDatum(type, value) : value;
    }
    List<@Nullable Object> parts = new ArrayList<>();
    if (type.kind() == ColumnType.Kind.COLLECTION) {
      for (Object element : (List<?>) value) {
        parts.add(toDriver(connection, type.element(), element));
      }
      return OracleReflection.array(connection, type.name(), parts.toArray());
    }
    for (Map.Entry<String, ColumnType> attribute : type.attributes().entrySet()) {
      parts.add(
          toDriver(connection, attribute.getValue(), ((Map<?, ?>) value).get(attribute.getKey())));
    }
    return connection.createStruct(type.name(), parts.toArray());
  }

  private static Object fromDriver(ColumnType type, Object value) throws SQLException {
    if (type.kind() == ColumnType.Kind.COLLECTION) {
      Object parts =
          OracleTimes.carries(type.element())
              ? OracleReflection.get(value, "getOracleArray")
              : ((Array) value).getArray();
      List<@Nullable Object> elements = new ArrayList<>();
      for (Object part : (Object[]) parts) {
        elements.add(part(type.element(), part, value));
      }
      return elements;
    }
    Object[] plain = ((Struct) value).getAttributes();
    if (plain.length != type.attributes().size()) {
      throw new SQLDataException(
          "A value is of the subtype "
              + ((Struct) value).getSQLTypeName()
              + ", whose own attributes Sheaf cannot fetch as a "
              + type.name()
              + ". Select them in a query, with TREAT.",
          "22000");
    }
    Object[] data =
        type.attributes().values().stream().anyMatch(OracleTimes::carries)
            ? (Object[]) OracleReflection.get(value, "getOracleAttributes")
            : plain;
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    for (Map.Entry<String, ColumnType> attribute : type.attributes().entrySet()) {
      Object[] parts = OracleTimes.carries(attribute.getValue()) ? data : plain;
      values.put(attribute.getKey(), part(attribute.getValue(), parts[values.size()], value));
    }
    return values;
  }

  private static @Nullable Object part(ColumnType type, @Nullable Object part, Object holder)
      throws SQLException {
    if (part == null) {
      return null;
    }
    if (OracleTimes.carries(type)) {
      return OracleTimes.fromDatum(type, part, holder);
    }
    return type.isComposite() ? fromDriver(type, part) : part;
  }
}
