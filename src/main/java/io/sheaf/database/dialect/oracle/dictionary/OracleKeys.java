package io.sheaf.database.dialect.oracle.dictionary;

import static io.sheaf.database.dialect.oracle.dictionary.OracleCatalogQueries.OF_TABLE;
import static java.util.Objects.requireNonNull;

import io.sheaf.database.catalog.Dictionary;
import io.sheaf.database.catalog.ForeignKey;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Reads the keys of Oracle's tables. Every view in a query is narrowed by constants of its own, and
 * ALL_CONSTRAINTS is never joined to itself, which takes half a minute on an ERP system.
 */
final class OracleKeys {
  private static final String CONSTRAINT =
      "SELECT c.OWNER, c.CONSTRAINT_NAME, c.R_OWNER, c.R_CONSTRAINT_NAME, c.TABLE_NAME,"
          + " c.CONSTRAINT_TYPE, c.STATUS, c.DEFERRED, c.DELETE_RULE";

  /** Oracle's limit on a list. */
  private static final int MOST_NAMES = 1000;

  /** Stands for a column that an editioning view hides, and whose values are so unknown. */
  private static final String HIDDEN = "(hidden)";

  /** A row of ALL_CONSTRAINTS, and the constraint's columns if they were read with it. */
  private static final class Constraint {
    final ObjectName name;
    final ObjectName referenced;
    final ObjectName table;
    final String type;
    final boolean enabled;
    final Set<ForeignKey.Trait> traits = EnumSet.noneOf(ForeignKey.Trait.class);
    final List<String> columns = new ArrayList<>();

    Constraint(ResultSet row) throws SQLException {
      name = Dictionary.name(row, 1);
      referenced = Dictionary.name(row, 3);
      table = new ObjectName(name.schema(), row.getString(5));
      type = row.getString(6);
      enabled = "ENABLED".equals(row.getString(7));
      if ("DEFERRED".equals(row.getString(8))) {
        traits.add(ForeignKey.Trait.DEFERRED);
      }
      if (!"NO ACTION".equals(row.getString(9))) {
        traits.add(ForeignKey.Trait.CASCADES);
      }
    }

    boolean isKey() {
      return type.equals("P") || type.equals("U");
    }
  }

  /** The rows of ALL_CONS_COLUMNS for one constraint. */
  private static final class KeyColumns {
    final ObjectName table;
    final List<String> names = new ArrayList<>();

    KeyColumns(ObjectName table) {
      this.table = table;
    }
  }

  private final Dictionary dictionary;

  OracleKeys(Dictionary dictionary) {
    this.dictionary = dictionary;
  }

  /** A table's keys, foreign keys and deferred checks. */
  private List<Constraint> declared(ObjectName table) throws SQLException {
    return dictionary.remember(
        "declared constraints",
        table,
        () -> {
          Map<ObjectName, Constraint> constraints = new LinkedHashMap<>();
          dictionary.query(
              CONSTRAINT
                  + ", cc.COLUMN_NAME FROM ALL_CONSTRAINTS c LEFT JOIN ALL_CONS_COLUMNS cc ON"
                  + " cc.OWNER = ? AND cc.TABLE_NAME = ? AND cc.CONSTRAINT_NAME = c.CONSTRAINT_NAME"
                  + " WHERE c.OWNER = ? AND c.TABLE_NAME = ? AND (c.CONSTRAINT_TYPE IN ('P', 'U',"
                  + " 'R') OR c.DEFERRED = 'DEFERRED') ORDER BY c.CONSTRAINT_NAME, cc.POSITION",
              row -> {
                Constraint constraint = new Constraint(row);
                constraints
                    .computeIfAbsent(constraint.name, unused -> constraint)
                    .columns
                    .add(Dictionary.text(row, 10));
              },
              Dictionary.parameters(Arrays.asList(table, table)));
          return new ArrayList<>(constraints.values());
        });
  }

  /** Enforced or not. */
  List<String> primaryKey(Table table) throws SQLException {
    for (Constraint constraint : declared(table.name())) {
      List<String> columns = shown(table, constraint.columns);
      if (constraint.type.equals("P") && !columns.contains(HIDDEN)) {
        return columns;
      }
    }
    return Collections.emptyList();
  }

