package io.sheaf.write.execute;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.result.DocumentOutcome;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.type.ColumnType;
import io.sheaf.write.mapping.ColumnValue;
import io.sheaf.write.plan.RowAction;
import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives rows their values from the sequences in Column Values, with one query for each sequence.
 */
final class SequenceValues {
  private static final ColumnType NUMBER = new ColumnType(ColumnType.Kind.NUMBER, "NUMBER", 0, 0);
  private static final int LARGEST_FETCH = 5_000;

  private final Database database;

  /**
   * By sequence, the values of the call and of the latest documents, which a later run can need.
   */
  private final Map<ObjectName, Map<Object, BigDecimal>> shared = new HashMap<>();

  private final ParentKeys parentKeys;

  SequenceValues(Database database, ParentKeys parentKeys) {
    this.database = database;
    this.parentKeys = parentKeys;
  }

  /** A row keeps its values through replays, which so use up no more. */
  void assign(List<RowAction> actions) throws SQLException, ActionFailure {
    Map<ObjectName, Map<Object, List<Slot>>> waiting = new LinkedHashMap<>();
    for (RowAction action : actions) {
      for (ColumnValue value : action.row.target.columnValues) {
        ObjectName sequence = value.sequence();
        if (sequence != null
            && action.command.inserts()
            && !action.row.has(value.column)
            && action.row.values[value.column.index()] == null) {
          Slot slot = new Slot(action, value.column);
          waiting
              .computeIfAbsent(sequence, unused -> new LinkedHashMap<>())
              .computeIfAbsent(sharer(value, slot), unused -> new ArrayList<>(1))
              .add(slot);
        }
      }
    }
    for (Map.Entry<ObjectName, Map<Object, List<Slot>>> entry : waiting.entrySet()) {
      assign(entry.getKey(), entry.getValue());
    }
  }

  /** What all the slots that get one value have in common. */
  private Object sharer(ColumnValue value, Slot slot) {
    switch (value.line.source) {
      case SEQUENCE_PER_CALL:
        return this;
      case SEQUENCE_PER_DOCUMENT:
        return slot.action.record.outcome;
      default:
        return slot;
    }
  }

  private void assign(ObjectName sequence, Map<Object, List<Slot>> slotsBySharer)
      throws SQLException, ActionFailure {
    Map<Object, BigDecimal> earlier = shared.computeIfAbsent(sequence, unused -> new HashMap<>());
    Iterator<BigDecimal> drawn =
        draw(
            sequence,
            (int)
                slotsBySharer.keySet().stream()
                    .filter(sharer -> !earlier.containsKey(sharer))
                    .count());
    Map<Object, BigDecimal> kept = new HashMap<>();
    for (Map.Entry<Object, List<Slot>> entry : slotsBySharer.entrySet()) {
      Object sharer = entry.getKey();
      BigDecimal value =
          earlier.containsKey(sharer) ? requireNonNull(earlier.get(sharer)) : drawn.next();
      if (!(sharer instanceof Slot)) {
        kept.put(sharer, value);
      }
      for (Slot slot : entry.getValue()) {
        slot.action.row.values[slot.column.index()] =
            parentKeys.convert(slot.action, value, NUMBER, slot.column);
      }
    }
    if (kept.keySet().stream().anyMatch(DocumentOutcome.class::isInstance)) {
      earlier.keySet().removeIf(DocumentOutcome.class::isInstance);
    }
    earlier.putAll(kept);
  }

  private Iterator<BigDecimal> draw(ObjectName sequence, int count) throws SQLException {
    List<BigDecimal> drawn = new ArrayList<>(count);
    if (count > 0) {
      PreparedStatement statement = database.prepare(database.dialect().sequenceValues(sequence));
      statement.setFetchSize(Math.min(count + 1, LARGEST_FETCH));
      statement.setInt(1, count);
      try (ResultSet values = statement.executeQuery()) {
        while (values.next()) {
          drawn.add(values.getBigDecimal(1));
        }
      }
    }
    return drawn.iterator();
  }

  /** One column of one row. */
  private static final class Slot {
    final RowAction action;
    final Column column;

    Slot(RowAction action, Column column) {
      this.action = action;
      this.column = column;
    }
  }
}
