package io.sheaf.write.plan;

import static java.util.Objects.requireNonNull;

import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import io.sheaf.relation.Relation;
import io.sheaf.write.input.Row;
import io.sheaf.write.mapping.Mapping;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.plan.Command.Kind;
import io.sheaf.write.settings.WriteFields.ChildMode;
import io.sheaf.write.settings.WriteKind;
import io.sheaf.write.settings.WriteSettings;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a record's rows into actions, and refuses rows that must not reach the database. */
public final class ActionPlanner {
  private static final BitSet NOTHING = new BitSet();
  private static final int BYTES_PER_ROW = 250;
  private static final int BYTES_PER_COLUMN = 8;

  private final WriteSettings settings;
  private final Mapping mapping;
  private final CommandCache commands;
  private final RowCompleter completer;
  private final List<RowAction> planned = new ArrayList<>();

  public ActionPlanner(WriteSettings settings, Mapping mapping, Dialect dialect) {
    this.settings = settings;
    this.mapping = mapping;
    this.commands = new CommandCache(dialect);
    this.completer = new RowCompleter(mapping.values());
  }

  /** Gives the actions in the order of running them one at a time. */
  public List<RowAction> plan(PlannedRecord<?> record, Row top) throws Rejection {
    try {
      planTop(record, top);
      return new ArrayList<>(planned);
    } finally {
      planned.clear();
    }
  }

  private void planTop(PlannedRecord<?> record, Row top) throws Rejection {
    if (settings.query != null) {
      planQuery(record, top);
    } else if (mapping.isAnyTable()) {
      planTables(record, top);
    } else {
      planRow(record, top, record.index + 1, rootKind(), null);
    }
  }

  private void planQuery(PlannedRecord<?> record, Row row) throws Rejection {
    for (Column parameter : row.target.table.columns()) {
      if (!row.has(parameter)) {
        if (settings.kind != WriteKind.INSERT) {
          throw row.reject(
              ErrorCode.MISSING_PARAMETER,
              "The statement needs the field "
                  + parameter
                  + ". Send it, as null or the null marker if it is empty.");
        }
        row.give(parameter, null);
      }
    }
    count(record, row);
    add(record, row, commands.of(Kind.QUERY, row, NOTHING, false), null);
  }

  private void planTables(PlannedRecord<?> record, Row top) throws Rejection {
    boolean onlyDeletes =
        settings.kind == WriteKind.DELETE
            || top.children.stream()
                .allMatch(table -> table.rows.stream().allMatch(row -> row.deletes));
    for (Row.Children table :
        onlyDeletes ? FieldOrder.forDeleting(top.children) : FieldOrder.forWriting(top.children)) {
      planRows(record, table, rootKind(), null);
    }
  }

