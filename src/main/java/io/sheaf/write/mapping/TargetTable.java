package io.sheaf.write.mapping;

import io.sheaf.database.KeyMatch;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.catalog.Trigger;
import io.sheaf.database.type.ColumnType;
import io.sheaf.relation.Relation;
import io.sheaf.write.settings.WriteKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A table in its role: the root of a record, or the child of one relation. */
public final class TargetTable {

  public final Table table;

  public final TableRules rules;

  /** Null for a root. */
  public final @Nullable Relation relation;

  /** The columns that the relation fills, from the parent or with a constant. */
  public final List<Column> link;

  /** The key's columns that the record itself gives. */
  public final List<Column> ownKey;

  /** The columns that find a row: its key with its link. Empty if the table has no key. */
  public final List<Column> match;

  /** Those of them that hold text, which a collation may find in another spelling. */
  public final List<Column> textMatch = new ArrayList<>();

  public final List<ColumnValue> columnValues;

  /** The parent's columns that the link and Column Values take. */
  public final List<Column> takenFromParent = new ArrayList<>();

  /** The columns that take no value. */
  public final List<Column> unwritable = new ArrayList<>();

  /** The root's Version Column, if there is one. */
  public final @Nullable Column version;

  private final @Nullable ColumnValue[] columnValuesByIndex;

  /** The columns whose values the database makes up when an insert leaves them out. */
  public final List<Column> generated = new ArrayList<>();

  /** For a root: the targets of Child Tables, by their parent table, referenced tables first. */
  final Map<ObjectName, List<TargetTable>> descendants = new HashMap<>();

  public TargetTable(
      Table table,
      TableRules rules,
      @Nullable Relation relation,
      List<Column> key,
      List<ColumnValue> columnValues,
      @Nullable Column version) {
    this.table = table;
    this.rules = rules;
    this.relation = relation;
    this.version = version;
    link = relation == null ? Collections.emptyList() : relation.link();
    ownKey = new ArrayList<>(key);
    ownKey.removeAll(link);
    match = new ArrayList<>(ownKey);
    if (!key.isEmpty()) {
      match.addAll(link);
    }
    match.stream()
        .filter(column -> !KeyMatch.isExact(Collections.singletonList(column)))
        .forEach(textMatch::add);
    this.columnValues = new ArrayList<>(columnValues);
    this.columnValues.removeIf(columnValue -> link.contains(columnValue.column));
    columnValuesByIndex = new ColumnValue[table.columns().size()];
    this.columnValues.forEach(value -> columnValuesByIndex[value.column.index()] = value);
    for (Column column : table.columns()) {
      if (!link.contains(column) && isGenerated(column)) {
        generated.add(column);
      }
      if (!column.isWritable()) {
        unwritable.add(column);
      }
    }
    if (relation != null) {
      takenFromParent.addAll(relation.parentColumns);
    }
    this.columnValues.stream()
        .map(ColumnValue::parentColumn)
        .filter(Objects::nonNull)
        .forEach(takenFromParent::add);
  }

  /** The top level of a record under {@code *}. It has no columns, and its fields are tables. */
  static TargetTable aboveAnyTable() {
    Table none = new Table(ObjectName.NO_TABLE, Table.Kind.TABLE, Collections.emptyList());
    return new TargetTable(
        none, TableRules.none(none), null, Collections.emptyList(), Collections.emptyList(), null);
  }

  private boolean isGenerated(Column column) {
    ColumnValue columnValue = columnValueOf(column);
    if (columnValue != null) {
      return columnValue.sequence() != null;
    }
    return column.isGenerated()
        || (rules.constraints.primaryKey().contains(column) && triggerMaySet(column));
  }

  /** The sequences from which Column Values fills its new rows. */
  public List<ObjectName> sequences() {
    return columnValues.stream()
        .map(ColumnValue::sequence)
        .filter(Objects::nonNull)
        .collect(Collectors.toList());
  }

  public @Nullable ColumnValue columnValueOf(Column column) {
    return columnValuesByIndex[column.index()];
  }

  /** Whether Column Values sets the column whatever a record gives. */
  public boolean overrides(Column column) {
    ColumnValue value = columnValueOf(column);
    return value != null && value.line.always;
  }

  /** The columns that a record can give. */
  public List<Column> fields(WriteKind kind) {
    List<Column> fields = new ArrayList<>();
    for (Column column : table.columns()) {
      boolean findsRow = kind != WriteKind.INSERT && match.contains(column);
      if ((column.isWritable() || findsRow)
          && !overrides(column)
          && !link.contains(column)
          && column.type().kind() != ColumnType.Kind.UNSUPPORTED) {
        fields.add(column);
      }
    }
    return fields;
  }

  /** Whether a column's stored value may differ from the one sent. */
  public boolean triggerMaySet(Column column) {
    if (!table.isView()) {
      for (Trigger trigger : rules.constraints.triggers()) {
        if (trigger.maySet(column)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether a row may be stored under another key than the one that it is sent with. */
  public boolean triggerMaySetKey() {
    return ownKey.stream().anyMatch(this::triggerMaySet);
  }

  /** Whether another table's foreign key points at the column, and an update could change it. */
  public boolean isReferenced(Column column) {
    return !match.contains(column)
        && rules.referrers.stream().anyMatch(key -> key.parentColumns().contains(column.name()));
  }

  /** Whether no two rows share values in these columns. */
  public boolean isUnique(List<Column> columns) {
    return rules.constraints.uniqueKeys().stream().anyMatch(columns::containsAll);
  }

  /** For a root: the targets that Child Tables hangs directly under a table. */
  public List<TargetTable> childrenOf(TargetTable parent) {
    return descendants.getOrDefault(parent.table.name(), Collections.emptyList());
  }

  /** For a root: a table, and all that Child Tables hangs below it. */
  public List<TargetTable> familyOf(TargetTable head) {
    return family(head, this::childrenOf);
  }

  static List<TargetTable> family(
      TargetTable head, Function<TargetTable, List<TargetTable>> childrenOf) {
    List<TargetTable> family = new ArrayList<>(Collections.singleton(head));
    for (int i = 0; i < family.size(); i++) {
      childrenOf.apply(family.get(i)).stream()
          .filter(below -> !family.contains(below))
          .forEachOrdered(family::add);
    }
    return family;
  }

  /** For a root: some of its descendants, referenced families first. */
  public List<TargetTable> inForeignKeyOrder(List<TargetTable> heads) {
    return ForeignKeyOrder.of(heads, head -> head, this::familyOf);
  }

  /** Whether a row that is to be deleted still needs the column. */
  public boolean decidesDelete(Column column) {
    return match.contains(column) || link.contains(column) || column.equals(version);
  }
}
