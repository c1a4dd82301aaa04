package io.sheaf.database.type;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoField;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a column can hold, and when two of its values are the same. */
public final class ColumnType {
  /** The families of types, each with the Java class that carries its values. */
  public enum Kind {
    /** BigDecimal. */
    NUMBER(NumberCodec::new),
    /** BigDecimal, for the machine integers that H2 and PostgreSQL have. */
    INTEGER(NumberCodec::new),
    /** Float. */
    BINARY_FLOAT(FloatCodec::new),
    /** Double. */
    BINARY_DOUBLE(FloatCodec::new),
    /** String, padded with spaces. */
    CHAR(TextCodec::new),
    /** String, padded with spaces. */
    NCHAR(TextCodec::new),
    /** String. */
    VARCHAR(TextCodec::new),
    /** String. */
    NVARCHAR(TextCodec::new),
    /** String. */
    CLOB(TextCodec::new),
    /** String. */
    NCLOB(TextCodec::new),
    /** String, holding JSON text. */
    JSON(TextCodec::new),
    /** LocalDateTime, for dates without a time, which H2 and PostgreSQL have. */
    DAY(DateCodec::new),
    /** LocalDateTime, to the second. */
    DATE(DateCodec::new),
    /** LocalDateTime. */
    TIMESTAMP(DateCodec::new),
    /** OffsetDateTime. */
    TIMESTAMP_TZ(DateCodec::new),
    /** OffsetDateTime; the database keeps the instant but not the offset. */
    TIMESTAMP_LOCAL_TZ(DateCodec::new),
    /** byte[]. */
    RAW(BinaryCodec::new),
    /** byte[]. */
    BLOB(BinaryCodec::new),
    /** Boolean. */
    BOOLEAN(BooleanCodec::new),
    /** String, holding XML text. */
    XML(TextCodec::new),
    /** String, for Oracle's LONG. */
    LONG(TextCodec::new),
    /** byte[], for Oracle's LONG RAW. */
    LONG_RAW(BinaryCodec::new),
    /** Interval, of years and months. */
    INTERVAL_YM(IntervalCodec::new),
    /** Interval, of days and less. */
    INTERVAL_DS(IntervalCodec::new),
    /** Interval, of any units, which PostgreSQL has. */
    INTERVAL(IntervalCodec::new),
    /** Map from attributes' names to their values. One that a document leaves out is not in it. */
    OBJECT(ObjectCodec::new),
    /** List of the elements' values. */
    COLLECTION(CollectionCodec::new),
    /** String or BigDecimal: a statement's parameter that is named like no column. */
    UNTYPED(UntypedCodec::new),
    /** No value is ever parsed for it. */
    UNSUPPORTED(UntypedCodec::new);

    @SuppressWarnings("ImmutableEnumChecker") // A constructor reference has no state.
    private final Function<ColumnType, Codec> codec;

    Kind(Function<ColumnType, Codec> codec) {
      this.codec = codec;
    }
  }

  /** The scale of a number that has as many decimals as it needs. */
  public static final int FLOATING = Integer.MIN_VALUE;

  public static final ColumnType UNTYPED = new ColumnType(Kind.UNTYPED, "parameter", 0, FLOATING);

  /** A number too small to store. It is written as zero, but as a key it must not match zero. */
  static final BigDecimal UNDERFLOW = new BigDecimal("0");

  private static final int NANOS_PER_SECOND = 1_000_000_000;

  private final Kind kind;
  private final String name;
  private final int size;
  private final int scale;
  private final Map<String, ColumnType> attributes;
  private final @Nullable ColumnType element;
  private final Codec codec;

  /**
   * @param size the most digits, characters or bytes; 0 if unlimited or unknown
   * @param scale the decimals of a number, or of a time's seconds
   */
  public ColumnType(Kind kind, String name, int size, int scale) {
    this(kind, name, size, scale, Collections.emptyMap(), null);
  }

  private ColumnType(
      Kind kind,
      String name,
      int size,
      int scale,
      Map<String, ColumnType> attributes,
      @Nullable ColumnType element) {
    this.attributes = attributes;
    this.element = element;
    this.kind = kind;
    this.name = name;
    this.size = size;
    this.scale = scale;
    this.codec = kind.codec.apply(this);
  }

  /** An object or record type. The map gives its attributes in their order. */
  public static ColumnType object(String name, Map<String, ColumnType> attributes) {
    return new ColumnType(
        Kind.OBJECT,
        name,
        0,
        FLOATING,
        Collections.unmodifiableMap(new LinkedHashMap<>(attributes)),
        null);
  }

  /**
   * An array, VARRAY or table type. The limit, its size, is the most elements; 0 for any number.
   */
  public static ColumnType collection(String name, ColumnType element, int limit) {
    return new ColumnType(Kind.COLLECTION, name, limit, FLOATING, Collections.emptyMap(), element);
  }

  /** An object's, in their order; none for any other type. */
  public Map<String, ColumnType> attributes() {
    return attributes;
  }

  /** The type of a collection's elements. */
  public ColumnType element() {
    return requireNonNull(element);
  }

  public Codec codec() {
    return codec;
  }

  public Kind kind() {
    return kind;
  }

  /** The database's name for the type. */
  public String name() {
    return name;
  }

