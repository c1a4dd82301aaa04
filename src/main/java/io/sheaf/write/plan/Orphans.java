package io.sheaf.write.plan;

import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import io.sheaf.relation.Relation;
import io.sheaf.relation.Relations;
import io.sheaf.write.input.Row;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.settings.WriteFields;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Refuses to delete rows whose children would stay behind, with no foreign key to stop that. */
final class Orphans {
  private final Relations relations;

  /** By a root table, and a table whose rows are deleted. */
  private final Map<List<TargetTable>, Optional<Relation>> leftBehind = new HashMap<>();

  Orphans(Relations relations) {
    this.relations = relations;
  }

  /** The row has rows of the table deleted: itself, or its children. */
  void refuse(Row row, TargetTable deleted) throws Rejection {
    if (relations.declared().isEmpty()) {
      return;
    }
    TargetTable root = row.root().target;
    Relation left =
        leftBehind
            .computeIfAbsent(Arrays.asList(root, deleted), unused -> find(root, deleted))
            .orElse(null);
    if (left != null) {
      throw row.reject(
          ErrorCode.CHILD_FIELD,
          "Deleting rows of "
              + left.parent
              + " would leave their rows in "
              + left.child
              + " behind. List "
              + left.child
              + " and the child tables above it in "
              + WriteFields.CHILD_TABLES
              + ".");
    }
  }

  private Optional<Relation> find(TargetTable root, TargetTable deleted) {
    for (TargetTable member : root.familyOf(deleted)) {
      for (Relation relation : relations.declaredUnder(member.table)) {
        if (member.rules.referrers.stream().noneMatch(relation::is)
            && root.childrenOf(member).stream()
                .noneMatch(child -> relation.equals(child.relation))) {
          return Optional.of(relation);
        }
      }
    }
    return Optional.empty();
  }
}
