package io.sheaf.write.plan;

import io.sheaf.database.catalog.Column;
import io.sheaf.write.input.Row;
import java.util.BitSet;

/** What some rows of one table give, taken together. It only ever widens. */
final class FieldSets {
  private final BitSet inAny = new BitSet();
  private final BitSet inAll = new BitSet();
  private final BitSet nullInAny = new BitSet();
  private boolean empty = true;

  void add(Row row) {
    inAny.or(row.given);
    if (empty) {
      inAll.or(row.given);
      empty = false;
    } else {
      inAll.and(row.given);
    }
    if (row.hasNull()) {
      for (int i = row.given.nextSetBit(0); i >= 0; i = row.given.nextSetBit(i + 1)) {
        if (row.values[i] == null) {
          nullInAny.set(i);
        }
      }
    }
  }

  boolean someGive(Column column) {
    return inAny.get(column.index());
  }

  boolean allGive(Column column) {
    return inAll.get(column.index());
  }

  boolean someGiveNull(Column column) {
    return nullInAny.get(column.index());
  }

  /** Whether the rows differ in the columns that they give. */
  boolean differ() {
    return !inAny.equals(inAll);
  }

  /** A number that changes whenever a statement for these rows would have to. */
  long extent() {
    BitSet flagged = (BitSet) nullInAny.clone();
    flagged.andNot(inAll);
    long optional = (long) inAny.cardinality() - inAll.cardinality();
    return empty ? -1 : inAny.cardinality() + optional + flagged.cardinality();
  }
}
