package io.sheaf.write.execute;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.result.DocumentOutcome;
import io.sheaf.commit.settings.ValueLine;
import io.sheaf.commit.work.RunFailure;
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
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives rows their values from the sequences in Column Values, with one query for each sequence.
 */
final class SequenceValues {
  private static final ColumnType NUMBER = new ColumnType(ColumnType.Kind.NUMBER, "NUMBER", 0, 0);
  private static final int LARGEST_FETCH = 5_000;

  /** One value of a sequence, which several rows may share. */
  private static final class Draw {
    @Nullable BigDecimal value;
  }

  /** One column of one row, which waits for its value. */
  private static final class Slot {
    final RowAction action;
    final Column column;
    final Draw draw;

    Slot(RowAction action, Column column, Draw draw) {
      this.action = action;
      this.column = column;
      this.draw = draw;
    }
  }

  private final Database database;
  private final ParentKeys parentKeys;
  private final Map<ObjectName, Draw> perCall = new HashMap<>();

  /** Those of the latest document, since a large document is written in several runs. */
  private final Map<DocumentOutcome, Map<ObjectName, Draw>> perDocument = new HashMap<>();

  SequenceValues(Database database, ParentKeys parentKeys) {
    this.database = database;
    this.parentKeys = parentKeys;
  }

  /** A row keeps its values through replays, which so use up no more. */
  void assign(List<RowAction> actions) throws SQLException, RunFailure {
    Map<ObjectName, List<Slot>> waiting = new LinkedHashMap<>();
    for (RowAction action : actions) {
      for (ColumnValue value : action.row.target.columnValues) {
        ObjectName sequence = value.sequence();
        if (sequence != null
            && action.command.inserts()
            && !action.row.has(value.column)
            && action.row.values[value.column.index()] == null) {
          waiting
              .computeIfAbsent(sequence, unused -> new ArrayList<>())
              .add(new Slot(action, value.column, drawFor(action, value.line.source, sequence)));
        }
      }
    }
    if (!waiting.isEmpty()) {
      // Rows get their values in input order, so no earlier document will ask again.
      perDocument
          .keySet()
          .retainAll(Collections.singleton(actions.get(actions.size() - 1).record().outcome));
    }
    for (Map.Entry<ObjectName, List<Slot>> entry : waiting.entrySet()) {
      fetch(entry.getKey(), entry.getValue());
      for (Slot slot : entry.getValue()) {
        slot.action.row.fill(
            slot.column,
            parentKeys.convert(slot.action, requireNonNull(slot.draw.value), NUMBER, slot.column));
      }
    }
  }

  private Draw drawFor(RowAction action, ValueLine.Source source, ObjectName sequence) {
    switch (source) {
      case SEQUENCE_PER_CALL:
        return perCall.computeIfAbsent(sequence, unused -> new Draw());
      case SEQUENCE_PER_DOCUMENT:
        return perDocument
            .computeIfAbsent(action.record().outcome, unused -> new HashMap<>())
            .computeIfAbsent(sequence, unused -> new Draw());
      default:
        return new Draw();
    }
  }

  private void fetch(ObjectName sequence, List<Slot> slots) throws SQLException {
    Set<Draw> open = new LinkedHashSet<>();
    for (Slot slot : slots) {
      if (slot.draw.value == null) {
        open.add(slot.draw);
      }
    }
    if (open.isEmpty()) {
      return;
    }
    PreparedStatement statement = database.prepare(database.dialect().sequenceValues(sequence));
    statement.setFetchSize(Math.min(open.size() + 1, LARGEST_FETCH));
    statement.setInt(1, open.size());
    try (ResultSet values = statement.executeQuery()) {
      for (Draw draw : open) {
        values.next();
        draw.value = values.getBigDecimal(1);
      }
    }
  }
}
