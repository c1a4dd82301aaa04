package io.sheaf.database.catalog;

import io.sheaf.operation.SettingException;
import io.sheaf.value.ValueMessages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A table or view, with its columns. Executions share it, so it never changes. */
public final class Table {
  /** How it holds rows. */
  public enum Kind {
    TABLE,
    VIEW,
    TEMPORARY
  }

  private final ObjectName name;
  private final Kind kind;
  private final List<Column> columns;
  private final @Nullable ObjectName editioningView;

  /** An editioning view's columns, by their names in the table. */
  private final Map<String, Column> byStoredName;

  public Table(ObjectName name, Kind kind, List<Column> columns) {
    this(name, kind, columns, null, Collections.emptyMap());
  }

  private Table(
      ObjectName name,
      Kind kind,
      List<Column> columns,
      @Nullable ObjectName editioningView,
      Map<String, Column> byStoredName) {
    this.name = name;
    this.kind = kind;
    this.columns = columns;
    this.editioningView = editioningView;
    this.byStoredName = byStoredName;
  }

  /**
   * A table as an editioning view shows it. The map holds the view's columns in order, by their
   * names in the table.
   */
  public static Table behind(ObjectName view, ObjectName table, Map<String, Column> columns) {
    return new Table(
        table.through(view), Kind.TABLE, new ArrayList<>(columns.values()), view, columns);
  }

  Table through(ObjectName synonym) {
    return new Table(name.through(synonym), kind, columns, editioningView, byStoredName);
  }

  public @Nullable ObjectName editioningView() {
    return editioningView;
  }

  /** What the table's own column is called here; null if an editioning view hides it. */
  public @Nullable String shownName(String storedName) {
    if (editioningView == null) {
      return storedName;
    }
    Column column = byStoredName.get(storedName);
    return column == null ? null : column.name();
  }

  /** Whether its rows go at the commit, or with the session. */
  public boolean isTemporary() {
    return kind == Kind.TEMPORARY;
  }

  public ObjectName name() {
    return name;
  }

  public boolean isView() {
    return kind == Kind.VIEW;
  }

  public List<Column> columns() {
    return columns;
  }

  /** The column that a user's spelling means, or null. */
  public @Nullable Column column(String typedName) {
    return Names.match(typedName, columns, Column::name);
  }

  /**
   * The columns that a user's spellings mean.
   *
   * @throws SettingException if one means none
   */
  public List<Column> columns(List<String> typedNames) {
    List<Column> found = new ArrayList<>();
    for (String typedName : typedNames) {
      // A foreign key has the table's names, which an editioning view can change.
      Column column =
          byStoredName.containsKey(typedName) && !isShown(typedName)
              ? byStoredName.get(typedName)
              : column(typedName);
      if (column == null) {
        throw new SettingException(noSuchColumn(typedName));
      }
      found.add(column);
    }
    return found;
  }

  private boolean isShown(String columnName) {
    return columns.stream().anyMatch(column -> column.name().equals(columnName));
  }

  /** The named columns, if rows can be found by them. Throws SettingException otherwise. */
  public List<Column> key(List<String> names) {
    List<Column> columns = columns(names);
    for (Column column : columns) {
      if (!column.type().canBeKey()) {
        throw new SettingException(
            this
                + "."
                + column
                + " is of type "
                + column.type().name()
                + ", by which rows cannot be found. Choose another column.");
      }
    }
    return columns;
  }

  /** Says that a name means no column, and which it might have meant. */
  public String noSuchColumn(String typedName) {
    List<Column> alike = Names.matching(typedName, columns, Column::name);
    if (alike.size() > 1) {
      return "'" + typedName + "' could be any of " + alike + " in " + this + ". Spell it exactly.";
    }
    List<String> names = columns.stream().map(Column::name).collect(Collectors.toList());
    return this
        + " has no column "
        + ValueMessages.quoted(typedName)
        + "."
        + Names.suggestion(typedName, names);
  }

  /** A synonym's table is the table itself, with the same columns. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Table
        && name.equals(((Table) other).name)
        && columns.equals(((Table) other).columns);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name.name();
  }
}
