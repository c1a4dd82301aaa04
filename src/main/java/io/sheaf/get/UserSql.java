package io.sheaf.get;

import static java.util.Objects.requireNonNull;

import io.sheaf.database.catalog.Catalog;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.sql.SqlText;
import io.sheaf.database.sql.SqlTokens;
import io.sheaf.database.type.ColumnType;
import io.sheaf.name.DocumentProperty;
import io.sheaf.operation.SettingException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A user's query or condition, with {@code :NAME} and {@code PROPERTY(name)} parameters. */
final class UserSql {
  private final String text;
  private final SqlTokens tokens;
  private final List<Integer> uses = new ArrayList<>();

  /**
   * @throws SettingException if a parameter has no name, or a property stands for a list
   */
  UserSql(String text) {
    this.text = text;
    tokens = new SqlTokens(text);
    SqlText.refusePropertyAsList(SqlText.code(text));
    for (int i = 0; i < tokens.size(); i++) {
      if (tokens.isParameter(i)) {
        if (!tokens.text(i).matches(":\\D.*") && DocumentProperty.nameIn(tokens.text(i)) == null) {
          throw new SettingException(
              "parameters are bound by name, not by position. Name each after its field, as in ID ="
                  + " :ID.");
        }
        uses.add(i);
      } else if (tokens.is(i, "{") && tokens.is(i + 1, "_keyList")) {
        throw new SettingException(
            "{_keyList} belongs to Look Up. Write IN (:IDS), which an array fills.");
      }
    }
  }

  boolean hasWord(String word) {
    return IntStream.range(0, tokens.size()).anyMatch(i -> tokens.is(i, word));
  }

  /** The SQL once each use of a parameter has its type. */
  final class Typed {
    private final Parameters parameters;
    private final Map<Integer, ColumnType> typeOfUse = new HashMap<>();

    private Typed(Parameters parameters) {
      this.parameters = parameters;
    }

    /** The text with NULL for each parameter, for the database to check. */
    String withNulls() {
      StringBuilder sql = new StringBuilder();
      int from = 0;
      for (int use : uses) {
        String value = ParameterTypes.castIfDate("NULL", requireNonNull(typeOfUse.get(use)));
        sql.append(text, from, tokens.start(use)).append(' ').append(value).append(' ');
        from = tokens.end(use);
      }
      return sql.append(text, from, text.length()).toString();
    }

    /** The SQL that a request completes. */
    SqlPart compile() {
      return part(0, tokens.size(), parameters, typeOfUse);
    }
  }

  /**
   * Adds its parameters to the request's fields, and finds their types.
   *
   * @param tables those that its names may mean besides the ones that it reads itself
   * @param result the rows that the statement gives; null while they are not known
   */
  Typed type(Parameters parameters, NamedTables tables, @Nullable Table result, Catalog catalog)
      throws SQLException {
    Typed typed = new Typed(parameters);
    if (uses.isEmpty()) {
      return typed;
    }
    tables.addAll(tokens, catalog);
    ParameterTypes types = new ParameterTypes(tokens, tables, result);
    for (int use : uses) {
      Parameters.Parameter parameter = parameterAt(use, parameters);
      ColumnType type = types.ofUse(use);
      if (type != null) {
        typed.typeOfUse.put(use, type);
        parameter.noteType(type);
      }
      parameter.fillsList |= isList(use);
      parameter.needsSingleValue |= !isList(use) && !isNullTest(use);
    }
    for (int use : uses) {
      Parameters.Parameter parameter = parameterAt(use, parameters);
      parameter.noteType(types.ofName(parameter.name));
      typed.typeOfUse.putIfAbsent(use, parameter.type);
    }
    return typed;
  }

  /**
   * The tokens from the first up to the end. It goes backwards, since a list takes in its left
   * side.
   */
  private SqlPart part(int first, int end, Parameters parameters, Map<Integer, ColumnType> types) {
    List<SqlPart> parts = new ArrayList<>();
    int textEnd = end == tokens.size() ? text.length() : tokens.start(end);
    for (int i = end - 1; i >= first; i--) {
      if (!tokens.isParameter(i)) {
        continue;
      }
      Parameters.Parameter parameter = parameterAt(i, parameters);
      ColumnType type = requireNonNull(types.get(i));
      parts.add(SqlPart.text(text.substring(tokens.end(isList(i) ? i + 1 : i), textEnd)));
      if (isList(i)) {
        boolean negated = tokens.is(i - 3, "NOT");
        int operator = negated ? i - 3 : i - 2;
        i = Math.max(first, tokens.startOfOperand(operator));
        SqlPart left = part(i, operator, parameters, types);
        parts.add(sql -> sql.addList(left, negated, parameter, type));
      } else if (isNullTest(i)) {
        parts.add(sql -> sql.addPresence(parameter));
      } else {
        boolean inExpression = tokens.is(i - 1, "(") || tokens.is(i + 1, "+", "-");
        parts.add(sql -> sql.addValue(parameter, type, inExpression));
      }
      textEnd = tokens.start(i);
    }
    parts.add(SqlPart.text(text.substring(tokens.start(first), textEnd)));
    Collections.reverse(parts);
    return SqlPart.of(parts);
  }

  private boolean isList(int use) {
    return tokens.is(use - 2, "IN") && tokens.is(use - 1, "(") && tokens.is(use + 1, ")");
  }

  private boolean isNullTest(int use) {
    return tokens.is(use + 1, "IS")
        && tokens.is(tokens.is(use + 2, "NOT") ? use + 3 : use + 2, "NULL")
        && tokens.startOfOperand(use + 1) == use;
  }

  private Parameters.Parameter parameterAt(int use, Parameters parameters) {
    String property = DocumentProperty.nameIn(tokens.text(use));
    return property == null
        ? parameters.named(tokens.text(use).substring(1))
        : parameters.property(property);
  }
}
