package io.sheaf.write.mapping;

import io.sheaf.database.catalog.ForeignKey;
import io.sheaf.database.catalog.ObjectName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/**
 * Sorts tables so that a referenced one comes first. Unrelated tables, and those in a cycle, keep
 * their order. A table is sorted together with its family, the tables below it: an order whose
 * lines refer to a product comes after that product.
 */
public final class ForeignKeyOrder {
  private ForeignKeyOrder() {}

  /** Where the families themselves form a cycle, the tables at their heads decide. */
  public static <T> List<T> of(
      List<T> items, Function<T, TargetTable> head, Function<T, Collection<TargetTable>> family) {
    return items.size() < 2
        ? items
        : sort(sort(items, item -> Collections.singleton(head.apply(item))), family);
  }

  private static <T> List<T> sort(List<T> items, Function<T, Collection<TargetTable>> familyOf) {
    List<T> left = new ArrayList<>(items);
    List<Collection<TargetTable>> families = new ArrayList<>();
    items.forEach(item -> families.add(familyOf.apply(item)));
    List<T> ordered = new ArrayList<>();
    while (!left.isEmpty()) {
      int next = firstIndependent(families);
      families.remove(next);
      ordered.add(left.remove(next));
    }
    return ordered;
  }

  private static int firstIndependent(List<Collection<TargetTable>> families) {
    for (int i = 0; i < families.size(); i++) {
      if (!refersOutward(families.get(i), families)) {
        return i;
      }
    }
    return 0;
  }

  private static boolean refersOutward(
      Collection<TargetTable> family, List<Collection<TargetTable>> all) {
    for (TargetTable member : family) {
      for (ForeignKey key : member.rules.constraints.foreignKeys()) {
        ObjectName parent = key.parent();
        if (!holds(family, parent) && all.stream().anyMatch(other -> holds(other, parent))) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean holds(Collection<TargetTable> family, ObjectName table) {
    return family.stream().anyMatch(member -> member.table.name().equals(table));
  }
}
