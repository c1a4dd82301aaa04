package io.sheaf.database.dialect.oracle;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * Calls the public API of Oracle's driver by name, where JDBC has no way. So any ojdbc jar serves,
 * and no permission is needed.
 */
final class OracleReflection {
  private OracleReflection() {}

  /** JDBC's own {@code createArrayOf} makes arrays without a name, which Oracle does not have. */
  static Object array(Connection connection, String typeName, @Nullable Object[] elements)
      throws SQLException {
    try {
      Class<?> api = Class.forName("oracle.jdbc.OracleConnection");
      return api.getMethod("createOracleArray", String.class, Object.class)
          .invoke(connection.unwrap(api), typeName, elements);
    } catch (ReflectiveOperationException e) {
      throw failure(e);
    }
  }

  /** A value of a class of {@code oracle.sql}, from its bytes. */
  static Object datum(String className, byte[] bytes) throws SQLException {
    try {
      return Class.forName("oracle.sql." + className)
          .getConstructor(byte[].class)
          .newInstance((Object) bytes);
    } catch (ReflectiveOperationException e) {
      throw failure(e);
    }
  }

  /** The connection knows the rules of a zone that is given as a region. */
  static OffsetDateTime offsetDateTime(Object datum, Object connection) throws SQLException {
    try {
      return (OffsetDateTime)
          datum
              .getClass()
              .getMethod("offsetDateTimeValue", Connection.class)
              .invoke(datum, connection);
    } catch (ReflectiveOperationException e) {
      throw failure(e);
    }
  }

  static Object get(Object target, String getter) throws SQLException {
    try {
      return target.getClass().getMethod(getter).invoke(target);
    } catch (ReflectiveOperationException e) {
      throw failure(e);
    }
  }

  private static SQLException failure(ReflectiveOperationException e) {
    return e.getCause() instanceof SQLException
        ? (SQLException) e.getCause()
        : new SQLException(
            "This Oracle driver cannot carry objects and collections. Use a current ojdbc jar.",
            "42000",
            e);
  }
}
