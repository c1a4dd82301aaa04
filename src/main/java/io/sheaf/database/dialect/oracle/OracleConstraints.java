package io.sheaf.database.dialect.oracle;

import static io.sheaf.database.dialect.oracle.OracleCatalogQueries.OF_TABLE;

import io.sheaf.database.catalog.CatalogQueries;
import io.sheaf.database.catalog.Constraints;
import io.sheaf.database.catalog.ForeignKey;
import io.sheaf.database.catalog.Login;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.catalog.Trigger;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads the keys and triggers of Oracle's tables. */
final class OracleConstraints {
  private static final String FOREIGN_KEYS =
      "SELECT c.OWNER, c.CONSTRAINT_NAME, c.TABLE_NAME, p.OWNER, p.TABLE_NAME, c.DELETE_RULE,"
          + " c.DEFERRED, cc.COLUMN_NAME, pc.COLUMN_NAME FROM ALL_CONSTRAINTS c JOIN"
          + " ALL_CONSTRAINTS p ON p.OWNER = c.R_OWNER AND p.CONSTRAINT_NAME = c.R_CONSTRAINT_NAME"
          + " JOIN ALL_CONS_COLUMNS cc ON cc.OWNER = c.OWNER AND cc.CONSTRAINT_NAME ="
          + " c.CONSTRAINT_NAME JOIN ALL_CONS_COLUMNS pc ON pc.OWNER = p.OWNER AND"
          + " pc.CONSTRAINT_NAME = p.CONSTRAINT_NAME AND pc.POSITION = cc.POSITION WHERE"
          + " c.CONSTRAINT_TYPE = 'R' AND ";
  private static final String IN_KEY_ORDER = " ORDER BY c.OWNER, c.CONSTRAINT_NAME, cc.POSITION";

  /** Stands for a column that an editioning view hides, and whose values are so unknown. */
  private static final String HIDDEN = "(hidden)";

  private final CatalogQueries queries;

  OracleConstraints(CatalogQueries queries) {
    this.queries = queries;
  }

  /** The enforced unique keys. The primary key, enforced or not, is added to the list. */
  Set<List<String>> uniqueKeys(ObjectName table, List<String> primaryKey) throws SQLException {
    Map<String, List<String>> unique = new LinkedHashMap<>();
    // A constraint can rest on an index that is not unique, and a unique index needs no constraint.
    queries.query(
        "SELECT c.CONSTRAINT_NAME, c.CONSTRAINT_TYPE, c.STATUS, cc.COLUMN_NAME FROM ALL_CONSTRAINTS"
            + " c JOIN ALL_CONS_COLUMNS cc ON cc.OWNER = c.OWNER AND cc.CONSTRAINT_NAME ="
            + " c.CONSTRAINT_NAME WHERE c.CONSTRAINT_TYPE IN ('P', 'U') AND c.OWNER = ? AND"
            + " c.TABLE_NAME = ?"
            + IN_KEY_ORDER,
        row -> {
          if ("P".equals(row.getString(2))) {
            primaryKey.add(row.getString(4));
          }
          if ("ENABLED".equals(row.getString(3))) {
            unique
                .computeIfAbsent(row.getString(1), unused -> new ArrayList<>())
                .add(row.getString(4));
          }
        },
        table.schema(),
        table.name());
    queries.query(
        "SELECT i.OWNER, i.INDEX_NAME, ic.COLUMN_NAME FROM ALL_INDEXES i JOIN ALL_IND_COLUMNS ic ON"
            + " ic.INDEX_OWNER = i.OWNER AND ic.INDEX_NAME = i.INDEX_NAME WHERE i.UNIQUENESS ="
            + " 'UNIQUE' AND i.TABLE_OWNER = ? AND i.TABLE_NAME = ? ORDER BY ic.COLUMN_POSITION",
        row ->
            unique
                .computeIfAbsent(
                    row.getString(1) + "." + row.getString(2), unused -> new ArrayList<>())
                .add(row.getString(3)),
        table.schema(),
        table.name());
    return new LinkedHashSet<>(unique.values());
  }

