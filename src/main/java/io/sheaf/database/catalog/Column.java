package io.sheaf.database.catalog;

import io.sheaf.database.type.ColumnType;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A column of a table, view or query. */
public final class Column {
  /** Where a column's value comes from when an insert leaves it out. */
  public enum Source {
    /** It is NULL. */
    NONE,
    /** A default that gives the same value to many rows. */
    DEFAULT,
    /** An identity, sequence or GUID default that a given value overrides. */
    GENERATED,
    /** An identity that refuses any given value. */
    ALWAYS_GENERATED,
    /** A virtual column. */
    COMPUTED;

    private static final Pattern GENERATOR =
        Pattern.compile("(?i)nextval|next value for|sys_guid|uuid");

    public static Source ofDefault(@Nullable String expression) {
      if (expression == null || expression.trim().equalsIgnoreCase("NULL")) {
        return NONE;
      }
      return GENERATOR.matcher(expression.replaceAll("'[^']*'", "")).find() ? GENERATED : DEFAULT;
    }
  }

  /** PostgreSQL shows a constant with its type behind it. */
  private static final Pattern CONSTANT =
      Pattern.compile("(?:'((?:[^'\\\\]|'')*+)'(?:::[a-z ]+)?|(-?\\d+(?:\\.\\d+)?))");

  private final int index;
  private final String name;
  private final ColumnType type;
  private final Source source;
  private final @Nullable Object constantDefault;

  public Column(int index, String name, ColumnType type, Source source) {
    this(index, name, type, source, null);
  }

  /** The default is SQL, as the catalog shows it. */
  public Column(
      int index, String name, ColumnType type, Source source, @Nullable String defaultSql) {
    this.constantDefault =
        source == Source.DEFAULT && defaultSql != null ? constant(defaultSql.trim(), type) : null;
    this.index = index;
    this.name = name;
    this.type = type;
    this.source = source;
  }

  /** The place among its table's columns, from 0. */
  public int index() {
    return index;
  }

  public String name() {
    return name;
  }

  public String sql() {
    return Names.quote(name);
  }

  public ColumnType type() {
    return type;
  }

  public Source source() {
    return source;
  }

  /** What an insert that leaves it out stores, if that is a plain number, text or boolean. */
  public @Nullable Object constantDefault() {
    return constantDefault;
  }

  /** A plain number, text or boolean in SQL as a value of the type; null for anything else. */
  public static @Nullable Object constant(String sql, ColumnType type) {
    if (type.kind() == ColumnType.Kind.BOOLEAN) {
      return sql.matches("(?i)true|false") ? Boolean.valueOf(sql) : null;
    }
    Matcher constant = CONSTANT.matcher(sql);
    if (!constant.matches()) {
      return null;
    }
    boolean quoted = constant.group(1) != null;
    String text = quoted ? constant.group(1).replace("''", "'") : sql;
    switch (type.kind()) {
      case NUMBER:
      case INTEGER:
        return text.matches("-?\\d+(\\.\\d+)?") ? new BigDecimal(text) : null;
      case CHAR:
      case NCHAR:
      case VARCHAR:
      case NVARCHAR:
        return quoted && !text.isEmpty() && !text.endsWith(" ") ? text : null;
      default:
        return null;
    }
  }

  public boolean isGenerated() {
    return source == Source.GENERATED || source == Source.ALWAYS_GENERATED;
  }

  public boolean isWritable() {
    return source != Source.ALWAYS_GENERATED && source != Source.COMPUTED;
  }

  @Override
  public String toString() {
    return name;
  }
}
