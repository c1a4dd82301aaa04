package io.sheaf.write.execute;

import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.KeyMatch;
import io.sheaf.database.RowFinder;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Keys;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.operation.ErrorCode;
import io.sheaf.write.input.Row;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.plan.BatchSchedule;
import io.sheaf.write.plan.BoundRow;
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
  /** The actions that give values for one unique key. */
  private static final class Claims {
    final List<RowAction> actions = new ArrayList<>();

    /** Who holds the value that an action gives, for those whose value is taken. */
    final Map<RowAction, Object> holders = new HashMap<>();
  }

  private final boolean replacesChildren;

  private final Map<List<Column>, Claims> byUniqueKey = new HashMap<>();

  private final RowFinder finder;
  private final Dialect dialect;

  UniqueValueCheck(RowFinder finder, Dialect dialect, WriteFields.ChildMode childMode) {
    this.finder = finder;
    this.dialect = dialect;
    replacesChildren = childMode == WriteFields.ChildMode.REPLACE;
  }

  /** Call it before the schedule runs. */
  void readHolders(
      List<RowAction> actions, BatchSchedule schedule, Function<Command, SideEffects> effects)
      throws RunFailure {
    collectClaims(actions, schedule, effects);
    for (Map.Entry<List<Column>, Claims> entry : byUniqueKey.entrySet()) {
      try {
        readHolders(entry.getKey(), entry.getValue());
      } catch (SQLException e) {
        throw new RunFailure(null, e);
      }
    }
  }

  /** The queries that {@link #readHolders} would send. */
  List<String> statements(
      List<RowAction> actions, BatchSchedule schedule, Function<Command, SideEffects> effects) {
    collectClaims(actions, schedule, effects);
    List<String> queries = new ArrayList<>();
    byUniqueKey.forEach((unique, claims) -> queries.add(query(unique, claims).sql()));
    queries.sort(null);
    return queries;
  }

  private void collectClaims(
      List<RowAction> actions, BatchSchedule schedule, Function<Command, SideEffects> effects) {
    Set<ObjectName> freed = new HashSet<>();
    schedule.batches().forEach(batch -> freed.addAll(effects.apply(batch.command).freedTables()));
    for (RowAction action : actions) {
      if (freed.contains(action.command.target.table.name())) {
        for (List<Column> unique : effects.apply(action.command).claims()) {
          byUniqueKey.computeIfAbsent(unique, unused -> new Claims()).actions.add(action);
        }
      }
    }
  }

  private RowFinder.Query query(List<Column> unique, Claims claims) {
    TargetTable target = claims.actions.get(0).command.target;
    return new RowFinder.Query(target.table, new KeyMatch(dialect, unique), owner(target));
  }

  private void readHolders(List<Column> unique, Claims claims) throws SQLException {
    TargetTable target = claims.actions.get(0).command.target;
    List<RowAction> exact = new ArrayList<>(claims.actions);
    exact.removeIf(action -> !isExact(action.row, unique));
    try (RowFinder.Matches matches = finder.find(query(unique, claims), BoundRow.valuesOf(exact))) {
      while (matches.next()) {
        claims.holders.put(exact.get(matches.position()), Keys.of(matches.found(), owner(target)));
      }
    }
  }

  /** Call it after the schedule has run, when every child knows its parent's key. */
  void check() throws RunFailure {
    for (Map.Entry<List<Column>, Claims> entry : byUniqueKey.entrySet()) {
      List<Column> unique = entry.getKey();
      Map<Object, Object> claimants = new HashMap<>();
      for (RowAction action : entry.getValue().actions) {
        List<@Nullable Object> value = KeyMatch.loose(unique, Keys.pick(action.row.values, unique));
        if (action.row.isLeftAlone() || value.stream().allMatch(Objects::isNull)) {
          continue;
        }
        Object claimant = Keys.of(action.row.values, owner(action.command.target));
        if (!isExact(action.row, unique)
            || !entry.getValue().holders.getOrDefault(action, claimant).equals(claimant)
            || !claimants.computeIfAbsent(value, unused -> claimant).equals(claimant)) {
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
