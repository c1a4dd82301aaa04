package io.sheaf.write.mapping;

import io.sheaf.database.catalog.Catalog;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Constraints;
import io.sheaf.database.catalog.ForeignKey;
import io.sheaf.database.catalog.Table;
import io.sheaf.write.settings.WriteKind;
import io.sheaf.write.settings.WriteSettings;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;

/** What the database enforces and sets off when a table is written. */
public final class TableRules {
  public final Constraints constraints;

  /** The foreign keys that point at the table; read only where rows or their keys can go away. */
  public final List<ForeignKey> referrers;

  public final TriggerEffects triggerEffects;

  public TableRules(
      Constraints constraints, List<ForeignKey> referrers, TriggerEffects triggerEffects) {
    this.constraints = constraints;
    this.referrers = referrers;
    this.triggerEffects = triggerEffects;
  }

  /** The rules of a table whose rows are found by this key. */
  public static TableRules read(
      Table table, List<Column> key, WriteSettings settings, Catalog catalog) throws SQLException {
    boolean needsUniqueKeys = settings.findsRows() || settings.commit.receipts.areKept();
    Constraints constraints =
        needsUniqueKeys ? catalog.constraints(table) : catalog.constraintsForInserts(table);
    boolean keysCanGo =
        settings.deletesRows()
            || (settings.kind != WriteKind.INSERT
                && !constraints.uniqueKeys().stream().allMatch(key::containsAll));
    return new TableRules(
        constraints,
        keysCanGo ? catalog.foreignKeysTo(table) : Collections.emptyList(),
        TriggerEffects.of(constraints.triggers(), catalog));
  }

  /** The rules of a table that has no key, constraint or trigger. */
  public static TableRules none(Table table) {
    return new TableRules(
        new Constraints(
            table,
            Collections.emptyList(),
            Collections.emptyList(),
            Collections.emptyList(),
            Collections.emptyList(),
            false),
        Collections.emptyList(),
        TriggerEffects.NONE);
  }

  /** Whether writing the table may meet a constraint that is checked only at the commit. */
  boolean mayMeetDeferred(Table table, Catalog catalog) throws SQLException {
    return constraints.hasDeferred()
        || referrers.stream().anyMatch(ForeignKey::isDeferred)
        || triggerEffects.meetDeferredConstraint()
        || (reachesUnseenTables(table) && catalog.mayReachDeferredConstraint(table.name()));
  }

  /**
   * Whether writing the table may run stored code. A deferred constraint must not be checked early
   * then, since the code could catch the error and go on without its row.
   */
  public boolean mayRunCode(Table table) {
    return !constraints.triggers().isEmpty() || reachesUnseenTables(table);
  }

  private boolean reachesUnseenTables(Table table) {
    return table.isView()
        || triggerEffects.mayDoAnything()
        || referrers.stream().anyMatch(ForeignKey::cascades);
  }
}
