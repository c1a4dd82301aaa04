package io.sheaf.write.plan;

import static java.util.Objects.requireNonNull;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Constraints;
import io.sheaf.database.catalog.ForeignKey;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.write.mapping.ColumnValue;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.mapping.TriggerEffects;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What a command can do to rows other than its own, and so which commands it may overtake.
 *
 * <p>A reordered run that fails is simply replayed in order. So a conflict is only needed where a
 * reordered run could succeed although the run in order would not, or would store something else.
 */
public final class SideEffects {
  static final SideEffects ANYTHING = new SideEffects(true);

  /** The tables that it reads or writes, also through its triggers. */
  private final Set<ObjectName> touched = new HashSet<>();

  /** The tables in which its triggers decide what rows there are. */
  private final Set<ObjectName> filledByTriggers = new HashSet<>();

  /** The tables in which it adds, removes or changes keys. */
  private final Set<ObjectName> changed = new HashSet<>();

  /** The tables at which it makes or ends references, other than to its own parent. */
  private final Set<ObjectName> referenced = new HashSet<>();

  /** The tables in which it can give up unique values. */
  private final Set<ObjectName> freed = new HashSet<>();

  /** Those of them in which it does so for one row, while that row's siblings are being written. */
  private final Set<ObjectName> freedAmongSiblings = new HashSet<>();

  /** The tables in which it takes unique values that are not known beforehand. */
  private final Set<ObjectName> claimedBlindly = new HashSet<>();

  /** The tables in which it takes values that are unique under one parent. */
  private final Set<ObjectName> claimedAmongSiblings = new HashSet<>();

  /** The unique keys whose values its rows give, so that a query can tell who holds them. */
  private final List<List<Column>> claims = new ArrayList<>();

  private boolean anything;

  SideEffects(boolean anything) {
    this.anything = anything;
  }

  /**
   * @param fields what the command's rows give
   * @param rowsAreDeleted whether any command of the call can delete rows
   */
  static SideEffects of(
      Command command,
      TargetTable root,
      FieldSets fields,
      Dialect dialect,
      boolean rowsAreDeleted) {

    SideEffects effects = new SideEffects(false);
    TargetTable target = command.target;
    effects.touched.add(target.table.name());
    if (command.kind.deletesChildren()) {
      root.familyOf(target).forEach(member -> effects.addDelete(root, member));
    } else if (command.kind == Command.Kind.DELETE) {
      effects.addDelete(root, target);
      effects.freedAmongSiblings.add(target.table.name());
    } else if (command.kind != Command.Kind.LOCK) {
      RowSql sql = new RowSql(dialect, target, fields);
      List<Column> none = Collections.emptyList();

      effects.addWrite(
          target,
          fields,
          command.inserts() ? sql.inserted() : none,
          command.kind.onlyInserts() ? none : sql.updated(),
          rowsAreDeleted);
      // A trigger that rewrites a key can make two keys mean one row, so its table keeps its order.
      if (command.kind != Command.Kind.INSERT
          && target.match.stream().anyMatch(target::triggerMaySet)) {
        effects.filledByTriggers.add(target.table.name());
      }
    }
    return effects;
  }

  private void addDelete(TargetTable root, TargetTable target) {
    addTriggersAndReferences(target, column -> true);
    changed.add(target.table.name());
    freed.add(target.table.name());
    for (ForeignKey key : target.rules.referrers) {
      anything |=
          key.cascades()
              && root.childrenOf(target).stream()
                  .noneMatch(child -> requireNonNull(child.relation).is(key));
    }
  }

