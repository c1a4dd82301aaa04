package io.sheaf.write.mapping;

import static java.util.Objects.requireNonNull;

import io.sheaf.database.catalog.Catalog;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.type.ColumnType;
import io.sheaf.name.FieldNames;
import io.sheaf.operation.Settings;
import io.sheaf.relation.RelationLine;
import io.sheaf.write.settings.DeleteWhen;
import io.sheaf.write.settings.WriteFields;
import io.sheaf.write.settings.WriteKind;
import io.sheaf.write.settings.WriteSettings;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The fields that a write's records can have, for an imported profile. */
public final class RecordShape {
  private static final ColumnType TEXT = new ColumnType(ColumnType.Kind.VARCHAR, "VARCHAR2", 0, 0);

  private final List<Column> columns = new ArrayList<>();
  private final Map<String, RecordShape> children = new LinkedHashMap<>();
  private final List<Column> generatedKeys = new ArrayList<>();

  private RecordShape() {}

  /** A record without children. */
  public static RecordShape of(List<Column> columns) {
    RecordShape shape = new RecordShape();
    shape.columns.addAll(columns);
    return shape;
  }

  /** Stops with a CallException if no profile can serve the settings. */
  public static RecordShape of(
      WriteSettings settings, Mapping mapping, Settings fields, Catalog catalog)
      throws SQLException {
    RecordShape shape =
        mapping.isAnyTable()
            ? ofTables(settings.kind, mapping, fields, catalog)
            : ofRoot(settings.kind, mapping.top(), mapping.nestedInProfile());
    DeleteWhen flag = settings.deleteWhen;
    if (flag != null) {
      (mapping.isAnyTable() ? shape.children.values() : Collections.singleton(shape))
          .forEach(root -> root.addUnlessColumn(flag.field));
    }
    shape.refuseNamesakes(fields);
    fields.check();
    return shape;
  }

  private static RecordShape ofTables(
      WriteKind kind, Mapping mapping, Settings fields, Catalog catalog) throws SQLException {
    if (mapping.childTables().isEmpty()) {
      fields.refuse(WriteFields.CHILD_TABLES, "list the tables that the profile of * is to hold.");
    }
    RecordShape shape = new RecordShape();
    for (TargetTable table : mapping.listedRoots()) {
      RecordShape root = ofRoot(kind, table, table::childrenOf);
      shape.children.put(catalog.shortestName(table.table.name()), root);
      shape.generatedKeys.addAll(root.generatedKeys);
    }
    return shape;
  }

  private void addUnlessColumn(String field) {
    if (FieldNames.matching(field, columns, Column::name).isEmpty()) {
      columns.add(new Column(columns.size(), field, TEXT, Column.Source.NONE));
    }
    children.values().forEach(child -> child.addUnlessColumn(field));
  }

  /** A record's field means the column, so the profile's child rows could never be written. */
  private void refuseNamesakes(Settings fields) {
    for (Column column : columns) {
      if (children.containsKey(column.name())) {
        fields.refuse(
            WriteFields.RELATIONS,
            column
                + " is both a column and a child table. Give the child's field another name, as in "
                + RelationLine.EXAMPLE
                + ".");
      }
    }
    children.values().forEach(child -> child.refuseNamesakes(fields));
  }

  private static RecordShape ofRoot(
      WriteKind kind, TargetTable root, Function<TargetTable, List<TargetTable>> childrenOf) {
    if (kind == WriteKind.DELETE && !root.match.isEmpty()) {
      RecordShape key = of(root.match);
      key.columns.removeIf(root::overrides);
      return key;
    }
    RecordShape shape = of(kind, childrenOf, root, new HashSet<>());
    if (kind == WriteKind.INSERT || kind == WriteKind.UPSERT) {
      shape.generatedKeys.addAll(root.generated);
    }
    return shape;
  }

  /** A profile cannot recurse, so a table that is its own child is nested once. */
  private static RecordShape of(
      WriteKind kind,
      Function<TargetTable, List<TargetTable>> childrenOf,
      TargetTable target,
      Set<TargetTable> ancestors) {
    RecordShape shape = new RecordShape();
    shape.columns.addAll(target.fields(kind));
    for (TargetTable child : childrenOf.apply(target)) {
      if (ancestors.add(child)) {
        shape.children.put(
            requireNonNull(child.relation).name, of(kind, childrenOf, child, ancestors));
        ancestors.remove(child);
      }
    }
    return shape;
  }

  public List<Column> columns() {
    return columns;
  }

  /** The fields that hold arrays of rows. */
  public Map<String, RecordShape> children() {
    return children;
  }

  /** The columns that can appear in a result's {@code keys}. */
  public List<Column> generatedKeys() {
    return generatedKeys;
  }
}