  public int size() {
    return size;
  }

  public int scale() {
    return scale;
  }

  /** Whether values can be too large to bind in a MERGE, or to compare. */
  public boolean isLarge() {
    return isLongText() || isLongBinary() || isComposite();
  }

  /** Whether a text or bytes of any length are bound as they are, with no SQL to convert them. */
  public boolean isLob() {
    return kind == Kind.CLOB || kind == Kind.NCLOB || kind == Kind.LONG || isLongBinary();
  }

  public boolean isComposite() {
    return kind == Kind.OBJECT || kind == Kind.COLLECTION;
  }

  public boolean isInterval() {
    return kind == Kind.INTERVAL_YM || kind == Kind.INTERVAL_DS || kind == Kind.INTERVAL;
  }

  boolean isLongText() {
    return kind == Kind.CLOB
        || kind == Kind.NCLOB
        || kind == Kind.JSON
        || kind == Kind.XML
        || kind == Kind.LONG;
  }

  boolean isLongBinary() {
    return kind == Kind.BLOB || kind == Kind.LONG_RAW;
  }

  public boolean isNumber() {
    return kind == Kind.NUMBER
        || kind == Kind.INTEGER
        || kind == Kind.BINARY_FLOAT
        || kind == Kind.BINARY_DOUBLE;
  }

  public boolean isBinary() {
    return kind == Kind.RAW || isLongBinary();
  }

  public boolean isDate() {
    return kind == Kind.DAY || kind == Kind.DATE || kind == Kind.TIMESTAMP || hasZone();
  }

  public boolean hasZone() {
    return kind == Kind.TIMESTAMP_TZ || kind == Kind.TIMESTAMP_LOCAL_TZ;
  }

  /**
   * The type of a parameter that is named like a column of this one, in a user's statement. Some
   * values are left to the statement to convert, as in {@code XMLTYPE(:DOC)}.
   */
  public ColumnType asParameter() {
    return isComposite()
            || isInterval()
            || kind == Kind.XML
            || kind == Kind.LONG_RAW
            || kind == Kind.UNSUPPORTED
        ? UNTYPED
        : this;
  }

  public boolean canBeKey() {
    return !isLarge() && !isInterval() && kind != Kind.UNSUPPORTED;
  }

  /**
   * Cuts a time to this type's precision, since databases would round it, into the next day even.
   */
  public Object cut(Object value) {
    if (value instanceof LocalDateTime) {
      LocalDateTime time = (LocalDateTime) value;
      return kind == Kind.DAY
          ? time.toLocalDate().atStartOfDay()
          : time.withNano(cutNanos(time.get(ChronoField.NANO_OF_SECOND)));
    }
    if (value instanceof OffsetDateTime) {
      OffsetDateTime time = (OffsetDateTime) value;
      return time.withNano(cutNanos(time.get(ChronoField.NANO_OF_SECOND)));
    }
    return codec.cut(value);
  }

  /** Whether the column would store the value with nothing rounded, cut or refused. */
  public boolean holdsExactly(Object value) {
    if (value instanceof BigDecimal) {
      return holdsNumber((BigDecimal) value);
    }
    if (value instanceof String) {
      String text = (String) comparable(value);
      return size == 0 || text.codePointCount(0, text.length()) <= size;
    }
    if (value instanceof byte[]) {
      return size == 0 || ((byte[]) value).length <= size;
    }
    return cut(value).equals(value);
  }

  /** A form of the value whose {@code equals} agrees with the database's. */
  public Object comparable(Object value) {
    if (value instanceof BigDecimal) {
      return ((BigDecimal) value).stripTrailingZeros();
    }
    if (value instanceof OffsetDateTime) {
      return ((OffsetDateTime) value).toInstant();
    }
    if (value instanceof byte[]) {
      return ByteBuffer.wrap((byte[]) value);
    }
    if (value instanceof Number) {
      // Adding zero makes -0.0 equal to 0.0.
      return ((Number) value).doubleValue() + 0.0;
    }
    return kind == Kind.CHAR || kind == Kind.NCHAR ? withoutPadding((String) value) : value;
  }

  @SuppressWarnings("ReferenceEquality") // UNDERFLOW equals any zero, and differs by identity.
  private boolean holdsNumber(BigDecimal value) {
    if (value.signum() == 0) {
      return value != UNDERFLOW;
    }
    if (scale == FLOATING) {
      return size == 0
          || value.precision() <= size
          || value.stripTrailingZeros().precision() <= size;
    }
    boolean decimalsFit = value.scale() <= scale || value.stripTrailingZeros().scale() <= scale;
    return decimalsFit
        && (size == 0 || value.precision() - value.scale() <= size - scale)
        && (kind != Kind.INTEGER || value.toBigInteger().bitLength() < Long.SIZE);
  }

  int cutNanos(int nanos) {
    if (nanos == 0) {
      return 0;
    }
    int unit = NANOS_PER_SECOND;
    for (int digit = 0; kind != Kind.DATE && digit < scale && unit > 1; digit++) {
      unit /= 10;
    }
    return nanos - nanos % unit;
  }

  private static String withoutPadding(String text) {
    int end = text.length();
    while (end > 0 && text.charAt(end - 1) == ' ') {
      end--;
    }
    return text.substring(0, end);
  }
}
