package io.sheaf.write.execute;

import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.RowFinder;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Keys;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.operation.ErrorCode;
import io.sheaf.write.input.Row;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.plan.BatchSchedule;
import io.sheaf.write.plan.Command;
import io.sheaf.write.plan.RowAction;
import io.sheaf.write.plan.SideEffects;
import io.sheaf.write.settings.WriteFields;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Guards a reordered run against its one way of succeeding wrongly: a row takes a unique value
 * that, in input order, another row still holds. One query beforehand shows who holds the claimed
 * values.
 */
final class UniqueValueCheck {
  /** The actions that give values for one unique key, and who holds those values. */
  private static final class Claims {
    final List<RowAction> actions = new ArrayList<>();
    final Map<Object, Object> holders = new HashMap<>();
  }

  private final boolean replacesChildren;

  private final Map<List<Column>, Claims> byUniqueKey = new HashMap<>();

  private final RowFinder finder;

  UniqueValueCheck(RowFinder finder, WriteFields.ChildMode childMode) {
    this.finder = finder;
    replacesChildren = childMode == WriteFields.ChildMode.REPLACE;
  }

  /** Call it before the schedule runs. */
  void readHolders(
      List<RowAction> actions, BatchSchedule schedule, Function<Command, SideEffects> effects)
      throws RunFailure {
    Set<ObjectName> freed = new HashSet<>();
    schedule.batches().forEach(batch -> freed.addAll(effects.apply(batch.command).freedTables()));
    for (RowAction action : actions) {
      if (freed.contains(action.command.target.table.name())) {
        for (List<Column> unique : effects.apply(action.command).claims()) {
          byUniqueKey.computeIfAbsent(unique, unused -> new Claims()).actions.add(action);
        }
      }
    }
    for (Map.Entry<List<Column>, Claims> entry : byUniqueKey.entrySet()) {
      try {
        readHolders(entry.getKey(), entry.getValue());
      } catch (SQLException e) {
        throw new RunFailure(null, e);
      }
    }
  }

  private void readHolders(List<Column> unique, Claims claims) throws SQLException {
    TargetTable target = claims.actions.get(0).command.target;
    List<@Nullable Object[]> rows = new ArrayList<>();
    for (RowAction action : claims.actions) {
      if (isExact(action.row, unique)) {
        rows.add(action.row.values);
      }
    }
    finder
        .find(target.table, unique, rows, owner(target), false)
        .forEach((value, found) -> claims.holders.put(value, Keys.of(found.get(0), owner(target))));
  }

  /** Call it after the schedule has run, when every child knows its parent's key. */
  void check() throws RunFailure {
    for (Map.Entry<List<Column>, Claims> entry : byUniqueKey.entrySet()) {
      List<Column> unique = entry.getKey();
      for (RowAction action : entry.getValue().actions) {
        List<@Nullable Object> value = Keys.of(action.row.values, unique);
        if (action.row.isLeftAlone() || value.stream().allMatch(Objects::isNull)) {
          continue;
        }
        Object claimant = Keys.of(action.row.values, owner(action.command.target));
        Object holder = entry.getValue().holders.put(value, claimant);
        if (!isExact(action.row, unique) || (holder != null && !holder.equals(claimant))) {
          throw action.failure(
              ErrorCode.UNIQUE_VALUE_MOVED, "The row takes a unique value that another row held.");
        }
      }
    }
  }

  private static boolean isExact(Row row, List<Column> unique) {
    return unique.stream()
        .allMatch(
            column -> {
              Object value = row.values[column.index()];
              return value != null && column.type().holdsExactly(value);
            });
  }

  /**
   * The columns that identify a value's holder. Under REPLACE that is the parent, whose new
   * children may reuse the old ones' values.
   */
  private List<Column> owner(TargetTable target) {

    return replacesChildren && target.relation != null ? target.link : target.match;
  }
}
