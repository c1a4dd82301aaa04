package io.sheaf.procedure.block;

import static java.util.Objects.requireNonNull;

import io.sheaf.database.catalog.ArgumentType;
import io.sheaf.database.dialect.oracle.OracleYears;
import io.sheaf.value.Interval;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How each kind of scalar is spelled in packed text, in Java and in PL/SQL. No spelling depends on
 * the session's NLS settings, which a routine may change, or on the database's character set.
 */
enum PackedScalar {
  NUMBER("TO_NUMBER(%s)", "TO_CHAR(%s, 'TM9')"),
  FLOAT("TO_BINARY_FLOAT(%s)", "TO_CHAR(%s)"),
  DOUBLE("TO_BINARY_DOUBLE(%s)", "TO_CHAR(%s)"),
  BOOLEAN("(%s = '1')", "CASE %s WHEN TRUE THEN '1' WHEN FALSE THEN '0' END"),
  DATE("TO_DATE(%s, 'SYYYY-MM-DD HH24:MI:SS')", "TO_CHAR(%s, 'SYYYY-MM-DD HH24:MI:SS')"),
  TIMESTAMP(
      "TO_TIMESTAMP(%s, 'SYYYY-MM-DD HH24:MI:SS.FF9')",
      "TO_CHAR(%s, 'SYYYY-MM-DD HH24:MI:SS.FF9')"),
  ZONED(
      "TO_TIMESTAMP_TZ(%s, 'SYYYY-MM-DD HH24:MI:SS.FF9 TZH:TZM')",
      "TO_CHAR(%s, 'SYYYY-MM-DD HH24:MI:SS.FF9 TZH:TZM')"),
  INSTANT(
      "TO_TIMESTAMP_TZ(%s, 'SYYYY-MM-DD HH24:MI:SS.FF9 TZH:TZM')",
      "TO_CHAR(SYS_EXTRACT_UTC(%s), 'SYYYY-MM-DD HH24:MI:SS.FF9')"),
  MONTHS("TO_YMINTERVAL(%s)", "TO_CHAR(%s)"),
  DAYS("TO_DSINTERVAL(%s)", "TO_CHAR(%s)"),
  TEXT(Helper.TAKE_TEXT, Helper.PUT_TEXT),
  NTEXT(Helper.TAKE_NTEXT, Helper.PUT_NTEXT),
  CLOB(Helper.TAKE_CLOB, Helper.PUT_CLOB),
  NCLOB(Helper.TAKE_NCLOB, Helper.PUT_NCLOB),
  XML(Helper.TAKE_XML, Helper.PUT_XML),
  RAW(Helper.TAKE_BLOB, Helper.PUT_BLOB),
  BLOB(Helper.TAKE_BLOB, Helper.PUT_BLOB);