  private Kind rootKind() {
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

  private void planRows(
      PlannedRecord<?> record, Row.Children field, Kind kind, @Nullable RowAction after)
      throws Rejection {
    int position = 1;
    for (Row row : field.rows) {
      if (row.deletes && kind == Kind.INSERT) {
        // REPLACE has deleted all old children already, so a row marked as deleted needs no action.
        count(record, row);
        continue;
      }
      planRow(record, row, position, kind, after);
      position += row.deletes ? 0 : 1;
    }
  }

  private void planRow(
      PlannedRecord<?> record, Row row, int position, Kind wanted, @Nullable RowAction after)
      throws Rejection {
    count(record, row);
    completer.complete(
        record, row, position, wanted == Kind.INSERT || wanted == Kind.INSERT_IF_NEW);
    Kind kind =
        row.deletes
            ? Kind.DELETE
            : wanted == Kind.MERGE && RowKeys.isNewChild(row) ? Kind.INSERT : wanted;
    if (kind != Kind.INSERT) {
      RowKeys.require(row);
    }
    Versions.require(row);
    if (kind == Kind.DELETE) {
      planDelete(record, row, after);
    } else {
      planWrite(record, row, kind, after);
    }
  }

  private void planDelete(PlannedRecord<?> record, Row row, @Nullable RowAction after) {
    List<TargetTable> cleared = row.root().target.childrenOf(row.target);
    RowAction last =
        cleared.isEmpty() && row.target.version == null
            ? after
            : deleteChildren(Kind.CLEAR, lock(record, row, cleared, after), cleared);
    add(record, row, commands.of(Kind.DELETE, row, NOTHING, false), last);
  }

  private void planWrite(PlannedRecord<?> record, Row row, Kind kind, @Nullable RowAction after)
      throws Rejection {
    refuseUnwritable(row, kind);
    if (row.children.isEmpty()) {
      add(record, row, commands.of(kind, row, NOTHING, false), after);
      return;
    }
    List<Row.Children> children = FieldOrder.forWriting(row.children);
    for (Row.Children field : children) {
      refuseUncleared(row, field.target);
    }
    ChildMode mode = settings.childMode;
    boolean losesChildren = kind != Kind.INSERT && mode != ChildMode.MERGE;
    Command command = commands.of(kind, row, neededByChildren(row, kind), losesChildren);
    RowAction last =
        losesChildren
            ? writeAndDeleteChildren(record, row, command, after, children)
            : add(record, row, command, after);
    Kind childKind =
        settings.kind == WriteKind.INSERT || mode == ChildMode.REPLACE ? Kind.INSERT : Kind.MERGE;
    for (Row.Children field : children) {
      planRows(record, field, childKind, last);
    }
  }

  /** Writes a row, and clears or prunes the tables that it names. Gives the last action. */
  private RowAction writeAndDeleteChildren(
      PlannedRecord<?> record,
      Row row,
      Command write,
      @Nullable RowAction after,
      List<Row.Children> fields) {
    Kind kind = settings.childMode == ChildMode.SYNC ? Kind.PRUNE : Kind.CLEAR;
    List<TargetTable> tables =
        row.root()
            .target
            .inForeignKeyOrder(
                fields.stream().map(field -> field.target).collect(Collectors.toList()));
    if (pointedAt(tables)
        .anyMatch(column -> row.has(column) && !row.target.match.contains(column))) {
      // The write may change the value by which the old children are found.
      return add(
          record, row, write, deleteChildren(kind, lock(record, row, tables, after), tables));
    }
    return deleteChildren(kind, add(record, row, write, after), tables);
  }

  /** Locks the row as it is stored, and reads what its children in these tables point at. */
  private RowAction lock(
      PlannedRecord<?> record, Row row, List<TargetTable> children, @Nullable RowAction after) {
    BitSet needed = new BitSet();
    pointedAt(children).forEach(column -> needed.set(column.index()));
    return add(record, row, commands.of(Kind.LOCK, row, needed, false), after);
  }

  /** Referring tables go first. Gives the last action. */
  private RowAction deleteChildren(Kind kind, RowAction parent, List<TargetTable> referencedFirst) {
    RowAction last = parent;
    for (int i = referencedFirst.size() - 1; i >= 0; i--) {
      last =
          add(
              parent.record,
              parent.row,
              commands.deletingChildren(kind, parent.row.root().target, referencedFirst.get(i)),
              last);
    }
    return last;
  }

  private static Stream<Column> pointedAt(List<TargetTable> children) {
    return children.stream()
        .flatMap(child -> requireNonNull(child.relation).parentColumns.stream());
  }

  /** Without a foreign key, a deleted child's old rows would stay, as duplicates or orphans. */
  private void refuseUncleared(Row row, TargetTable below) throws Rejection {
    if (settings.childMode == ChildMode.SYNC) {
      RowKeys.requireKeyColumns(row, below);
    }
    Relation relation = requireNonNull(below.relation);
    if (settings.childMode != ChildMode.MERGE
        && row.target.relation != null
        && !row.root().target.childrenOf(row.target).contains(below)
        && requireNonNull(below.constraints).foreignKeys().stream().noneMatch(relation::is)) {
      throw row.reject(
          ErrorCode.CHILD_FIELD,
          (settings.childMode == ChildMode.SYNC ? "Deleting such a" : "Replacing this")
              + " row would leave its old rows in "
              + below.table
              + " behind. List "
              + below.table
              + " and the child tables above it in Child Tables (childTables).");
    }
  }

  private static void refuseUnwritable(Row row, Kind kind) throws Rejection {
    boolean isInsert = kind == Kind.INSERT || kind == Kind.INSERT_IF_NEW;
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

  /** The columns that children take from the row, and whose stored value must be read back. */
  private static BitSet neededByChildren(Row row, Kind kind) {
    BitSet needed = new BitSet();
    for (Row.Children field : row.children) {
      for (Column column : field.target.takenFromParent) {
        needed.set(column.index(), needed.get(column.index()) || mayDiffer(row, column, kind));
      }
    }
    return needed;
  }

  private static boolean mayDiffer(Row row, Column column, Kind kind) {
    if (!row.has(column)
        || (row.target.triggerMaySet(column)
            && (kind != Kind.UPDATE || !row.target.match.contains(column)))) {
      return true;
    }
    Object value = row.values[column.index()];
    // An identity or a default ON NULL replaces a NULL.
    return value == null
        ? column.source() != Column.Source.NONE && !row.target.link.contains(column)
        : !column.type().holdsExactly(value);
  }

  private static void count(PlannedRecord<?> record, Row row) {
    record.addRow(BYTES_PER_ROW + (long) BYTES_PER_COLUMN * row.values.length);
  }

  private RowAction add(
      PlannedRecord<?> record, Row row, Command command, @Nullable RowAction after) {
    RowAction action = new RowAction(record, row, command, after);
    planned.add(action);
    return action;
  }
}