  /** The keys come with the names that their columns have in the table. */
  Constraints of(Table table, List<String> key, Set<List<String>> unique, Login login)
      throws SQLException {
    ObjectName name = table.name();
    List<String> deferred =
        queries.texts(
            "SELECT CONSTRAINT_NAME FROM ALL_CONSTRAINTS"
                + OF_TABLE
                + " AND DEFERRED = 'DEFERRED' AND STATUS = 'ENABLED'",
            name.schema(),
            name.name());
    List<ForeignKey> foreignKeys = foreignKeys("c.OWNER = ? AND c.TABLE_NAME = ?", name);
    foreignKeys.removeIf(foreignKey -> shown(table, foreignKey.childColumns()).contains(HIDDEN));
    List<String> shownKey = shown(table, key);
    return new Constraints(
        table,
        shownKey.contains(HIDDEN) ? Collections.emptyList() : shownKey,
        unique.stream().map(columns -> shown(table, columns)).collect(Collectors.toList()),
        foreignKeys,
        triggers(table, login),
        !deferred.isEmpty());
  }

  private static List<String> shown(Table table, List<String> columns) {
    return columns.stream()
        .map(column -> Objects.toString(table.shownName(column), HIDDEN))
        .collect(Collectors.toList());
  }

  private List<Trigger> triggers(Table table, Login login) throws SQLException {
    List<Trigger> triggers = triggersOn(table.name(), login);
    ObjectName view = table.editioningView();
    if (view != null) {
      if (table.columns().stream()
          .anyMatch(column -> !column.name().equals(table.shownName(column.name())))) {
        // The table's triggers know the columns by other names.
        triggers.replaceAll(trigger -> Trigger.UNKNOWN);
      }
      triggers.addAll(triggersOn(view, login));
    }
    return triggers;
  }

  private List<Trigger> triggersOn(ObjectName name, Login login) throws SQLException {
    List<Trigger> triggers = new ArrayList<>();
    queries.query(
        "SELECT OWNER, DESCRIPTION, TRIGGER_BODY FROM ALL_TRIGGERS WHERE TABLE_OWNER = ? AND"
            + " TABLE_NAME = ? AND STATUS = 'ENABLED'",
        row -> triggers.add(CatalogQueries.trigger(row)),
        name.schema(),
        name.name());
    if (!name.schema().equals(login.user()) && !seesTriggersOn(name)) {
      triggers.add(Trigger.UNKNOWN);
    }
    return triggers;
  }

  /** A privilege such as INSERT ANY TABLE lets a user write to a table and not see its triggers. */
  private boolean seesTriggersOn(ObjectName name) throws SQLException {
    return !queries
        .texts(
            "SELECT TABLE_NAME FROM ALL_TAB_PRIVS WHERE TABLE_SCHEMA = ? AND TABLE_NAME = ? AND"
                + " GRANTOR <> USER UNION SELECT PRIVILEGE FROM SESSION_PRIVS WHERE PRIVILEGE ="
                + " 'CREATE ANY TRIGGER'",
            name.schema(),
            name.name())
        .isEmpty();
  }

  List<ForeignKey> foreignKeysTo(ObjectName parent) throws SQLException {
    return foreignKeys("p.OWNER = ? AND p.TABLE_NAME = ?", parent);
  }

  private List<ForeignKey> foreignKeys(String condition, ObjectName table) throws SQLException {
    Map<ObjectName, ForeignKey> keys = new LinkedHashMap<>();
    queries.query(
        FOREIGN_KEYS + condition + IN_KEY_ORDER,
        row -> {
          String owner = row.getString(1);
          ObjectName constraint = new ObjectName(owner, row.getString(2));
          ForeignKey key =
              new ForeignKey(
                  new ObjectName(owner, row.getString(3)),
                  new ObjectName(row.getString(4), row.getString(5)),
                  !"NO ACTION".equals(row.getString(6)),
                  "DEFERRED".equals(row.getString(7)));
          keys.computeIfAbsent(constraint, unused -> key)
              .addColumns(row.getString(8), row.getString(9));
        },
        table.schema(),
        table.name());
    return new ArrayList<>(keys.values());
  }
}
