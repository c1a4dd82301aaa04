package io.sheaf.write.mapping;

import io.sheaf.database.catalog.Catalog;
import io.sheaf.database.catalog.Constraints;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.catalog.Trigger;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a table's triggers do beyond the row that fires them. */
public final class TriggerEffects {
  public static final TriggerEffects NONE = new TriggerEffects();

  private final Set<ObjectName> inserted = new HashSet<>();
  private final Set<ObjectName> referenced = new HashSet<>();
  private boolean anything;
  private boolean deferred;

  private TriggerEffects() {}

  public static TriggerEffects of(List<Trigger> triggers, Catalog catalog) throws SQLException {
    TriggerEffects effects = new TriggerEffects();
    for (Trigger trigger : triggers) {
      effects.anything |= trigger.mayDoAnything();
      for (String name : trigger.insertedTables()) {
        if (!effects.anything) {
          effects.addInsert(catalog.find(name, trigger.owner()), catalog);
        }
      }
    }
    return effects;
  }

  private void addInsert(@Nullable Table table, Catalog catalog) throws SQLException {
    if (table == null || table.isView()) {
      anything = true;
      return;
    }
    inserted.add(table.name());
    Constraints constraints = catalog.constraintsForInserts(table);
    deferred |= constraints.hasDeferred();
    constraints.foreignKeys().forEach(key -> referenced.add(key.parent()));
    anything |=
        constraints.triggers().stream()
            .anyMatch(next -> next.mayDoAnything() || !next.insertedTables().isEmpty());
  }

  /** Whether a table that they insert into has a constraint that only the commit checks. */
  boolean meetDeferredConstraint() {
    return deferred;
  }

  public boolean mayDoAnything() {
    return anything;
  }

  /** The tables that they insert into, such as audit tables. */
  public Set<ObjectName> insertedTables() {
    return inserted;
  }

  /** The tables that those rows refer to. */
  public Set<ObjectName> referencedTables() {
    return referenced;
  }
}
