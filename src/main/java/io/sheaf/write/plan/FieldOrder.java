package io.sheaf.write.plan;

import io.sheaf.write.input.Row;
import io.sheaf.write.mapping.ForeignKeyOrder;
import io.sheaf.write.mapping.TargetTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Orders the fields of a record that hold rows, by the foreign keys between their tables. */
final class FieldOrder {
  private FieldOrder() {}

  /** Referenced tables go first. A field goes together with all that is nested in its rows. */
  static List<Row.Children> forWriting(List<Row.Children> fields) {
    return ForeignKeyOrder.of(
        fields, field -> field.target, field -> addNested(field, new HashSet<>()));
  }

  /** Referring tables go first. A root goes together with its Child Tables. */
  static List<Row.Children> forDeleting(List<Row.Children> roots) {
    List<Row.Children> ordered =
        new ArrayList<>(
            ForeignKeyOrder.of(
                roots, root -> root.target, root -> root.target.familyOf(root.target)));
    Collections.reverse(ordered);
    return ordered;
  }

  private static Set<TargetTable> addNested(Row.Children field, Set<TargetTable> family) {
    family.add(field.target);
    for (Row row : field.rows) {
      row.children().forEach(below -> addNested(below, family));
    }
    return family;
  }
}
