package io.sheaf.testing.oracle;

import io.sheaf.testing.Invocation;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;

/** What reading a result's LOBs costs, and leaves behind in the session. */
public final class ResultLobs {
  /** The driver's own interfaces, as far as Sheaf uses them. */
  public interface DriverClob extends Clob {
    boolean isTemporary();
  }

  public interface DriverBlob extends Blob {
    boolean isTemporary();
  }

  private final Wire wire;
  private final boolean temporary;

  /** A query that makes LOBs is taken to give only such. */
  ResultLobs(Wire wire, String query) {
    this.wire = wire;
    temporary = query.contains("XMLSERIALIZE(");
  }

  Object read(Invocation call, ResultSet row) throws SQLException {
    Object value = call.on(row);
    if (value == null) {
      return null;
    }
    switch (call.name()) {
      case "getClob" -> {
        return locator(DriverClob.class, value);
      }
      case "getBlob" -> {
        return locator(DriverBlob.class, value);
      }
      case "getCharacterStream" ->
          wire.addTemporaryLobs(temporary && is(Types.CLOB, call, row) ? 1 : 0);
      case "getBinaryStream" -> {
        if (is(Types.BLOB, call, row)) {
          // Closing such a stream frees its BLOB.
          askIfOpen();
        }
      }
      default -> {}
    }
    return value;
  }

  private static boolean is(int type, Invocation call, ResultSet row) throws SQLException {
    return row.getMetaData().getColumnType((Integer) call.arguments()[0]) == type;
  }

  private Object locator(Class<?> type, Object lob) {
    wire.addTemporaryLobs(temporary ? 1 : 0);
    return Invocation.proxy(
        type,
        call -> {
          if (call.name().equals("isTemporary")) {
            return temporary;
          }
          if (call.name().equals("free")) {
            wire.addTemporaryLobs(temporary ? -1 : 0);
            askIfOpen();
          }
          return call.on(lob);
        });
  }

  /** Freeing a temporary LOB travels with the next call; freeing a stored one is a trip. */
  private void askIfOpen() {
    if (!temporary) {
      wire.lobTrip();
    }
  }
}
