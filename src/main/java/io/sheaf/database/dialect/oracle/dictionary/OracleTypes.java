package io.sheaf.database.dialect.oracle.dictionary;

import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.dialect.CompositeTypes;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.type.ColumnType;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Oracle's object types, VARRAYs and nested tables as columns have them, for the driver to carry.
 */
final class OracleTypes {
  private final TypeViews views;
  private final Dialect dialect;

  /** The types being read. Oracle lets a type contain itself. */
  private final Set<ObjectName> open = new HashSet<>();

  OracleTypes(TypeViews views, Dialect dialect) {
    this.views = views;
    this.dialect = dialect;
  }

  /** The type that a result's metadata calls so. */
  ColumnType named(String typeName) throws SQLException {
    List<String> parts = Names.parts(typeName);
    return parts.size() == 2
        ? of(new ObjectName(parts.get(0), parts.get(1)))
        : CompositeTypes.unsupported(typeName);
  }

  ColumnType of(ObjectName name) throws SQLException {
    TypeDefinition definition = views.definition(new TypeName(name.schema(), "", name.name()));
    if (definition == null || !open.add(name)) {
      return CompositeTypes.unsupported(forDriver(name));
    }
    try {
      String driverName = forDriver(definition.name.holder());
      if (definition.element != null) {
        return CompositeTypes.collection(driverName, part(definition.element), definition.limit);
      }
      Map<String, ColumnType> attributes = new LinkedHashMap<>();
      for (Map.Entry<String, TypeReference> field : definition.fields.entrySet()) {
        attributes.put(field.getKey(), part(field.getValue()));
      }
      return CompositeTypes.object(driverName, attributes);
    } finally {
      open.remove(name);
    }
  }

  private ColumnType part(TypeReference part) throws SQLException {
    if (!part.type.isScalar()) {
      return of(part.type.holder());
    }
    ColumnType type = OracleScalars.ofPart(part, dialect).values();
    // Some drivers store a LOCAL TIME ZONE attribute at the wrong instant. A LOB attribute needs a
    // temporary LOB, which would stay in the pooled session.
    return type.isLarge() || type.kind() == ColumnType.Kind.TIMESTAMP_LOCAL_TZ
        ? CompositeTypes.unsupported(part.type.name)
        : type;
  }

  private static String forDriver(ObjectName name) {
    return Stream.of(name.schema(), name.name())
        .map(part -> part.matches("[A-Z][A-Z0-9_$#]*") ? part : Names.quote(part))
        .collect(Collectors.joining("."));
  }
}
