package io.sheaf.relation;

import io.sheaf.database.catalog.Catalog;
import io.sheaf.database.catalog.ForeignKey;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import io.sheaf.operation.SettingException;
import io.sheaf.value.ValueMessages;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds a table's children. A line of Relations replaces the foreign keys between its two tables.
 */
public final class Relations {
  private final Catalog catalog;
  private final List<Relation> declared = new ArrayList<>();
  private final Map<List<ObjectName>, Relation> ofForeignKeys = new HashMap<>();

  public Relations(Catalog catalog) {
    this.catalog = catalog;
  }

  public void declare(RelationLine line, TableFinder tables) throws SQLException {
    Table child = tables.require(line.childTable);
    Table parent = tables.require(line.parentTable);
    List<String> typedChild = Names.parts(line.childTable);
    String typedName = typedChild.get(typedChild.size() - 1);
    // A synonym keeps its own name as the field's.
    String tableName =
        typedName.equalsIgnoreCase(child.name().name()) ? child.name().name() : typedName;
    Relation relation =
        new Relation(
            line.name.isEmpty() ? tableName : line.name,
            child,
            line.childColumns,
            parent,
            line.parentColumns);
    line.constants.forEach(relation::addConstant);
    if (declaredUnder(parent).stream().anyMatch(other -> other.name.equals(relation.name))) {
      throw new SettingException(
          "two relations of "
              + parent
              + " are called "
              + relation.name
              + ". Give each a name of its own, as in "
              + RelationLine.EXAMPLE
              + ".");
    }
    if (parent.columns().stream().anyMatch(column -> column.name().equals(relation.name))) {
      throw new SettingException(
          relation.name
              + " is a column of "
              + parent
              + ". Give the relation another name, as in "
              + RelationLine.EXAMPLE
              + ".");
    }
    declared.add(relation);
  }

  /** The child tables of all lines of Relations. */
  public List<Table> declaredChildren() {
    return declared.stream()
        .map(relation -> relation.child)
        .distinct()
        .collect(Collectors.toList());
  }

  /** The tables of all lines, under a root that has no Child Tables. */
  public ChildTree declaredTree(Table root) throws SQLException {
    Set<Table> tables = new LinkedHashSet<>(declaredChildren());
    declared.stream()
        .map(relation -> relation.parent)
        .filter(parent -> !parent.equals(root))
        .forEach(tables::add);
    return new ChildTree(this, root, new ArrayList<>(tables));
  }

  public List<Relation> declared() {
    return Collections.unmodifiableList(declared);
  }

  /** Whether a table is the root, or can be nested below it at any depth. */
  public boolean canNest(Table table, Table root) throws SQLException {
    Set<ObjectName> seen = new HashSet<>(Collections.singleton(table.name()));
    Deque<ObjectName> ancestors = new ArrayDeque<>(seen);
    while (!seen.contains(root.name()) && !ancestors.isEmpty()) {
      parentsOf(ancestors.remove()).stream().filter(seen::add).forEach(ancestors::add);
    }
    return seen.contains(root.name());
  }

  private List<ObjectName> parentsOf(ObjectName name) throws SQLException {
    List<ObjectName> parents = new ArrayList<>();
    declared.stream()
        .filter(relation -> relation.child.name().equals(name))
        .forEach(relation -> parents.add(relation.parent.name()));
    Table table = catalog.table(name);
    if (table != null) {
      catalog.foreignKeysFrom(table).forEach(key -> parents.add(key.parent()));
    }
    return parents;
  }

  public List<Relation> declaredUnder(Table parent) {
    return declared.stream()
        .filter(relation -> relation.parent.name().equals(parent.name()))
        .collect(Collectors.toList());
  }

  /** The fields that can hold children of the table. */
  public Set<String> fieldNames(Table parent) throws SQLException {
    Set<String> names = new LinkedHashSet<>();
    declaredUnder(parent).forEach(relation -> names.add(relation.name));
    catalog.foreignKeysTo(parent).forEach(key -> names.add(key.child().name()));
    return names;
  }

  /**
   * The relation that a field means, by its own name or its child table's; null if none.
   *
   * @throws SettingException if it could be several
   */
  public @Nullable Relation named(Table parent, String field) throws SQLException {
    List<Relation> found = Names.matching(field, declaredUnder(parent), relation -> relation.name);
    if (found.isEmpty()) {
      found =
          Names.matching(field, declaredUnder(parent), relation -> relation.child.name().name());
    }
    if (found.size() > 1) {
      List<String> names =
          found.stream().map(relation -> relation.name).collect(Collectors.toList());
      throw new SettingException(
          ValueMessages.quoted(field)
              + " could be any of the relations "
              + names
              + ". Use one of these names.");
    }
    if (!found.isEmpty()) {
      return found.get(0);
    }
    List<ForeignKey> keys = catalog.foreignKeysTo(parent);
    List<ForeignKey> fitting = Names.matching(field, keys, each -> each.child().name());
    if (fitting.isEmpty()) {
      // Child Tables may have named the table by a synonym.
      fitting = Names.matching(field, keys, each -> catalog.nameInSettings(each.child()));
    }
    ForeignKey key = only(fitting, parent);
    Table child = key == null ? null : catalog.table(key.child());
    return key == null || child == null ? null : relation(key, child, parent);
  }

  /**
   * The relation of the one foreign key between two tables; null if there is none. It reaches the
   * child as given, so a synonym's row policy holds.
   */
  @Nullable Relation byForeignKey(Table parent, Table child) throws SQLException {
    List<ForeignKey> keys = new ArrayList<>(catalog.foreignKeysFrom(child));
    keys.removeIf(key -> !key.parent().equals(parent.name()));
    ForeignKey key = only(keys, parent);
    return key == null ? null : relation(key, child, parent);
  }

  private static @Nullable ForeignKey only(List<ForeignKey> keys, Table parent) {
    if (keys.isEmpty()) {
      return null;
    }
    ForeignKey key = keys.get(0);
    if (keys.size() > 1) {
      throw new SettingException(
          key.child().name()
              + " has several foreign keys to "
              + parent
              + ". Say in "
              + RelationLine.FIELD
              + " which one to follow, such as "
              + key.child().name()
              + "("
              + String.join(", ", key.childColumns())
              + ") -> "
              + parent
              + "("
              + String.join(", ", key.parentColumns())
              + ").");
    }
    return key;
  }

  private Relation relation(ForeignKey key, Table child, Table parent) {
    return ofForeignKeys.computeIfAbsent(
        Arrays.asList(key.child(), key.parent()),
        unused ->
            new Relation(
                child.name().name(), child, key.childColumns(), parent, key.parentColumns()));
  }
}
