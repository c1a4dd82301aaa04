package io.sheaf.relation;

import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import io.sheaf.operation.SettingException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the parent of each table in Child Tables. It is the one that Relations names; or else, of
 * the tables that it has a foreign key to, the one fewest levels below the root. Its other foreign
 * keys are not followed, so deleting an order leaves another order's line that refers to it.
 */
public final class ChildTree {
  private final Relations relations;
  private final Table root;
  private final List<Table> tables;
  private final Map<ObjectName, List<Relation>> byParent = new LinkedHashMap<>();
  private final Set<Table> placed = new LinkedHashSet<>();

  /** Throws SettingException where foreign keys are ambiguous. */
  public ChildTree(Relations relations, Table root, List<Table> tables) throws SQLException {
    this.relations = relations;
    this.root = root;
    this.tables = tables;
    List<Table> possibleParents = new ArrayList<>(tables);
    possibleParents.add(root);
    Set<Table> byForeignKey = new LinkedHashSet<>(tables);
    for (Table parent : possibleParents) {
      for (Relation relation : relations.declaredUnder(parent)) {
        if (!relation.isSelf() || relation.child.equals(root)) {
          byForeignKey.remove(relation.child);
        }
      }
    }
    List<Table> parents = new ArrayList<>(Collections.singleton(root));
    for (int i = 0; i < parents.size(); i++) {
      for (Relation relation : children(parents.get(i), byForeignKey)) {
        byParent.computeIfAbsent(relation.parent.name(), unused -> new ArrayList<>()).add(relation);
        byForeignKey.remove(relation.child);
        placed.add(relation.child);
        if (!parents.contains(relation.child)) {
          parents.add(relation.child);
        }
      }
    }
  }

  private List<Relation> children(Table parent, Set<Table> byForeignKey) throws SQLException {
    List<Relation> children = relations.declaredUnder(parent);
    children.removeIf(relation -> !tables.contains(relation.child));
    for (Table table : byForeignKey) {
      Relation relation =
          table.equals(root) && !parent.equals(root) ? null : relations.byForeignKey(parent, table);
      if (relation != null) {
        children.add(relation);
      }
    }
    return children;
  }

  public Map<ObjectName, List<Relation>> byParent() {
    return byParent;
  }

  /** The relations to a table's children. */
  public List<Relation> under(Table parent) {
    return byParent.getOrDefault(parent.name(), Collections.emptyList());
  }

  public boolean holds(Table table) {
    return placed.contains(table);
  }

  /** Throws SettingException if a table hangs under nothing. */
  public void requireAll() {
    for (Table table : tables) {
      if (!holds(table)) {
        throw new SettingException(
            table
                + " has no foreign key to "
                + root
                + " or to another table in this list. List the tables between them too, or add a"
                + " line to "
                + RelationLine.FIELD
                + ".");
      }
    }
  }
}