  private void addWrite(
      TargetTable target,
      FieldSets fields,
      List<Column> inserted,
      List<Column> updated,
      boolean rowsAreDeleted) {
    Constraints constraints = target.rules.constraints;
    ObjectName table = target.table.name();
    boolean inserts = !inserted.isEmpty();
    Predicate<Column> isSet =
        column ->
            updated.contains(column)
                || inserted.contains(column)
                || isSetUnasked(target, column, inserts);
    addTriggersAndReferences(target, isSet);
    if (constraints.hasUniqueExpressions()) {
      claimedBlindly.add(table);
    }
    boolean frees = constraints.hasUniqueExpressions() && !updated.isEmpty();
    for (List<Column> unique : constraints.uniqueKeys()) {
      boolean rewritten = unique.stream().anyMatch(target::triggerMaySet);
      boolean isUpdated =
          !Collections.disjoint(unique, updated) || (rewritten && !updated.isEmpty());
      frees |= isUpdated;
      if (rewritten) {
        claimedBlindly.add(table);
      } else if (isUpdated
          || (inserts
              && unique.stream().anyMatch(isSet)
              && !isBeyondReach(target, fields, unique, rowsAreDeleted))) {
        addClaim(target, fields, unique);
      }
    }
    if (frees) {
      freed.add(table);
      freedAmongSiblings.add(table);
      changed.add(table);
    }
    if (inserts) {
      changed.add(table);
    }
  }

  private static boolean isSetUnasked(TargetTable target, Column column, boolean inserts) {
    return target.triggerMaySet(column)
        || column.source() == Column.Source.COMPUTED
        || (inserts && column.source() != Column.Source.NONE);
  }

  /** Whether no other row of the call can free the value that a new row takes in a unique key. */
  private static boolean isBeyondReach(
      TargetTable target, FieldSets fields, List<Column> unique, boolean rowsAreDeleted) {
    if (unique.stream()
        .anyMatch(column -> !fields.someGive(column) && target.generated.contains(column))) {
      return true;
    }
    // A key is never updated, but deleting a row frees each part of its key that is unique by
    // itself.
    return target.match.containsAll(unique)
        && (!rowsAreDeleted || unique.containsAll(target.match));
  }

  private void addClaim(TargetTable target, FieldSets fields, List<Column> unique) {
    if (!target.link.isEmpty() && unique.containsAll(target.link)) {
      claimedAmongSiblings.add(target.table.name());
    } else if (unique.stream()
        .allMatch(column -> isKnown(target, fields, column, unique.size() == 1))) {
      claims.add(unique);
    } else {
      claimedBlindly.add(target.table.name());
    }
  }

  /** Databases differ on whether a key with some NULLs is unique, so only a lone NULL is known. */
  private static boolean isKnown(
      TargetTable target, FieldSets fields, Column column, boolean isWholeKey) {
    ColumnValue value = target.columnValueOf(column);
    if (!column.type().canBeKey()
        || target.link.contains(column)
        || (value != null && value.parentColumn() != null)) {
      return false;
    }
    boolean nullIfLeftOut = value == null && column.source() == Column.Source.NONE;
    return isWholeKey
        ? fields.allGive(column) || nullIfLeftOut
        : fields.allGive(column) && !fields.someGiveNull(column);
  }

  private void addTriggersAndReferences(TargetTable target, Predicate<Column> isTouched) {
    TriggerEffects triggers = target.rules.triggerEffects;
    anything |= target.table.isView() || triggers.mayDoAnything();
    touched.add(target.table.name());
    // Whoever reads an outbox sees the order of its rows.
    touched.addAll(triggers.insertedTables());
    filledByTriggers.addAll(triggers.insertedTables());
    changed.addAll(triggers.insertedTables());
    referenced.addAll(triggers.referencedTables());
    for (ForeignKey key : target.rules.constraints.foreignKeys()) {
      boolean toOwnParent = target.relation != null && target.relation.is(key);
      if (!toOwnParent && target.table.columns(key.childColumns()).stream().anyMatch(isTouched)) {
        referenced.add(key.parent());
      }
    }
  }

  /** Whether actions of the two commands must keep their order. */
  boolean conflictsWith(SideEffects other) {
    return blocks(other) || other.blocks(this);
  }

  private boolean blocks(SideEffects other) {
    return anything
        || !Collections.disjoint(changed, other.referenced)
        || !Collections.disjoint(filledByTriggers, other.touched)
        || !Collections.disjoint(freed, other.claimedBlindly)
        || !Collections.disjoint(freedAmongSiblings, other.claimedAmongSiblings);
  }

  public Set<ObjectName> freedTables() {
    return freed;
  }

  public List<List<Column>> claims() {
    return claims;
  }
}
