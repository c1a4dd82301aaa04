package io.sheaf.database.dialect.oracle;

import io.sheaf.database.catalog.CatalogQueries;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.dialect.CompositeTypes;
import io.sheaf.database.type.ColumnType;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Oracle's object types, VARRAYs and nested tables. */
public final class OracleTypes extends CompositeTypes {
  private static final String OF_TYPE = " WHERE OWNER = ? AND TYPE_NAME = ?";

  /** The types being read. Oracle lets a type contain itself. */
  private final Set<ObjectName> open = new HashSet<>();

  public OracleTypes(CatalogQueries queries, Scalars scalars) {
    super(queries, scalars);
  }

  @Override
  public ColumnType named(String typeName) throws SQLException {
    List<String> parts = Names.parts(typeName);
    return parts.size() == 2
        ? read(new ObjectName(parts.get(0), parts.get(1)))
        : unsupported(typeName);
  }

  @Override
  protected ColumnType declared(ObjectName table, String column, String typeName)
      throws SQLException {
    // A REF to an object has the object's type, and a modifier.
    List<String> owners =
        queries.texts(
            "SELECT DATA_TYPE_OWNER FROM ALL_TAB_COLS WHERE OWNER = ? AND TABLE_NAME = ? AND"
                + " COLUMN_NAME = ? AND DATA_TYPE_OWNER IS NOT NULL AND DATA_TYPE_MOD IS NULL",
            table.schema(),
            table.name(),
            column);
    return owners.isEmpty() ? unsupported(typeName) : read(new ObjectName(owners.get(0), typeName));
  }

  private ColumnType read(ObjectName name) throws SQLException {
    String driverName = forDriver(name.schema()) + "." + forDriver(name.name());
    if (!open.add(name)) {
      return unsupported(driverName);
    }
    try {
      Map<String, ColumnType> attributes = new LinkedHashMap<>();
      queries.query(
          "SELECT ATTR_TYPE_OWNER, ATTR_TYPE_NAME, ATTR_TYPE_MOD, LENGTH, PRECISION, SCALE,"
              + " ATTR_NAME FROM ALL_TYPE_ATTRS"
              + OF_TYPE
              + " ORDER BY ATTR_NO",
          row -> attributes.put(row.getString("ATTR_NAME"), part(row)),
          name.schema(),
          name.name());
      if (!attributes.isEmpty()) {
        return object(driverName, attributes);
      }
      List<ColumnType> collections = new ArrayList<>();
      queries.query(
          "SELECT ELEM_TYPE_OWNER, ELEM_TYPE_NAME, ELEM_TYPE_MOD, LENGTH, PRECISION, SCALE,"
              + " UPPER_BOUND FROM ALL_COLL_TYPES"
              + OF_TYPE,
          row -> collections.add(collection(driverName, part(row), row.getInt("UPPER_BOUND"))),
          name.schema(),
          name.name());
      if (!collections.isEmpty()) {
        return collections.get(0);
      }
      ObjectName target = queries.synonymTarget(name);
      return target == null ? unsupported(driverName) : read(target);
    } finally {
      open.remove(name);
    }
  }

  private ColumnType part(ResultSet row) throws SQLException {
    String owner = row.getString(1);
    String name = Objects.toString(row.getString(2), "UNDEFINED");
    if (row.getString(3) != null) {
      return unsupported(name);
    }
    if (owner != null) {
      return read(new ObjectName(owner, name));
    }
    int size = Math.max(row.getInt(4), row.getInt(5));
    ColumnType type = scalars.type(asInTables(name), size, scale(row, 6));
    // Some drivers store a LOCAL TIME ZONE attribute at the wrong instant. A LOB attribute needs a
    // temporary LOB, which would stay in the pooled session.
    return type.isLarge() || type.kind() == ColumnType.Kind.TIMESTAMP_LOCAL_TZ
        ? unsupported(name)
        : type;
  }

  /** The views of types keep some names that the views of tables replace. */
  private static String asInTables(String typeName) {
    switch (typeName) {
      case "INTEGER":
      case "SMALLINT":
      case "DECIMAL":
        return "NUMBER";
      case "REAL":
      case "DOUBLE PRECISION":
        return "FLOAT";
      default:
        return typeName.replace(" TZ", " TIME ZONE");
    }
  }

  private static String forDriver(String name) {
    return name.matches("[A-Z][A-Z0-9_$#]*") ? name : Names.quote(name);
  }
}
