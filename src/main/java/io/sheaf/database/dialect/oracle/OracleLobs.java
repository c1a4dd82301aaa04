package io.sheaf.database.dialect.oracle;

import java.io.FilterInputStream;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/**
 * Streams of a result's LOBs that free a temporary one as they close. It would otherwise stay as
 * long as its session. A stored LOB needs no freeing, which would cost a round trip.
 */
final class OracleLobs {
  private interface Freeing {
    void free() throws SQLException;
  }

  private OracleLobs() {}

  static @Nullable Reader open(@Nullable Clob lob) throws SQLException {
    if (lob == null) {
      return null;
    }
    return new FilterReader(lob.getCharacterStream()) {
      @Override
      public void close() throws IOException {
        super.close();
        freeIfTemporary(lob, lob::free);
      }
    };
  }

  static @Nullable InputStream open(@Nullable Blob lob) throws SQLException {
    if (lob == null) {
      return null;
    }
    return new FilterInputStream(lob.getBinaryStream()) {
      @Override
      public void close() throws IOException {
        super.close();
        freeIfTemporary(lob, lob::free);
      }
    };
  }

  private static void freeIfTemporary(Object lob, Freeing freeing) throws IOException {
    try {
      if ((Boolean) OracleReflection.get(lob, "isTemporary")) {
        freeing.free();
      }
    } catch (SQLException e) {
      throw new IOException(e);
    }
  }
}