  /**
   * A constraint can rest on an index that is not unique, and a unique index needs no constraint.
   */
  Set<List<String>> uniqueKeys(Table table) throws SQLException {
    ObjectName name = table.name();
    Set<List<String>> keys = new LinkedHashSet<>();
    for (Constraint constraint : declared(name)) {
      if (constraint.isKey() && constraint.enabled) {
        keys.add(shown(table, constraint.columns));
      }
    }
    dictionary.watch(name, OracleProbes.UNIQUE_INDEXES);
    Map<ObjectName, List<String>> indexes = new LinkedHashMap<>();
    dictionary.query(
        "SELECT i.OWNER, i.INDEX_NAME, ic.COLUMN_NAME FROM ALL_INDEXES i JOIN ALL_IND_COLUMNS ic ON"
            + " ic.INDEX_OWNER = i.OWNER AND ic.INDEX_NAME = i.INDEX_NAME WHERE i.UNIQUENESS ="
            + " 'UNIQUE' AND i.TABLE_OWNER = ? AND i.TABLE_NAME = ? AND ic.TABLE_OWNER = ? AND"
            + " ic.TABLE_NAME = ? ORDER BY ic.COLUMN_POSITION",
        row ->
            indexes
                .computeIfAbsent(Dictionary.name(row, 1), unused -> new ArrayList<>())
                .add(row.getString(3)),
        Dictionary.parameters(Arrays.asList(name, name)));
    indexes.values().forEach(columns -> keys.add(shown(table, columns)));
    return keys;
  }

  List<String> requiredColumns(Table table) throws SQLException {
    List<String> columns =
        shown(
            table,
            dictionary.texts(
                "SELECT COLUMN_NAME FROM ALL_TAB_COLS"
                    + OF_TABLE
                    + " AND NULLABLE = 'N' AND VIRTUAL_COLUMN = 'NO'",
                table.name().schema(),
                table.name().name()));
    columns.removeIf(HIDDEN::equals);
    return columns;
  }

  boolean hasDeferred(ObjectName table) throws SQLException {
    return declared(table).stream()
        .anyMatch(each -> each.enabled && each.traits.contains(ForeignKey.Trait.DEFERRED));
  }

  List<ForeignKey> foreignKeysFrom(Table child) throws SQLException {
    List<Constraint> own = new ArrayList<>(declared(child.name()));
    own.removeIf(each -> !each.type.equals("R") || shown(child, each.columns).contains(HIDDEN));
    Map<ObjectName, KeyColumns> parents = columnsOf(own, each -> each.referenced);
    List<ForeignKey> keys = new ArrayList<>();
    for (Constraint key : own) {
      // The user may have no grant on the parent.
      KeyColumns parent = parents.get(key.referenced);
      if (parent != null) {
        keys.add(new ForeignKey(key.table, key.columns, parent.table, parent.names, key.traits));
      }
    }
    return keys;
  }

  List<ForeignKey> foreignKeysTo(ObjectName parent) throws SQLException {
    Map<ObjectName, List<String>> parentKeys = new LinkedHashMap<>();
    declared(parent).stream()
        .filter(Constraint::isKey)
        .forEach(key -> parentKeys.put(key.name, key.columns));
    List<ForeignKey> keys = new ArrayList<>();
    if (parentKeys.isEmpty()) {
      return keys;
    }
    dictionary.watch(parentKeys.keySet(), OracleProbes.REFERRING_KEYS);
    List<Constraint> referring =
        dictionary.list(
            CONSTRAINT
                + " FROM ALL_CONSTRAINTS c WHERE c.CONSTRAINT_TYPE = 'R' AND (c.R_OWNER,"
                + " c.R_CONSTRAINT_NAME) IN ("
                + Dictionary.pairs(parentKeys.size())
                + ") ORDER BY c.OWNER, c.CONSTRAINT_NAME",
            Constraint::new,
            Dictionary.parameters(parentKeys.keySet()));
    Map<ObjectName, KeyColumns> children = columnsOf(referring, each -> each.name);
    for (Constraint key : referring) {
      KeyColumns child = children.get(key.name);
      if (child != null) {
        keys.add(
            new ForeignKey(
                key.table,
                child.names,
                parent.direct(),
                requireNonNull(parentKeys.get(key.referenced)),
                key.traits));
      }
    }
    return keys;
  }

  private Map<ObjectName, KeyColumns> columnsOf(
      List<Constraint> constraints, Function<Constraint, ObjectName> nameOf) throws SQLException {
    List<ObjectName> names =
        constraints.stream().map(nameOf).distinct().collect(Collectors.toList());
    Map<ObjectName, KeyColumns> columns = new HashMap<>();
    for (int from = 0; from < names.size(); from += MOST_NAMES) {
      List<ObjectName> some = names.subList(from, Math.min(names.size(), from + MOST_NAMES));
      dictionary.query(
          "SELECT OWNER, CONSTRAINT_NAME, TABLE_NAME, COLUMN_NAME FROM ALL_CONS_COLUMNS WHERE"
              + " (OWNER, CONSTRAINT_NAME) IN ("
              + Dictionary.pairs(some.size())
              + ") ORDER BY POSITION",
          row -> {
            ObjectName name = Dictionary.name(row, 1);
            KeyColumns first = new KeyColumns(new ObjectName(name.schema(), row.getString(3)));
            columns.computeIfAbsent(name, unused -> first).names.add(row.getString(4));
          },
          Dictionary.parameters(some));
    }
    return columns;
  }

  private static List<String> shown(Table table, List<String> columns) {
    return columns.stream()
        .map(column -> Objects.toString(table.shownName(column), HIDDEN))
        .collect(Collectors.toCollection(ArrayList::new));
  }
}
