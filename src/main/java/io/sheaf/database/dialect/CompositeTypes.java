package io.sheaf.database.dialect;

import io.sheaf.database.catalog.CatalogQueries;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.type.ColumnType;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Map;

/**
 * Reads object and collection types from the catalog. One with a part that Sheaf cannot carry is
 * unsupported as a whole, since fetching it and writing it back would lose that part.
 */
public abstract class CompositeTypes {
  /** A database's plain types. */
  public interface Scalars {
    ColumnType type(String name, int size, int scale);
  }

  protected final CatalogQueries queries;
  protected final Scalars scalars;

  protected CompositeTypes(CatalogQueries queries, Scalars scalars) {
    this.queries = queries;
    this.scalars = scalars;
  }

  /** The type that a result's metadata calls so. It may be unsupported. */
  public abstract ColumnType named(String typeName) throws SQLException;

  /** The type of a table's column, given what its name alone says. A plain one costs no query. */
  public final ColumnType ofColumn(ObjectName table, String column, ColumnType byName)
      throws SQLException {
    return isUnsupported(byName) ? declared(table, column, byName.name()) : byName;
  }

  protected abstract ColumnType declared(ObjectName table, String column, String typeName)
      throws SQLException;

  protected static ColumnType object(String name, Map<String, ColumnType> attributes) {
    return attributes.isEmpty()
            || attributes.values().stream().anyMatch(CompositeTypes::isUnsupported)
        ? unsupported(name)
        : ColumnType.object(name, attributes);
  }

  protected static ColumnType collection(String name, ColumnType element, int limit) {
    return isUnsupported(element) ? unsupported(name) : ColumnType.collection(name, element, limit);
  }

  protected static ColumnType unsupported(String name) {
    return new ColumnType(ColumnType.Kind.UNSUPPORTED, name, 0, ColumnType.FLOATING);
  }

  protected static boolean isUnsupported(ColumnType type) {
    return type.kind() == ColumnType.Kind.UNSUPPORTED;
  }

  protected static int scale(ResultSet row, int index) throws SQLException {
    int scale = row.getInt(index);
    return row.wasNull() ? ColumnType.FLOATING : scale;
  }
}