  private static final DateTimeFormatter SECONDS =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);
  private static final DateTimeFormatter NANOS =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSSSSSSSS[ xxx]", Locale.ROOT);

  private final String fromToken;
  private final String toToken;
  private final @Nullable Helper taker;
  private final @Nullable Helper putter;

  /** One token, which is empty for NULL. */
  PackedScalar(String fromToken, String toToken) {
    this.fromToken = fromToken;
    this.toToken = toToken;
    taker = null;
    putter = null;
  }

  /** Any number of tokens, and then an empty one. */
  PackedScalar(Helper taker, Helper putter) {
    fromToken = "";
    toToken = "";
    this.taker = taker;
    this.putter = putter;
  }

  static PackedScalar of(ArgumentType type) {
    switch (type.values().kind()) {
      case NUMBER:
        return NUMBER;
      case BINARY_FLOAT:
        return FLOAT;
      case BINARY_DOUBLE:
        return DOUBLE;
      case BOOLEAN:
        return BOOLEAN;
      case DATE:
        return DATE;
      case TIMESTAMP:
        return TIMESTAMP;
      case TIMESTAMP_TZ:
        return ZONED;
      case TIMESTAMP_LOCAL_TZ:
        return INSTANT;
      case INTERVAL_YM:
        return MONTHS;
      case INTERVAL_DS:
        return DAYS;
      case CHAR:
      case VARCHAR:
        return TEXT;
      case NCHAR:
      case NVARCHAR:
        return NTEXT;
      case CLOB:
        return CLOB;
      case NCLOB:
        return NCLOB;
      case XML:
        return XML;
      case RAW:
        return RAW;
      case BLOB:
        return BLOB;
      default:
        throw new IllegalArgumentException("No argument has the type " + type.values().name());
    }
  }

  /** The expression that reads the next value. */
  String take(BlockText block) {
    if (taker == null) {
      return String.format(Locale.ROOT, fromToken, block.use(Helper.TAKE));
    }
    if (this == XML) {
      block.use(Helper.TAKE_CLOB);
    }
    return this == RAW ? "DBMS_LOB.SUBSTR(" + block.use(taker) + ", 32767, 1)" : block.use(taker);
  }

  /** The call that writes a value. */
  String put(BlockText block, String source) {
    if (putter == null) {
      return block.use(Helper.PUT) + "(" + String.format(Locale.ROOT, toToken, source) + ")";
    }
    if (this == XML) {
      block.use(Helper.PUT_CLOB);
    }
    return block.use(putter) + "(" + (this == RAW ? "TO_BLOB(" + source + ")" : source) + ")";
  }

  void pack(@Nullable Object value, PackedInput packed) {
    if (value != null && taker != null) {
      LongTokens.pack(value, packed);
    }
    packed.token(value == null || taker != null ? "" : token(value));
  }

  private String token(Object value) {
    switch (this) {
      case NUMBER:
        return withoutPoint((BigDecimal) value);
      case FLOAT:
      case DOUBLE:
        return Double.isFinite(((Number) value).doubleValue())
            ? withoutPoint(new BigDecimal(value.toString()))
            : value.toString().replace("Infinity", "INF");
      case BOOLEAN:
        return (Boolean) value ? "1" : "0";
      case DATE:
        return SECONDS.format(OracleYears.fromIso((LocalDateTime) value));
      case TIMESTAMP:
        return NANOS.format(OracleYears.fromIso((LocalDateTime) value));
      case MONTHS:
        return ((Interval) value).sqlMonths();
      case DAYS:
        return ((Interval) value).sqlDays();
      default:
        return NANOS.format((TemporalAccessor) value);
    }
  }

  private static String withoutPoint(BigDecimal number) {
    BigDecimal shortest = number.stripTrailingZeros();
    return shortest.unscaledValue() + (shortest.scale() == 0 ? "" : "E" + -shortest.scale());
  }

  @Nullable Object unpack(PackedOutput packed) throws SQLException {
    if (taker != null) {
      return this == RAW || this == BLOB ? LongTokens.bytes(packed) : LongTokens.text(packed);
    }
    String token = packed.token().trim().replace(',', '.');
    return token.isEmpty() ? null : value(token);
  }

  private Object value(String token) {
    switch (this) {
      case NUMBER:
        return new BigDecimal(token);
      case FLOAT:
        return Float.valueOf(inJavaSpelling(token));
      case DOUBLE:
        return Double.valueOf(inJavaSpelling(token));
      case BOOLEAN:
        return token.equals("1");
      case DATE:
        return OracleYears.toIso(LocalDateTime.parse(token, SECONDS));
      case TIMESTAMP:
        return OracleYears.toIso(LocalDateTime.parse(token, NANOS));
      case ZONED:
        return OffsetDateTime.parse(token, NANOS);
      case INSTANT:
        return LocalDateTime.parse(token, NANOS).atOffset(ZoneOffset.UTC);
      default:
        return requireNonNull(Interval.parse(token));
    }
  }

  private static String inJavaSpelling(String number) {
    return number.toUpperCase(Locale.ROOT).replace("NAN", "NaN").replace("INF", "Infinity");
  }
}
