package io.sheaf.database.dialect.oracle.dictionary;

import static io.sheaf.database.dialect.oracle.dictionary.OracleCatalogQueries.OF_TABLE;

import io.sheaf.database.catalog.CatalogQueries;
import io.sheaf.database.catalog.Dictionary;
import io.sheaf.database.catalog.ObjectName;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads Oracle's views of types, for columns and for arguments alike. */
final class TypeViews {
  private static final String SIZES = "LENGTH, PRECISION, SCALE, CHARACTER_SET_NAME";
  private static final String OF_TYPE = " WHERE OWNER = ? AND TYPE_NAME = ?";

  // A REF has the name of the type that it points to, and a modifier, which names no type.
  private static final String ATTRIBUTES =
      "SELECT ATTR_NAME, ATTR_TYPE_OWNER, NULL, NVL(ATTR_TYPE_MOD, ATTR_TYPE_NAME), "
          + SIZES
          + " FROM ALL_TYPE_ATTRS"
          + OF_TYPE
          + " ORDER BY ATTR_NO";
  private static final String ELEMENTS =
      "SELECT NULL, UPPER_BOUND, ELEM_TYPE_OWNER, NULL, NVL(ELEM_TYPE_MOD, ELEM_TYPE_NAME), "
          + SIZES
          + " FROM ALL_COLL_TYPES"
          + OF_TYPE;

  /** An invisible column is no field of the row. */
  private static final String COLUMNS =
      "SELECT COLUMN_NAME, DATA_TYPE_OWNER, NULL, DATA_TYPE, CHAR_LENGTH, DATA_PRECISION,"
          + " DATA_SCALE, NULL FROM ALL_TAB_COLS"
          + OF_TABLE
          + " AND HIDDEN_COLUMN = 'NO' ORDER BY INTERNAL_COLUMN_ID";

  private static final String PACKAGE_FIELDS =
      "SELECT ATTR_NAME, ATTR_TYPE_OWNER, ATTR_TYPE_PACKAGE, ATTR_TYPE_NAME, "
          + SIZES
          + ", a.TYPE_NAME, t.ATTRIBUTES FROM ALL_PLSQL_TYPE_ATTRS a LEFT JOIN ALL_PLSQL_TYPES t ON"
          + " t.OWNER = ? AND t.PACKAGE_NAME = ? AND t.TYPE_NAME = a.TYPE_NAME WHERE a.OWNER = ?"
          + " AND a.PACKAGE_NAME = ? ORDER BY ATTR_NO";
  private static final String PACKAGE_ELEMENTS =
      "SELECT INDEX_BY, UPPER_BOUND, ELEM_TYPE_OWNER, ELEM_TYPE_PACKAGE, ELEM_TYPE_NAME, "
          + SIZES
          + ", TYPE_NAME FROM ALL_PLSQL_COLL_TYPES WHERE OWNER = ? AND PACKAGE_NAME = ?";

  private final CatalogQueries queries;
  private final Dictionary dictionary;

  TypeViews(CatalogQueries queries) {
    this.queries = queries;
    this.dictionary = queries.dictionary;
  }

  /** Null if the views do not describe the whole type to this user. */
  @Nullable TypeDefinition definition(TypeName type) throws SQLException {
    return queries.throughSynonyms(type.holder(), holder -> exactly(type.in(holder)));
  }

  private @Nullable TypeDefinition exactly(TypeName type) throws SQLException {
    ObjectName holder = type.holder();
    if (!type.packageName.isEmpty()) {
      return dictionary.remember("package's types", holder, () -> inPackage(holder)).get(type.name);
    }
    return type.isRow()
        ? queries.lookUp("row type", holder, table -> withFields(type, COLUMNS))
        : queries.lookUp("schema's type", holder, name -> inSchema(type));
  }

  private @Nullable TypeDefinition inSchema(TypeName type) throws SQLException {
    TypeDefinition object = withFields(type, ATTRIBUTES);
    if (object != null) {
      return object;
    }
    List<TypeDefinition> collections =
        dictionary.list(ELEMENTS, row -> collection(type, row), type.owner, type.name);
    return collections.isEmpty() ? null : collections.get(0);
  }

  private @Nullable TypeDefinition withFields(TypeName type, String query) throws SQLException {
    Map<String, TypeReference> fields = new LinkedHashMap<>();
    dictionary.query(
        query,
        row -> fields.put(row.getString(1), TypeReference.read(row, 2)),
        type.owner,
        type.holder().name());
    return fields.isEmpty() ? null : new TypeDefinition(type, fields);
  }

  /** All types of a package, in two queries, since an ERP system's API uses dozens. */
  private Map<String, TypeDefinition> inPackage(ObjectName home) throws SQLException {
    Map<String, Map<String, TypeReference>> records = new HashMap<>();
    Map<String, Integer> declaredFields = new HashMap<>();
    dictionary.query(
        PACKAGE_FIELDS,
        row -> {
          String name = row.getString(9);
          records
              .computeIfAbsent(name, unused -> new LinkedHashMap<>())
              .put(row.getString(1), TypeReference.read(row, 2));
          declaredFields.put(name, row.getInt(10));
        },
        Dictionary.parameters(Arrays.asList(home, home)));
    Map<String, TypeDefinition> types = new HashMap<>();
    records.forEach(
        (name, fields) -> {
          // Without a grant on the package, the view leaves out a record's scalar fields.
          if (fields.size() >= declaredFields.getOrDefault(name, 0)) {
            types.put(
                name, new TypeDefinition(new TypeName(home.schema(), home.name(), name), fields));
          }
        });
    dictionary.query(
        PACKAGE_ELEMENTS,
        row -> {
          TypeName name = new TypeName(home.schema(), home.name(), row.getString(10));
          types.put(name.name, collection(name, row));
        },
        home.schema(),
        home.name());
    return types;
  }

  private static TypeDefinition collection(TypeName name, ResultSet row) throws SQLException {
    return new TypeDefinition(
        name, Dictionary.text(row, 1), row.getInt(2), TypeReference.read(row, 3));
  }
}
