package io.sheaf.write.plan;

import io.sheaf.check.Description;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.ForeignKey;
import io.sheaf.database.catalog.Trigger;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.plan.Command.Kind;
import io.sheaf.write.settings.WriteKind;
import io.sheaf.write.settings.WriteSettings;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;

/** Tells a check about the tables of a write, and what in them keeps it from batching. */
public final class TableFacts {
  private final WriteSettings settings;
  private final Collection<TargetTable> written;
  private final Description description;

  private TableFacts(
      WriteSettings settings, Collection<TargetTable> written, Description description) {
    this.settings = settings;
    this.written = written;
    this.description = description;
  }

  public static void describe(
      Collection<TargetTable> written, WriteSettings settings, Description description) {
    TableFacts facts = new TableFacts(settings, written, description);
    for (TargetTable target : written) {
      description.writtenTable(
          target.table, target.match, target.generated, target.rules.constraints.triggers());
      facts.addReturnedKeys(target);
      facts.addSearches(target);
      facts.addOrderKeepers(target);
      facts.addBatchSplitters(target);
    }
  }

  /** An insert reads what the database has made up, which takes the right to select. */
  private void addReturnedKeys(TargetTable target) {
    boolean isWanted =
        target.relation == null
            || written.stream()
                .anyMatch(
                    other -> other.relation != null && other.relation.parent.equals(target.table));
    boolean isMadeUp =
        target.generated.stream().anyMatch(column -> target.columnValueOf(column) == null);
    if (settings.kind != WriteKind.DELETE && isWanted && isMadeUp) {
      description.needsGrantsOf("SELECT * FROM " + target.table.name().sql());
    }
  }

  private void addSearches(TargetTable target) {
    if (target.relation == null ? settings.findsRows() : settings.findsChildren()) {
      description.search(target.table, target.match);
    }
    if (target.relation != null) {
      description.child(target.relation);
      if (settings.deletesRows()) {
        description.search(target.table, target.link);
      }
    }
  }

  private void addOrderKeepers(TargetTable target) {
    String inOrder = ", so rows keep their input order, and only consecutive ones share a batch.";
    List<Trigger> unclear = new ArrayList<>(target.rules.constraints.triggers());
    if (unclear.stream().anyMatch(Trigger::mayDoAnything)) {
      unclear.removeIf(trigger -> !trigger.mayDoAnything());
    }
    if (target.table.isView()) {
      description.slows(target.table + " is a view" + inOrder);
    } else if (target.rules.triggerEffects.mayDoAnything()) {
      description.slows(
          "Sheaf cannot tell what the triggers of "
              + target.table
              + " do ("
              + Description.names(unclear)
              + ")"
              + inOrder);
    } else if (!target.rules.triggerEffects.insertedTables().isEmpty()) {
      description.slows(
          "The triggers of "
              + target.table
              + " insert into other tables, so its rows keep their order.");
    }
    for (ForeignKey key : target.rules.constraints.foreignKeys()) {
      if ((target.relation == null || !target.relation.is(key))
          && written.stream().anyMatch(other -> other.table.name().equals(key.parent()))) {
        description.slows(
            target.table
                + " refers to "
                + key.parent().name()
                + " by "
                + Description.names(key.childColumns())
                + ", so the rows concerned keep their order.");
      }
    }
  }

  private void addBatchSplitters(TargetTable target) {
    if (settings.kind == WriteKind.DELETE) {
      return;
    }
    Kind kind =
        target.relation == null
            ? ActionPlanner.rootKind(settings)
            : ActionPlanner.childKind(settings);
    BitSet optional = OptionalColumns.of(target, kind);
    List<Column> splitting = new ArrayList<>(target.fields(settings.kind));
    splitting.removeIf(column -> optional.get(column.index()));
    splitting.removeAll(target.match);
    splitting.removeAll(target.generated);
    if (!splitting.isEmpty()) {
      description.slows(
          "Rows of "
              + target.table
              + " share a batch only if they agree in which of these fields they have: "
              + Description.names(splitting)
              + ".");
    }
  }
}
