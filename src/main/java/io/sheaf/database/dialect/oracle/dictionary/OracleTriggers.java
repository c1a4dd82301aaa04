package io.sheaf.database.dialect.oracle.dictionary;

import io.sheaf.database.catalog.CatalogQueries;
import io.sheaf.database.catalog.Dictionary;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.catalog.Trigger;
import java.sql.SQLException;
import java.util.List;

/** Reads the triggers of Oracle's tables. */
final class OracleTriggers {
  private final CatalogQueries queries;
  private final Dictionary dictionary;

  OracleTriggers(CatalogQueries queries) {
    this.queries = queries;
    this.dictionary = queries.dictionary;
  }

  List<Trigger> of(Table table) throws SQLException {
    List<Trigger> triggers = triggersOn(table.name());
    ObjectName view = table.editioningView();
    if (view != null) {
      if (table.columns().stream()
          .anyMatch(column -> !column.name().equals(table.shownName(column.name())))) {
        // The table's triggers know the columns by other names.
        triggers.replaceAll(trigger -> Trigger.UNKNOWN);
      }
      triggers.addAll(triggersOn(view));
    }
    return triggers;
  }

  private List<Trigger> triggersOn(ObjectName name) throws SQLException {
    dictionary.watch(name, OracleProbes.TRIGGERS);
    List<Trigger> triggers =
        dictionary.list(
            "SELECT TRIGGER_NAME, OWNER, DESCRIPTION, TRIGGER_BODY FROM ALL_TRIGGERS WHERE"
                + " TABLE_OWNER = ? AND TABLE_NAME = ? AND STATUS = 'ENABLED'",
            CatalogQueries::trigger,
            name.schema(),
            name.name());
    if (!name.schema().equals(queries.login().user()) && !seesTriggersOn(name)) {
      triggers.add(Trigger.UNKNOWN);
    }
    return triggers;
  }

  /** A privilege such as INSERT ANY TABLE lets a user write to a table and not see its triggers. */
  private boolean seesTriggersOn(ObjectName name) throws SQLException {
    return !dictionary
        .texts(
            "SELECT TABLE_NAME FROM ALL_TAB_PRIVS WHERE TABLE_SCHEMA = ? AND TABLE_NAME = ? AND"
                + " GRANTOR <> USER UNION SELECT PRIVILEGE FROM SESSION_PRIVS WHERE PRIVILEGE ="
                + " 'CREATE ANY TRIGGER'",
            name.schema(),
            name.name())
        .isEmpty();
  }
}
