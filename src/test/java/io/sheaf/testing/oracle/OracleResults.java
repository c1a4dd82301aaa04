package io.sheaf.testing.oracle;

import io.sheaf.testing.Invocation;
import io.sheaf.testing.oracle.DictionaryViews.Described;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;

/** Gives H2's results the type names, codes, precisions and scales of Oracle's. */
final class OracleResults {
  private record Type(String name, int code, int precision, int scale) {}

  private static final int UNDEFINED_SCALE = -127;

  private OracleResults() {}

  static Object wrapIfResult(Object value, OracleLikeServer server, String query) {
    if (value instanceof ResultSet result) {
      ResultLobs lobs = new ResultLobs(server.wire(), query);
      return Invocation.proxy(
          ResultSet.class, call -> wrapIfResult(lobs.read(call, result), server, query));
    }
    if (value instanceof ResultSetMetaData columns) {
      return Invocation.proxy(
          ResultSetMetaData.class, call -> describe(call, columns, server.dictionary()));
    }
    return value;
  }

  private static Object describe(Invocation call, ResultSetMetaData h2, DictionaryViews dictionary)
      throws SQLException {
    if (call.arguments().length == 0) {
      return call.on(h2);
    }
    int index = (Integer) call.arguments()[0];
    Type type = type(h2, index, declaredType(h2, index, dictionary));
    return switch (call.name()) {
      case "getColumnTypeName" -> type.name();
      case "getColumnType" -> type.code();
      case "getPrecision" -> type.precision();
      case "getScale" -> type.scale();
      case "getColumnName" -> h2.getColumnLabel(index);
      case "getTableName", "getSchemaName" -> "";
      default -> call.on(h2);
    };
  }

  private static String declaredType(ResultSetMetaData h2, int index, DictionaryViews dictionary)
      throws SQLException {
    for (Described column : dictionary.refresh()) {
      if (column.table().equals(h2.getTableName(index))
          && column.name().equals(h2.getColumnName(index))) {
        return column.type();
      }
    }
    return "";
  }

  private static Type type(ResultSetMetaData h2, int index, String declared) throws SQLException {
    int precision = h2.getPrecision(index);
    int scale = h2.getScale(index);
    boolean national = declared.matches("N(CHAR|VARCHAR2|CLOB)");
    return switch (h2.getColumnTypeName(index)) {
      case "NUMERIC" -> new Type("NUMBER", Types.NUMERIC, precision, scale);
      case "INTEGER", "BIGINT", "SMALLINT" -> new Type("NUMBER", Types.NUMERIC, 38, 0);
      case "DECFLOAT" ->
          new Type("NUMBER", Types.NUMERIC, declared.equals("FLOAT") ? 126 : 0, UNDEFINED_SCALE);
      case "REAL" -> new Type("BINARY_FLOAT", 100, 0, 0);
      case "DOUBLE PRECISION" -> new Type("BINARY_DOUBLE", 101, 0, 0);
      case "CHARACTER" ->
          new Type(national ? declared : "CHAR", national ? Types.NCHAR : Types.CHAR, precision, 0);
      case "CHARACTER VARYING" ->
          declared.endsWith("ROWID")
              ? new Type("ROWID", Types.ROWID, 1, 0)
              : national
                  ? new Type(declared, Types.NVARCHAR, precision, 0)
                  : new Type("VARCHAR2", Types.VARCHAR, precision, 0);
      case "CHARACTER LARGE OBJECT" ->
          new Type(national ? declared : "CLOB", national ? Types.NCLOB : Types.CLOB, -1, 0);
      case "BINARY VARYING" -> new Type("RAW", Types.VARBINARY, 0, 0);
      case "BINARY LARGE OBJECT" -> new Type("BLOB", Types.BLOB, -1, 0);
      case "TIMESTAMP" -> new Type(scale == 0 ? "DATE" : "TIMESTAMP", Types.TIMESTAMP, 0, scale);
      case "TIMESTAMP WITH TIME ZONE" ->
          declared.contains("LOCAL")
              ? new Type("TIMESTAMP WITH LOCAL TIME ZONE", -102, 0, scale)
              : new Type("TIMESTAMP WITH TIME ZONE", -101, 0, scale);
      case "INTERVAL DAY TO SECOND" -> new Type("INTERVALDS", -104, precision, scale);
      case "JSON" -> new Type("JSON", 2016, 0, 0);
      default -> new Type(h2.getColumnTypeName(index), h2.getColumnType(index), precision, scale);
    };
  }
}
