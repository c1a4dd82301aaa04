package io.sheaf.testing.oracle.plsql;

import io.sheaf.testing.oracle.OraErrors;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The functions of Oracle's that blocks use. The session has a decimal comma, as after E-Business
 * Suite's initialisation for a German user, so that nothing can rely on a point.
 */
final class Builtins {
  /** The names that can begin a call. */
  static final Pattern NAMES =
      Pattern.compile(
          "DBMS_\\w+|UTL_RAW|SYS|SQLCODE|RAISE_APPLICATION_ERROR|TO_\\w+|(INSTR|SUBSTR|LENGTH)[B2]?|ABS|NVL|RTRIM|UNISTR|ASCIISTR|HEXTORAW|RAWTOHEX|SYS_EXTRACT_UTC");

  private Builtins() {}

  static Object call(String name, List<Object> arguments, Session session) throws SQLException {
    Object first = arguments.isEmpty() ? null : arguments.get(0);
    return switch (name) {
      case "NVL" -> first == null ? arguments.get(1) : first;
      case "SQLCODE" -> BigDecimal.valueOf(sqlCode(session.handled.getErrorCode()));
      case "DBMS_UTILITY.FORMAT_ERROR_STACK" ->
          session.handled.getMessage().lines().findFirst().orElseThrow() + "\n";
      case "DBMS_TRANSACTION.LOCAL_TRANSACTION_ID" -> session.transactionId(first != null);
      case "DBMS_SQL.RETURN_RESULT" -> session.implicitResults.add((ResultSet) first);
      case "DBMS_UTILITY.GET_TIME" -> BigDecimal.valueOf(session.clock);
      case "DBMS_SESSION.SLEEP" -> session.clock += number(first).movePointRight(2).longValue();
      case "DBMS_LOB.CREATETEMPORARY" -> null;
      case "DBMS_LOB.WRITEAPPEND" -> append(first, integer(arguments.get(1)), arguments.get(2));
      case "RAISE_APPLICATION_ERROR" -> throw OraErrors.of(-integer(first), text(arguments.get(1)));
      case "SYS.XMLTYPE" -> {
        if (first == null) {
          throw OraErrors.of(6502, "PL/SQL: numeric or value error");
        }
        yield first;
      }
      default -> first == null ? null : ofValue(name, first, arguments);
    };
  }

  private static int sqlCode(int error) {
    return error == 1403 ? 100 : error == 6510 ? 1 : -error;
  }

  private static Object append(Object lob, int amount, Object part) throws SQLException {
    if (lob == null) {
      throw OraErrors.of(22275, "invalid LOB locator specified");
    }
    if (lob instanceof byte[] bytes) {
      return ByteBuffer.allocate(bytes.length + amount)
          .put(bytes)
          .put((byte[]) part, 0, amount)
          .array();
    }
    return ((StringBuilder) lob).append(text(part), 0, amount);
  }

  private static Object ofValue(String name, Object value, List<Object> all) throws SQLException {
    return switch (name) {
      case "TO_NUMBER" -> number(value);
      case "TO_BINARY_DOUBLE" -> floating(text(value));
      case "TO_BINARY_FLOAT" -> (float) floating(text(value));
      case "TO_CHAR" ->
          value instanceof TemporalAccessor time ? dateText(time, text(all.get(1))) : text(value);
      case "TO_DATE", "TO_TIMESTAMP" -> LocalDateTime.parse(text(value), format(text(all.get(1))));
      case "TO_TIMESTAMP_TZ" -> OffsetDateTime.parse(text(value), format(text(all.get(1))));
      case "SYS_EXTRACT_UTC" ->
          LocalDateTime.ofInstant(((OffsetDateTime) value).toInstant(), ZoneOffset.UTC);
      case "TO_YMINTERVAL", "TO_DSINTERVAL" -> interval(text(value), name.contains("YM"));
      case "ABS" -> number(value).abs();
      case "TO_BLOB" -> value;
      case "UTL_RAW.CAST_TO_RAW" ->
          HexFormat.of().formatHex(text(value).getBytes(StandardCharsets.UTF_8));
      case "DBMS_LOB.GETLENGTH" ->
          BigDecimal.valueOf(value instanceof byte[] bytes ? bytes.length : text(value).length());
      case "HEXTORAW" -> HexFormat.of().parseHex(text(value));
      case "RAWTOHEX" -> HexFormat.of().withUpperCase().formatHex((byte[]) value);
      case "UTL_RAW.LENGTH" -> BigDecimal.valueOf(((byte[]) value).length);
      case "DBMS_LOB.SUBSTR" -> part(value, integer(all.get(2)) - 1, integer(all.get(1)));
      default -> ofText(name, text(value), all);
    };
  }

