package io.sheaf.get;

import io.sheaf.database.catalog.Catalog;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.sql.SqlTokens;
import io.sheaf.database.type.ColumnType;
import io.sheaf.name.FieldNames;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tables that a user's SQL reads, as far as they show without a parser. They give parameters
 * their types.
 */
final class NamedTables {
  private static final String[] AFTER_FROM =
      "SELECT WHERE GROUP HAVING ORDER CONNECT START UNION INTERSECT MINUS EXCEPT".split(" ");

  private final List<Table> tables = new ArrayList<>();

  /** By the upper case of a table's name or alias. */
  private final Map<String, List<Table>> byQualifier = new HashMap<>();

  void add(Table table, String... qualifiers) {
    tables.add(table);
    for (String qualifier : qualifiers) {
      byQualifier
          .computeIfAbsent(qualifier.toUpperCase(Locale.ROOT), unused -> new ArrayList<>())
          .add(table);
    }
  }

  /**
   * Adds those after FROM and JOIN. What the catalog lacks, such as a WITH clause's name, is passed
   * over.
   */
  void addAll(SqlTokens sql, Catalog catalog) throws SQLException {
    Deque<Boolean> outer = new ArrayDeque<>();
    boolean inFrom = false;
    for (int i = 0; i < sql.size(); i++) {
      if (sql.is(i, "(")) {
        outer.push(inFrom);
        inFrom = false;
      } else if (sql.is(i, ")")) {
        inFrom = outer.pop();
      } else if (sql.is(i, AFTER_FROM)) {
        inFrom = false;
      } else if (sql.is(i, "FROM", "JOIN") || (inFrom && sql.is(i, ","))) {
        inFrom = true;
        addAt(sql, i + 1, catalog);
      }
    }
  }

  private void addAt(SqlTokens sql, int index, Catalog catalog) throws SQLException {
    Table table =
        sql.isName(index) && !sql.is(index + 1, "(") ? catalog.find(sql.text(index)) : null;
    if (table != null) {
      int alias = sql.is(index + 1, "AS") ? index + 2 : index + 1;
      add(table, lastPart(sql.text(index)), lastPart(sql.text(sql.isName(alias) ? alias : index)));
    }
  }

  /** The type of the column that a name in the SQL means; null if that is not certain. */
  @Nullable ColumnType typeOf(String name) {
    List<String> parts = Names.parts(name);
    String qualifier = parts.size() > 1 ? parts.get(parts.size() - 2).toUpperCase(Locale.ROOT) : "";
    String columnName = parts.get(parts.size() - 1);
    return agreedType(
        byQualifier.getOrDefault(qualifier, tables).stream()
            .map(table -> table.column(columnName)));
  }

  /** The type of the column that a parameter is named like; null if that is not certain. */
  @Nullable ColumnType typeOfNamesake(String parameter) {
    return agreedType(
        tables.stream()
            .flatMap(
                table -> FieldNames.matching(parameter, table.columns(), Column::name).stream()));
  }

  private static @Nullable ColumnType agreedType(Stream<@Nullable Column> columns) {
    List<ColumnType> types =
        columns.filter(Objects::nonNull).map(Column::type).collect(Collectors.toList());
    return types.isEmpty() || !types.stream().allMatch(type -> areAlike(type, types.get(0)))
        ? null
        : types.get(0);
  }

  private static boolean areAlike(ColumnType one, ColumnType other) {
    return one.kind() == other.kind()
        || (one.isNumber() && other.isNumber())
        || (one.isDate() && other.isDate());
  }

  private static String lastPart(String name) {
    List<String> parts = Names.parts(name);
    return parts.get(parts.size() - 1);
  }
}
