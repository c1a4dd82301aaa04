package io.sheaf.write.plan;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.type.ValueParser;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import io.sheaf.write.input.Row;
import io.sheaf.write.mapping.Mapping;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.plan.Command.Kind;
import io.sheaf.write.settings.WriteFields.ChildMode;
import io.sheaf.write.settings.WriteKind;
import io.sheaf.write.settings.WriteSettings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a record's rows into actions, and refuses rows that must not reach the database. */
public final class ActionPlanner {
  private static final int BYTES_PER_ROW = 250;
  private static final int BYTES_PER_COLUMN = 8;

  private final WriteSettings settings;
  private final Mapping mapping;
  private final CommandCache commands;
  private final RowCompleter completer;
  private final Orphans orphans;

  public ActionPlanner(
      WriteSettings settings, Mapping mapping, ValueParser values, Dialect dialect) {
    this.settings = settings;
    this.mapping = mapping;
    commands = new CommandCache(dialect);
    completer = new RowCompleter(values);
    orphans = new Orphans(mapping.relations());
  }

  /** Gives the actions in the order of running them one at a time. */
  public List<RowAction> plan(PlannedRecord<?> record, Row top) throws Rejection {
    RecordPlan plan = new RecordPlan(record);
    if (mapping.isAnyTable()) {
      for (Row.Children table : inOrder(top.children())) {
        plan.addRows(table, rootKind(settings), null);
      }
    } else {
      plan.addRow(top, record.index + 1, rootKind(settings), null);
    }
    return plan.actions;
  }

  private List<Row.Children> inOrder(List<Row.Children> tables) {
    boolean onlyDeletes =
        settings.kind == WriteKind.DELETE
            || tables.stream().allMatch(table -> table.rows.stream().allMatch(Row::deletes));
    return onlyDeletes ? FieldOrder.forDeleting(tables) : FieldOrder.forWriting(tables);
  }

  static Kind rootKind(WriteSettings settings) {
    switch (settings.kind) {
      case INSERT:
        return settings.skipsExisting ? Kind.INSERT_IF_NEW : Kind.INSERT;
      case UPDATE:
        return Kind.UPDATE;
      case UPSERT:
        return Kind.MERGE;
      default:
        return Kind.DELETE;
    }
  }

  static Kind childKind(WriteSettings settings) {
    return settings.findsChildren() ? Kind.MERGE : Kind.INSERT;
  }

  /** The actions of one record. Each method takes the action that its own must follow. */
  private final class RecordPlan {
    private final PlannedRecord<?> record;
    private final List<RowAction> actions = new ArrayList<>(1);

    RecordPlan(PlannedRecord<?> record) {
      this.record = record;
    }

    void addRows(Row.Children field, Kind kind, @Nullable RowAction after) throws Rejection {
      int position = 1;
      for (Row row : field.rows) {
        if (row.deletes() && kind == Kind.INSERT) {
          // REPLACE has deleted all old children already, so this row needs no action.
          count(row);
        } else {
          addRow(row, position, kind, after);
          position += row.deletes() ? 0 : 1;
        }
      }
    }

    void addRow(Row row, int position, Kind wanted, @Nullable RowAction after) throws Rejection {
      count(row);
      completer.complete(record, row, position, wanted);
      Kind kind = row.deletes() ? Kind.DELETE : wanted;
      if (kind == Kind.MERGE && RowKeys.isNewChild(row)) {
        kind = Kind.INSERT;
      }
      if (kind != Kind.INSERT) {
        RowKeys.require(row);
      }
      Versions.require(row);
      if (kind == Kind.DELETE) {
        addDelete(row, after);
      } else {
        addWrite(row, kind, after);
      }
    }

    private void addDelete(Row row, @Nullable RowAction after) throws Rejection {
      orphans.refuse(row, row.target);
      List<TargetTable> cleared = row.root().target.childrenOf(row.target);
      RowAction last =
          cleared.isEmpty() && row.target.version == null
              ? after
              : deleteChildren(Kind.CLEAR, lock(row, cleared, after), cleared);
      add(row, commands.of(Kind.DELETE, row, Collections.emptyList()), last);
    }

    private void addWrite(Row row, Kind kind, @Nullable RowAction after) throws Rejection {
      refuseUnwritable(row, kind);
      if (row.children().isEmpty()) {
        add(row, commands.of(kind, row, Collections.emptyList()), after);
        return;
      }
      List<Row.Children> children = FieldOrder.forWriting(row.children());
      for (Row.Children field : children) {
        if (settings.childMode == ChildMode.SYNC) {
          RowKeys.requireKeyColumns(row, field.target);
        }
        if (settings.childMode != ChildMode.MERGE) {
          orphans.refuse(row, field.target);
        }
      }
      List<Column> needed = neededByChildren(row, kind);
      RowAction last;
      if (kind != Kind.INSERT && settings.childMode != ChildMode.MERGE) {
        last = writeAndDeleteChildren(row, commands.locking(kind, row, needed), after, children);
      } else if (children.stream().allMatch(field -> field.target.isUnique(field.target.match))) {
        last = add(row, commands.of(kind, row, needed), after);
      } else {
        // Only the parent's lock keeps two executions from both adding a child.
        last = add(row, commands.locking(kind, row, needed), after);
      }
      for (Row.Children field : children) {
        addRows(field, childKind(settings), last);
      }
    }

