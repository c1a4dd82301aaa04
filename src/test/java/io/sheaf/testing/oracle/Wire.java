package io.sheaf.testing.oracle;

import io.sheaf.testing.Invocation;
import java.sql.Types;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The round trips that Oracle's driver would make for prepared statements. It sends the rows that
 * it has whenever a parameter's type on the wire changes, so one batch can become many executions.
 */
public final class Wire {
  private enum Type {
    VARCHAR,
    CHAR,
    LONG,
    RAW,
    LONG_RAW,
    CLOB,
    NUMBER,
    BINARY_FLOAT,
    BINARY_DOUBLE,
    BOOLEAN,
    TIMESTAMP,
    TIMESTAMP_TZ,
    OBJECT
  }

  static final int FIXED_CHAR = 999;

  /** The most characters or bytes that the driver sends without streaming them. */
  static final int LONGEST_UNSTREAMED = 32_766;

  private final Queue<String> trips = new ConcurrentLinkedQueue<>();
  private final AtomicInteger temporaryLobs = new AtomicInteger();

  /**
   * Those since this was last asked, but for queries: a statement's first word for each execution,
   * and LOB for each trip that makes, fills or asks about a LOB.
   */
  public List<String> takeTrips() {
    List<String> taken = List.copyOf(trips);
    trips.clear();
    return taken;
  }

  /** The temporary LOBs that results have handed out, and nobody has freed. */
  public int temporaryLobs() {
    return temporaryLobs.get();
  }

  void addTemporaryLobs(int change) {
    temporaryLobs.addAndGet(change);
  }

  void lobTrip() {
    trips.add("LOB");
  }

  void send(String sql, List<Map<Integer, Invocation>> rows) {
    String verb = sql.strip().split("\\W", 2)[0];
    Map<Integer, Type> sent = null;
    for (Map<Integer, Invocation> row :
        verb.matches("SELECT|WITH") ? List.<Map<Integer, Invocation>>of() : rows) {
      Map<Integer, Type> types = new TreeMap<>();
      row.forEach((index, bind) -> types.put(index, typeOf(bind)));
      if (!types.equals(sent) || verb.matches("BEGIN|DECLARE")) {
        trips.add(verb);
      }
      sent = types;
    }
  }

  private Type typeOf(Invocation bind) {
    Object[] given = bind.arguments();
    return switch (bind.name()) {
      case "setNull" -> typeOfNull((Integer) given[1]);
      case "setClob" -> temporaryLob(3);
      case "setNString" -> typeOfValue(given[1]) == Type.LONG ? temporaryLob(2) : Type.VARCHAR;
      case "setCharacterStream" -> isStreamed(given) ? Type.LONG : Type.VARCHAR;
      case "setBinaryStream" -> isStreamed(given) ? Type.LONG_RAW : Type.RAW;
      default ->
          given.length > 2 && given[2].equals(FIXED_CHAR) ? Type.CHAR : typeOfValue(given[1]);
    };
  }

  /** The length that the caller states decides, and the stream is then read to its end. */
  private static boolean isStreamed(Object[] arguments) {
    return ((Number) arguments[2]).longValue() > LONGEST_UNSTREAMED;
  }

  private Type temporaryLob(int cost) {
    for (int i = 0; i < cost; i++) {
      lobTrip();
    }
    return Type.CLOB;
  }

  private static Type typeOfValue(Object value) {
    if (value == null || value instanceof String) {
      return value != null && ((String) value).length() > LONGEST_UNSTREAMED
          ? Type.LONG
          : Type.VARCHAR;
    }
    if (value instanceof byte[] bytes) {
      return bytes.length > LONGEST_UNSTREAMED ? Type.LONG_RAW : Type.RAW;
    }
    if (value instanceof Float || value instanceof Double) {
      return value instanceof Float ? Type.BINARY_FLOAT : Type.BINARY_DOUBLE;
    }
    if (value instanceof LocalDateTime || value instanceof OffsetDateTime) {
      return value instanceof LocalDateTime ? Type.TIMESTAMP : Type.TIMESTAMP_TZ;
    }
    // A boolean is a number unless both the driver and the server are of release 23.
    return value instanceof Number || value instanceof Boolean ? Type.NUMBER : Type.OBJECT;
  }

  private static Type typeOfNull(int code) {
    return switch (code) {
      case FIXED_CHAR -> Type.CHAR;
      case 100 -> Type.BINARY_FLOAT;
      case 101 -> Type.BINARY_DOUBLE;
      case Types.NUMERIC, Types.INTEGER, Types.BIGINT, Types.REAL, Types.DOUBLE -> Type.NUMBER;
      case Types.BOOLEAN -> Type.BOOLEAN;
      case Types.VARBINARY, Types.LONGVARBINARY -> Type.RAW;
      case Types.CLOB -> Type.CLOB;
      case Types.TIMESTAMP -> Type.TIMESTAMP;
      case Types.TIMESTAMP_WITH_TIMEZONE -> Type.TIMESTAMP_TZ;
      case Types.STRUCT, Types.ARRAY -> Type.OBJECT;
      default -> Type.VARCHAR;
    };
  }
}