  private static Object ofText(String name, String text, List<Object> all) throws SQLException {
    return switch (name) {
      case "LENGTH" -> BigDecimal.valueOf(text.codePointCount(0, text.length()));
      case "LENGTH2" -> BigDecimal.valueOf(text.length());
      case "LENGTHB" -> BigDecimal.valueOf(text.getBytes(StandardCharsets.UTF_8).length);
      case "INSTRB" ->
          BigDecimal.valueOf(text.indexOf(text(all.get(1)), integer(all.get(2)) - 1) + 1L);
      case "SUBSTRB" -> part(text, integer(all.get(1)) - 1, integer(all.get(2)));
      case "SUBSTR" -> {
        int[] points =
            text.codePoints().skip(integer(all.get(1)) - 1L).limit(integer(all.get(2))).toArray();
        yield new String(points, 0, points.length);
      }
      case "RTRIM" -> {
        String trimmed = text.replaceFirst("(?<! ) +$", "");
        yield trimmed.isEmpty() ? null : trimmed;
      }
      case "REPLACE" -> text.replace(text(all.get(1)), text(all.get(2)));
      case "UNISTR" ->
          Pattern.compile("\\\\(....)")
              .matcher(text)
              .replaceAll(
                  escape ->
                      Matcher.quoteReplacement(
                          String.valueOf((char) Integer.parseInt(escape.group(1), 16))));
      case "ASCIISTR" ->
          text.chars()
              .mapToObj(
                  c -> c < 128 && c != '\\' ? String.valueOf((char) c) : "\\%04X".formatted(c))
              .collect(Collectors.joining());
      default -> throw Scope.compileError("PLS-00201: identifier '" + name + "' must be declared");
    };
  }

  static Object part(Object whole, int from, int count) {
    if (whole instanceof byte[] bytes) {
      return from >= bytes.length
          ? null
          : Arrays.copyOfRange(bytes, from, Math.min(bytes.length, from + count));
    }
    CharSequence text = (CharSequence) whole;
    return from >= text.length()
        ? null
        : text.subSequence(from, Math.min(text.length(), from + count)).toString();
  }

  /** An interval is kept as the text that TO_CHAR gives for it. */
  private static String interval(String text, boolean months) throws SQLException {
    Matcher parts =
        Pattern.compile(
                months ? "(-?)(\\d+)-(\\d\\d?)" : "(-?)(\\d+) (\\d\\d:\\d\\d:\\d\\d\\.\\d+)")
            .matcher(text);
    if (!parts.matches()) {
      throw OraErrors.of(1867, "the interval is invalid");
    }
    return "%s%09d%s"
        .formatted(
            parts.group(1).isEmpty() ? "+" : "-",
            Long.valueOf(parts.group(2)),
            months ? "-%02d".formatted(Integer.valueOf(parts.group(3))) : " " + parts.group(3));
  }

  private static DateTimeFormatter format(String mask) {
    return DateTimeFormatter.ofPattern(
        mask.replace("SYYYY", "uuuu")
            .replace("YYYY", "uuuu")
            .replace("DD", "dd")
            .replace("HH24:MI:SS", "HH:mm:ss")
            .replace("FF9", "SSSSSSSSS")
            .replace("TZH:TZM", "xxx"));
  }

  private static String dateText(TemporalAccessor time, String mask) {
    String text = format(mask).format(time);
    return mask.startsWith("S") && !text.startsWith("-") ? " " + text : text;
  }

  private static double floating(String text) throws SQLException {
    return text.matches("(?i)NAN|-?INF")
        ? Double.parseDouble(text.replace("INF", "Infinity"))
        : number(text).doubleValue();
  }

  static String text(Object value) {
    if (value instanceof BigDecimal number) {
      return number
          .stripTrailingZeros()
          .toPlainString()
          .replace('.', ',')
          .replaceFirst("^(-?)0,", "$1,");
    }
    if (value instanceof Number) {
      return value.toString().replace('.', ',').replace("Infinity", "Inf").replace("NaN", "Nan");
    }
    return value == null ? null : value.toString();
  }

  static BigDecimal number(Object value) throws SQLException {
    if (value instanceof Number) {
      return value instanceof BigDecimal number ? number : new BigDecimal(value.toString());
    }
    if (!(value instanceof String text) || !text.matches("-?\\d*,?\\d+(E-?\\d+)?")) {
      throw OraErrors.of(
          6502, "PL/SQL: numeric or value error: character to number conversion error");
    }
    return new BigDecimal(text.replace(',', '.'));
  }

  static int integer(Object value) throws SQLException {
    return number(value).intValueExact();
  }
}