    /** Writes a row, and clears or prunes the tables that it names. Gives the last action. */
    private RowAction writeAndDeleteChildren(
        Row row, Command write, @Nullable RowAction after, List<Row.Children> fields) {
      Kind kind = settings.childMode == ChildMode.SYNC ? Kind.PRUNE : Kind.CLEAR;
      List<TargetTable> tables = new ArrayList<>(fields.size());
      fields.forEach(field -> tables.add(field.target));
      List<TargetTable> ordered = row.root().target.inForeignKeyOrder(tables);
      for (Column column : pointedAt(ordered)) {
        if (row.has(column) && !row.target.match.contains(column)) {
          // The write may change the value by which the old children are found.
          return add(row, write, deleteChildren(kind, lock(row, ordered, after), ordered));
        }
      }
      return deleteChildren(kind, add(row, write, after), ordered);
    }

    /** Locks the row as it is stored, and reads what its children in these tables point at. */
    private RowAction lock(Row row, List<TargetTable> children, @Nullable RowAction after) {
      return add(row, commands.of(Kind.LOCK, row, pointedAt(children)), after);
    }

    /** Referring tables go first. Gives the last action. */
    private RowAction deleteChildren(
        Kind kind, RowAction parent, List<TargetTable> referencedFirst) {
      RowAction last = parent;
      for (int i = referencedFirst.size() - 1; i >= 0; i--) {
        last =
            add(
                parent.row,
                commands.deletingChildren(kind, parent.row.root().target, referencedFirst.get(i)),
                last);
      }
      return last;
    }

    private void count(Row row) {
      record.addRow(BYTES_PER_ROW + (long) BYTES_PER_COLUMN * row.values.length);
    }

    private RowAction add(Row row, Command command, @Nullable RowAction after) {
      RowAction action = new RowAction(record, row, command, after);
      actions.add(action);
      return action;
    }
  }

  private static List<Column> pointedAt(List<TargetTable> children) {
    List<Column> columns = new ArrayList<>(1);
    for (TargetTable child : children) {
      for (Column column : requireNonNull(child.relation).parentColumns) {
        addInOrder(columns, column);
      }
    }
    return columns;
  }

  /** The columns that children take from the row, and whose stored value must be read back. */
  private static List<Column> neededByChildren(Row row, Kind kind) {
    List<Column> needed = new ArrayList<>(1);
    for (Row.Children field : row.children()) {
      for (Column column : field.target.takenFromParent) {
        if (mayDiffer(row, column, kind)) {
          addInOrder(needed, column);
        }
      }
    }
    return needed;
  }

  /** The same columns make an equal list, and so one command, whatever the order of the fields. */
  private static void addInOrder(List<Column> columns, Column column) {
    if (!columns.contains(column)) {
      columns.add(column);
      columns.sort(Comparator.comparingInt(Column::index));
    }
  }

  private static boolean mayDiffer(Row row, Column column, Kind kind) {
    if (!row.has(column)
        || (row.target.triggerMaySet(column)
            && (kind != Kind.UPDATE || !row.target.match.contains(column)))) {
      return true;
    }
    // Children take the stored spelling, since their link may mind what their parent's key ignores.
    if (!kind.onlyInserts() && row.target.textMatch.contains(column)) {
      return true;
    }
    Object value = row.values[column.index()];
    // An identity or a default ON NULL replaces a NULL.
    return value == null
        ? column.source() != Column.Source.NONE && !row.target.link.contains(column)
        : !column.type().holdsExactly(value);
  }

  private static void refuseUnwritable(Row row, Kind kind) throws Rejection {
    boolean isInsert = kind.onlyInserts();
    for (Column column : row.target.unwritable) {
      if (row.has(column) && (isInsert || !row.target.match.contains(column))) {
        throw row.reject(
            ErrorCode.GENERATED_COLUMN,
            "The database generates "
                + column
                + " and takes no value for it. Leave the field out.");
      }
    }
    if (isInsert
        && row.given.isEmpty()
        && row.target.columnValues.isEmpty()
        && row.target.generated.isEmpty()) {
      throw row.reject(
          ErrorCode.EMPTY_RECORD,
          "The object gives no column of " + row.target.table + ". Give at least one.");
    }
  }
}
