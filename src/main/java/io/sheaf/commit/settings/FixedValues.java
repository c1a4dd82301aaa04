package io.sheaf.commit.settings;

import io.sheaf.database.Database;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.ValueParser;
import io.sheaf.database.type.ValueSettings;
import io.sheaf.operation.Field;
import io.sheaf.operation.Rejection;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The values of those lines that are the same for a whole call. An expression may have effects, so
 * only a run works it out; to import and check, its value is NULL.
 */
public final class FixedValues {
  private static final Pattern SELECT = Pattern.compile("(?i)\\s*(SELECT|WITH)\\b");

  private final Field<?> field;
  private final Database database;
  private final ValueParser parser;
  private final Set<String> queries = new LinkedHashSet<>();
  private final Map<String, Answer> answers = new HashMap<>();
  private boolean isWorkedOut;

  /** An expression's value, unless that is NULL. */
  private static final class Answer {
    final ColumnType type;
    final Object value;

    Answer(ColumnType type, Object value) {
      this.type = type;
      this.value = value;
    }
  }

  /** The lines are those whose values will be asked for. */
  public FixedValues(
      Field<?> field, List<ValueLine> lines, Database database, ValueSettings values) {
    this.field = field;
    this.database = database;
    parser = database.parser(values);
    for (ValueLine line : lines) {
      if (line.source == ValueLine.Source.SQL || line.source == ValueLine.Source.BUILTIN) {
        queries.add(queryOf(line));
      }
    }
  }

  /** A builtin or an expression as the database spells it. */
  public String sqlOf(ValueLine line) {
    return line.source == ValueLine.Source.BUILTIN
        ? database.dialect().sql(Dialect.Builtin.valueOf(line.argument.toUpperCase(Locale.ROOT)))
        : line.argument;
  }

  private String queryOf(ValueLine line) {
    if (SELECT.matcher(line.argument).lookingAt()) {
      // As a value, a query that finds no row would pass for NULL.
      return "SELECT * FROM (" + line.argument + ") q";
    }
    // PostgreSQL gives the user's name in a type of its own.
    boolean isUser = line.argument.equalsIgnoreCase(Dialect.Builtin.USER.name());
    String value = isUser ? "CAST(" + sqlOf(line) + " AS VARCHAR(128))" : sqlOf(line);
    return "SELECT (" + value + ") AS V FROM " + database.dialect().oneRow();
  }

  /** What {@link #workOut} sends. */
  public Set<String> statements() {
    return queries;
  }

  /** Asks the database for each expression. Stops the call if one fails. */
  public FixedValues workOut() throws SQLException {
    for (String query : queries) {
      try {
        ask(query);
      } catch (SQLException e) {
        throw stop(query + " failed: " + database.explain(e));
      }
    }
    if (!queries.isEmpty()) {
      // What an expression has changed must not be committed with some document.
      database.rollback();
    }
    isWorkedOut = true;
    return this;
  }

  private void ask(String query) throws SQLException {
    try (ResultSet row = database.prepare(query).executeQuery()) {
      ColumnType type = database.dialect().columns(row.getMetaData()).get(0).type();
      if (!type.canBeKey()) {
        throw stop(
            query
                + " gives a value of type "
                + type.name()
                + ". Cast it to a text, a number or a date.");
      }
      if (!row.next()) {
        throw stop(query + " finds no row. Check its condition.");
      }
      Object value = database.binder().read(row, 1, type);
      if (row.getMetaData().getColumnCount() > 1 || row.next()) {
        throw stop(query + " gives several rows or several columns. Make it give one value.");
      }
      if (value != null) {
        answers.put(query, new Answer(type, value));
      }
    }
  }

  private RuntimeException stop(String reason) {
    return Settings.stop(field, new SettingException(reason));
  }

  /** Whether {@link #of} gives the line's true value. */
  public boolean knows(ValueLine line) {
    return line.source.isFixed() && (line.source != ValueLine.Source.SQL || isWorkedOut);
  }

  /** A line's value in the type of a place. Throws SettingException if it does not fit there. */
  public @Nullable Object of(ValueLine line, ColumnType type, String place) {
    if (line.source == ValueLine.Source.CONSTANT) {
      return parse(line.argument, type, place);
    }
    Answer answer = line.source == ValueLine.Source.NULL ? null : answers.get(queryOf(line));
    if (answer == null) {
      return null;
    }
    if (answer.value instanceof BigDecimal && type.isNumber()) {
      // As a constant, a fraction is refused where only whole numbers fit.
      return parse(((BigDecimal) answer.value).toPlainString(), type, place);
    }
    try {
      return parser.convert(answer.value, answer.type, type);
    } catch (Rejection e) {
      throw unfit(place, e);
    }
  }

  /** Likewise a constant's. */
  public @Nullable Object parse(String text, ColumnType type, String place) {
    try {
      return parser.parseSetting(type, text);
    } catch (Rejection e) {
      throw unfit(place, e);
    }
  }

  private SettingException unfit(String place, Rejection cause) {
    return new SettingException(
        "the value for " + place + " in " + field.label() + " does not fit: " + cause.getMessage(),
        cause);
  }
}
