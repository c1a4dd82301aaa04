package io.sheaf.fetch;

import io.sheaf.check.Description;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.name.FieldNames;
import io.sheaf.operation.Field;
import io.sheaf.operation.Settings;
import io.sheaf.relation.ColumnName;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the table that an operation reads, or the columns of its query. Wrong settings stop the
 * call.
 */
public final class RowSource {
  private RowSource() {}

  /** The object type. */
  public static Table table(Settings settings, Database database) throws SQLException {
    return settings.require(
        Settings.OBJECT_TYPE, () -> database.catalog().require(settings.objectType()));
  }

  /** Tells a check what preparing will read from: the field's query, or else the object type. */
  public static void describeTrial(
      Settings settings, Field<String> queryField, Description description) {
    String query = settings.get(queryField);
    description.needsGrantsOf(query.isEmpty() ? "SELECT * FROM " + settings.objectType() : query);
  }

  /**
   * A query's result as a view, under a name that suits messages. It reads no row.
   *
   * @param field takes the blame if the database refuses the query
   * @param remedy what to check then
   */
  public static Table result(
      Settings settings, Database database, String select, Field<?> field, String remedy)
      throws SQLException {
    String sql = "SELECT * FROM (" + select + ") q WHERE 1 = 0";
    try {
      List<Column> columns = columnsOf(sql, database);
      Set<String> names = new HashSet<>();
      for (Column column : columns) {
        if (!names.add(column.name())) {
          settings.refuse(
              field, "it selects " + column + " twice. Give each column a name of its own.");
        }
      }
      settings.check();
      return new Table(new ObjectName("", "the query's result"), Table.Kind.VIEW, columns);
    } catch (SQLException e) {
      DatabaseError error = database.explain(e);
      if (!error.errorClass().mayPass()) {
        settings.refuse(field, "the database refuses it. " + error + " " + remedy);
        settings.check();
      }
      throw e;
    }
  }

  private static List<Column> columnsOf(String sql, Database database) throws SQLException {
    try (PreparedStatement statement = database.connection().prepareStatement(sql)) {
      database.limitTime(statement);
      try (ResultSet nothing = statement.executeQuery()) {
        return database.catalog().complete(database.dialect().columns(nothing.getMetaData()));
      }
    }
  }

  /**
   * The column that a name in a setting means, with or without quotes and the object type's name;
   * null if there is none, which is noted.
   */
  public static @Nullable Column column(
      Settings settings, Table source, String name, Field<?> field, String remedy) {
    ColumnName parts = new ColumnName(name);
    boolean isOwn = parts.table.isEmpty() || parts.table.equalsIgnoreCase(settings.objectType());
    String bare = isOwn && source.column(name) == null ? parts.column : name;
    List<Column> found = FieldNames.matching(bare, source.columns(), Column::name);
    if (found.size() == 1) {
      return found.get(0);
    }
    settings.refuse(field, source.noSuchColumn(name) + remedy);
    return null;
  }

  /** As {@link #column}, for a column by which rows are found or sorted. */
  public static @Nullable Column key(
      Settings settings, Table source, String name, Field<?> field, String remedy) {
    Column key = column(settings, source, name, field, remedy);
    if (key != null && !key.type().canBeKey()) {
      settings.refuse(
          field,
          key
              + " has the type "
              + key.type().name()
              + ", which cannot be a key. Choose another, or convert it in a query.");
    }
    return key;
  }
}
