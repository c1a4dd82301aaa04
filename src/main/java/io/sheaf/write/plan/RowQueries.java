package io.sheaf.write.plan;

import static java.util.Objects.requireNonNull;

import io.sheaf.database.KeyMatch;
import io.sheaf.database.RowFinder;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.relation.Relation;
import io.sheaf.write.mapping.TargetTable;
import java.util.ArrayList;
import java.util.List;

/** The queries by which a write reads stored rows. */
public final class RowQueries {
  private RowQueries() {}

  /** Finds a child table's rows by their parent. */
  public static KeyMatch link(TargetTable child, Dialect dialect) {
    Relation relation = requireNonNull(child.relation);
    return new KeyMatch(dialect, child.link, relation.withConstants(relation.parentColumns));
  }

  /** Finds a table's rows by their key, together with their parent's. */
  public static KeyMatch key(TargetTable target, Dialect dialect) {
    List<Column> origins = new ArrayList<>(target.ownKey);
    if (target.relation != null) {
      origins.addAll(target.relation.withConstants(target.relation.parentColumns));
    }
    return new KeyMatch(dialect, target.match, origins);
  }

  /** Reads rows by their key, with their version if they have one. */
  public static RowFinder.Query byKey(TargetTable target, List<Column> wanted, Dialect dialect) {
    List<Column> columns = new ArrayList<>(wanted);
    if (target.version != null) {
      columns.add(target.version);
    }
    return new RowFinder.Query(target.table, key(target, dialect), columns);
  }

  /** Reads what the tables below parents' children point at. */
  public static RowFinder.Query toClear(TargetTable child, TargetTable root, Dialect dialect) {
    return children(child, root, new ArrayList<>(), dialect);
  }

  /** As {@link #toClear}, with the children's keys. */
  public static RowFinder.Query toPrune(TargetTable child, TargetTable root, Dialect dialect) {
    return children(child, root, new ArrayList<>(child.match), dialect);
  }

  private static RowFinder.Query children(
      TargetTable child, TargetTable root, List<Column> wanted, Dialect dialect) {
    Relation relation = requireNonNull(child.relation);
    if (relation.isSelf()) {
      wanted.addAll(relation.parentColumns);
    }
    root.childrenOf(child)
        .forEach(below -> wanted.addAll(requireNonNull(below.relation).parentColumns));
    RowFinder.Query query = new RowFinder.Query(child.table, link(child, dialect), wanted);
    // The lock keeps new rows from being added below one that is about to go.
    return root.childrenOf(child).isEmpty() ? query : query.locking();
  }
}
