package io.sheaf.write.input;

import static java.util.Objects.requireNonNull;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Keys;
import io.sheaf.format.NamePath;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import io.sheaf.write.mapping.TargetTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One object of a record: the values for a table's row, and the rows nested in it. */
public final class Row {
  /** The rows in one field. */
  public static final class Children {
    public final TargetTable target;
    public final List<Row> rows = new ArrayList<>();

    Children(TargetTable target) {
      this.target = target;
    }
  }

  public final TargetTable target;
  public final @Nullable Row parent;

  /**
   * By column index. Column Values, sequence values and the parent's key join the record's own
   * here.
   */
  public final @Nullable Object[] values;

  /** The columns that both an insert and an update set from {@link #values}. */
  public final BitSet given;

  private final String field;
  private final int indexInField;
  private List<Children> children = Collections.emptyList();
  private @Nullable BitSet inherited;
  private @Nullable Object @Nullable [] statedLink;
  private boolean deletes;
  private boolean hasNull;

  /** The values as the latest attempt stored or found them; null if it found no such row. */
  private @Nullable Object @Nullable [] stored;

  private boolean leftAlone;

  /** The index is -1 where the field holds one object rather than an array. */
  public Row(TargetTable target, @Nullable Row parent, String field, int indexInField) {
    this.target = target;
    this.parent = parent;
    this.field = field;
    this.indexInField = indexInField;
    values = new Object[target.table.columns().size()];
    given = new BitSet(values.length);
    stored = values;
  }

  public boolean has(Column column) {
    return given.get(column.index());
  }

  public boolean hasAll(List<Column> columns) {
    for (Column column : columns) {
      if (!has(column)) {
        return false;
      }
    }
    return true;
  }

  public void give(Column column, @Nullable Object value) {
    given.set(column.index());
    values[column.index()] = value;
    hasNull |= value == null;
  }

  /**
   * Sets a value that the record did not give. It does not decide whether a statement names the
   * column.
   */
  public void fill(Column column, @Nullable Object value) {
    values[column.index()] = value;
  }

  /** Lets an update pass the column by, so that only a new row gets its value. */
  public void keepForInsert(Column column) {
    given.clear(column.index());
  }

  /** Whether it may give NULL for some column. */
  public boolean hasNull() {
    return hasNull;
  }

  public List<Children> children() {
    return children;
  }

  /** The rows that it sends for one table. */
  public List<Row> childrenIn(TargetTable table) {
    for (Children each : children) {
      if (each.target.equals(table)) {
        return each.rows;
      }
    }
    return Collections.emptyList();
  }

  Children addChildren(TargetTable table) {
    children = children.isEmpty() ? new ArrayList<>(2) : children;
    Children added = new Children(table);
    children.add(added);
    return added;
  }

  void forget(Column column) {
    given.clear(column.index());
    values[column.index()] = null;
  }

  /** Delete When matches it, so it drops its children, and the columns that do not find it. */
  void markDeleted() {
    deletes = true;
    children = Collections.emptyList();
    target.table.columns().stream()
        .filter(column -> !target.decidesDelete(column))
        .forEach(this::forget);
  }

  /** Whether Delete When matches it. */
  public boolean deletes() {
    return deletes;
  }

  /** Leaves the link to the parent, which fills it when the row is sent. */
  public void reserveLink() {
    for (Column column : target.link) {
      if (statedLink == null && values[column.index()] != null) {
        statedLink = Keys.pick(values, target.link);
      }
      give(column, null);
    }
  }

  /** What the record itself says for the link's columns, in their order; null if nothing. */
  public @Nullable Object @Nullable [] statedLink() {
    return statedLink;
  }

  /** Whether the column takes its value from the parent, by a line of Column Values. */
  public boolean inherits(Column column) {
    return inherited != null && inherited.get(column.index());
  }

  /** Notes that the parent will supply the value when the row is sent. */
  public void inherit(Column column) {
    inherited = inherited == null ? new BitSet() : inherited;
    inherited.set(column.index());
    give(column, null);
  }

  /** Forgets what earlier attempts found. */
  public void beginAttempt() {
    stored = values;
    leftAlone = false;
  }

  /** The row is in the table with these values, by column index. */
  public void setStored(@Nullable Object[] found) {
    stored = found;
  }

  /** Its values, and those that were read back. The row must not be missing. */
  public @Nullable Object[] stored() {
    return requireNonNull(stored);
  }

  public void setMissing() {
    stored = null;
  }

  /** Whether the latest attempt found no such row. */
  public boolean isMissing() {
    return stored == null;
  }

  /** For a root: nothing more is done to it, or to the rows below it, in this attempt. */
  public void leaveAlone() {
    leftAlone = true;
  }

  public boolean isLeftAlone() {
    return root().leftAlone;
  }

  /** The row of a root table that this one is, or is nested in. */
  public Row root() {
    return target.relation == null ? this : requireNonNull(parent).root();
  }

  /** A JSON pointer from the record to this row. */
  public String path() {
    if (parent == null) {
      return "";
    }
    return parent.path()
        + "/"
        + NamePath.escape(field)
        + (indexInField < 0 ? "" : "/" + indexInField);
  }

  /** The problem's path starts at the record, not yet at the document. */
  Problem problem(ErrorCode code, String text) {
    return new Problem(code, target.table.toString(), path(), text);
  }

  public Problem problem(Problem cause) {
    return cause.at(target.table.toString(), path());
  }

  public Rejection reject(ErrorCode code, String text) {
    return new Rejection(problem(code, text));
  }
}
