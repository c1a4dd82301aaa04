package io.sheaf.write.plan;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.write.input.Row;
import io.sheaf.write.mapping.ColumnValue;
import io.sheaf.write.mapping.TargetTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What is done to all the rows that can share a batch. They need not give the same columns. */
public final class Command {
  /** The ways of running a batch. */
  public enum Kind {
    INSERT,
    /** Inserts the rows that are not there, and leaves the others alone. */
    INSERT_IF_NEW,
    /** With nothing to set, it only locks the row. Either way the row must exist. */
    UPDATE,
    MERGE,
    /** An upsert where Oracle's MERGE fails: with LOBs, and on views. */
    UPDATE_OR_INSERT,
    DELETE,
    /** Locks and reads a row, if it exists, before it or its children are deleted. */
    LOCK,
    /** Deletes the row's children in the target, with their descendants. */
    CLEAR,
    /** As CLEAR, but keeps the children whose keys the record sends. */
    PRUNE;

    /** Whether its batch reorders its own work, such as all updates before any insert. */
    boolean runsInPasses() {
      return this == INSERT_IF_NEW || this == UPDATE_OR_INSERT || deletesChildren();
    }

    /** Whether it changes no row that is there. */
    boolean onlyInserts() {
      return this == INSERT || this == INSERT_IF_NEW;
    }

    public boolean deletesChildren() {
      return this == CLEAR || this == PRUNE;
    }
  }

  public final Kind kind;
  public final TargetTable target;

  /** The columns whose stored values are read back. */
  public final List<Column> fetched;

  /** The generated columns that go into the result's keys. */
  public final List<Column> reported;

  /** Whether a row that exists must end up locked, although the statement does not change it. */
  public final boolean locks;

  /** Whether it can change a value that rows of another table refer to. */
  final boolean movesReferencedKey;

  /** Whether what it reads back stays the same when a row comes again. */
  private final boolean fetchesLastingValues;

  /** What the rows sent so far have given. Its statements serve them all, so that they are few. */
  final FieldSets sent = new FieldSets();

  /** A command that reads nothing back. */
  Command(Kind kind, TargetTable target) {
    this.kind = kind;
    this.target = target;
    fetched = Collections.emptyList();
    reported = Collections.emptyList();
    locks = false;
    movesReferencedKey = false;
    fetchesLastingValues = true;
  }

  /** The command for a row, and for all others of its shape. */
  Command(RowShape shape, Row row, Dialect dialect) {
    target = row.target;
    kind = shape.kind == Kind.MERGE ? upsertKind(row, dialect) : shape.kind;
    reported = shape.reported;
    fetched = new ArrayList<>(target.table.columns());
    fetched.removeIf(column -> !shape.needsStored(column) || isKnownSequenceValue(row, column));
    fetchesLastingValues =
        fetched.stream()
            .allMatch(
                column ->
                    reported.contains(column)
                        || (target.match.contains(column) && !target.triggerMaySet(column)));
    locks = shape.change == RowShape.Change.ONLY_LOCKS;
    movesReferencedKey =
        (shape.kind == Kind.UPDATE || shape.kind == Kind.MERGE)
            && target.table.columns().stream()
                .anyMatch(column -> target.isReferenced(column) && mayChange(row, column));
  }

  private static Kind upsertKind(Row row, Dialect dialect) {
    TargetTable target = row.target;
    if (!target.match.stream().allMatch(Column::isWritable)) {
      // Oracle refuses any insert clause that names such a key, even one that never runs.
      return Kind.UPDATE;
    }
    boolean mergeable =
        target.table.columns().stream()
            .allMatch(
                column ->
                    dialect.canMerge(column.type())
                        || (!row.has(column) && target.columnValueOf(column) == null));
    return mergeable && !target.table.isView() ? Kind.MERGE : Kind.UPDATE_OR_INSERT;
  }

  private boolean isKnownSequenceValue(Row row, Column column) {
    ColumnValue value = target.columnValueOf(column);
    return kind == Kind.INSERT
        && value != null
        && value.sequence() != null
        && !row.has(column)
        && !target.triggerMaySet(column);
  }

  private boolean mayChange(Row row, Column column) {
    ColumnValue value = target.columnValueOf(column);
    return row.has(column)
        || (value != null && !value.line.insertOnly)
        || target.triggerMaySet(column)
        || column.source() == Column.Source.COMPUTED;
  }

  /** Whether it can add a row, and so needs sequence values. */
  public boolean inserts() {
    return kind == Kind.INSERT
        || kind == Kind.INSERT_IF_NEW
        || kind == Kind.MERGE
        || kind == Kind.UPDATE_OR_INSERT;
  }

  /** Whether one batch can take a row twice. It reads back only once, after both. */
  boolean takesRowTwice() {
    return !kind.runsInPasses() && kind != Kind.LOCK && fetchesLastingValues;
  }
}
