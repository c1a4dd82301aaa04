package io.sheaf.database.dialect;

import io.sheaf.database.type.ColumnType;
import java.util.Map;

/**
 * Makes object and collection types. One with a part that Sheaf cannot carry is unsupported as a
 * whole, since fetching it and writing it back would lose that part.
 */
public final class CompositeTypes {
  private CompositeTypes() {}

  public static ColumnType object(String name, Map<String, ColumnType> attributes) {
    return attributes.isEmpty()
            || attributes.values().stream().anyMatch(CompositeTypes::isUnsupported)
        ? unsupported(name)
        : ColumnType.object(name, attributes);
  }

  public static ColumnType collection(String name, ColumnType element, int limit) {
    return isUnsupported(element) ? unsupported(name) : ColumnType.collection(name, element, limit);
  }

  public static ColumnType unsupported(String name) {
    return new ColumnType(ColumnType.Kind.UNSUPPORTED, name, 0, ColumnType.FLOATING);
  }

  public static boolean isUnsupported(ColumnType type) {
    return type.kind() == ColumnType.Kind.UNSUPPORTED;
  }
}
