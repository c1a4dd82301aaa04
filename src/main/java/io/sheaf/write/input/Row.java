package io.sheaf.write.input;

import static java.util.Objects.requireNonNull;

import io.sheaf.database.catalog.Column;
import io.sheaf.format.NamePath;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import io.sheaf.write.mapping.TargetTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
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

  public List<Children> children = Collections.emptyList();

  /** What the record itself says for the link's columns, in their order; null if nothing. */
  public @Nullable Object @Nullable [] statedLink;

  /** The values as the latest attempt stored them; null if it found no such row. */
  public @Nullable Object @Nullable [] stored;

  /** Whether Delete When matches it. */
  public boolean deletes;

  /** Whether it gives NULL for some column. */
  public boolean hasNull;

  /** For a root: whether the latest attempt left it alone, and so all the rows below it. */
  public boolean leftAlone;

  private final String field;
  private final int indexInField;
  private @Nullable BitSet inherited;

  /** The index is -1 where the field holds one object rather than an array. */
  public Row(TargetTable target, @Nullable Row parent, String field, int indexInField) {
    this.target = target;
    this.parent = parent;
    this.field = field;
    this.indexInField = indexInField;
    values = new Object[target.table.columns().size()];
    given = new BitSet(values.length);
  }

  public boolean has(Column column) {
    return given.get(column.index());
  }

  public void give(Column column, @Nullable Object value) {
    given.set(column.index());
    values[column.index()] = value;
    hasNull |= value == null;
  }

  void forget(Column column) {
    given.clear(column.index());
    values[column.index()] = null;
  }

  /** Drops the children, and all columns but these. */
  void keepOnly(Predicate<Column> kept) {
    children = Collections.emptyList();
    target.table.columns().stream().filter(kept.negate()).forEach(this::forget);
  }

  /** Whether the column takes its value from the parent, by a line of Column Values. */
  public boolean inherits(Column column) {
    return inherited != null && inherited.get(column.index());
  }

  /** Notes that the parent will supply the value when the row is sent. */
  public void inherit(Column column) {
    inherited = inherited == null ? new BitSet() : inherited;
    inherited.set(column.index());
    hasNull = true;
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
