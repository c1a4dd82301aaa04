package io.sheaf.write.plan;

import io.sheaf.database.catalog.Column;
import io.sheaf.write.input.Row;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that keeps two rows of one table from sharing a command. */
final class RowShape {
  /** What the command does to a row that is there. */
  enum Change {
    /** What its kind says. */
    USUAL,

    /** An update that sets nothing fires no trigger, counts no row, and takes no lock. */
    NOTHING,

    /** It sets nothing, but must lock the row, whose children are changed next. */
    ONLY_LOCKS
  }

  /** MERGE stands for any upsert. */
  final Command.Kind kind;

  final Change change;

  /** The generated columns that go into the result's keys. */
  final List<Column> reported;

  /**
   * By column index: the given columns that a statement may name only if its rows all give them.
   */
  private final BitSet required;

  /** The further columns whose stored values the row's children need. */
  private final List<Column> needed;

  RowShape(
      Command.Kind kind, Row row, BitSet optional, List<Column> neededByChildren, Change change) {
    this.kind = kind;
    this.change = change;
    required = (BitSet) row.given.clone();
    required.andNot(optional);
    reported = reported(kind, row);
    needed = neededByChildren.isEmpty() ? neededByChildren : new ArrayList<>(neededByChildren);
    if (!needed.isEmpty()) {
      // These are read back anyway, so rows with and without children can share a batch.
      needed.removeAll(reported);
    }
  }

  private static List<Column> reported(Command.Kind kind, Row row) {
    boolean mayInsertRoot =
        row.target.relation == null && (kind.onlyInserts() || kind == Command.Kind.MERGE);
    if (!mayInsertRoot || row.target.generated.isEmpty()) {
      return Collections.emptyList();
    }
    List<Column> reported = new ArrayList<>(row.target.generated);
    // A NULL counts as left out, since an identity or a trigger may replace it.
    reported.removeIf(column -> row.has(column) && row.values[column.index()] != null);
    return Collections.unmodifiableList(reported);
  }

  boolean needsStored(Column column) {
    return needed.contains(column) || reported.contains(column);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof RowShape)) {
      return false;
    }
    RowShape shape = (RowShape) other;
    return kind == shape.kind
        && change == shape.change
        && required.equals(shape.required)
        && needed.equals(shape.needed)
        && reported.equals(shape.reported);
  }

  @Override
  public int hashCode() {
    return 31 * required.hashCode() + needed.size();
  }
}
