package io.sheaf.procedure.signature;

import io.sheaf.database.Database;
import io.sheaf.database.catalog.ArgumentType;
import io.sheaf.database.catalog.ArgumentType.Form;
import io.sheaf.database.catalog.CatalogQueries;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.ObjectName;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what an Oracle argument's type is made of. The views of types come first, since only they
 * tell how a collection is indexed. Before 18c, the deeper rows of ALL_ARGUMENTS describe the rest.
 */
final class PlsqlTypes {
  private static final String ROWTYPE = "%ROWTYPE";
  private static final String SIZES = "LENGTH, PRECISION, SCALE, CHARACTER_SET_NAME";
  private static final String IN_SCHEMA = " WHERE OWNER = ? AND TYPE_NAME = ?";
  private static final String IN_PACKAGE = IN_SCHEMA + " AND PACKAGE_NAME = ?";

  private final Database database;
  private final CatalogQueries queries;
  private final Map<List<String>, @Nullable ArgumentType> named = new HashMap<>();

  /** The names without a schema by which the user reached routines and packages. */
  private final Map<ObjectName, String> shortNames = new HashMap<>();

  PlsqlTypes(Database database, CatalogQueries queries) {
    this.database = database;
    this.queries = queries;
  }

  /**
   * Has blocks use the user's synonym, which works even where an object hides the schema's name.
   */
  void nameBy(String name, ObjectName target) {
    shortNames.put(target, name);
  }

  /**
   * The quoted name of an object, or of a package's member. The own schema is left out, since a
   * package of the same name would hide it.
   */
  String qualified(String owner, String... names) throws SQLException {
    List<String> parts =
        Stream.of(names).filter(name -> !name.isEmpty()).collect(Collectors.toList());
    String shortName = shortNames.get(new ObjectName(owner, parts.get(0)));
    if (shortName != null) {
      parts.set(0, shortName);
    } else if (!owner.equals(database.catalog().defaultSchema())) {
      parts.add(0, owner);
    }
    return parts.stream().map(Names::quote).collect(Collectors.joining("."));
  }

  ArgumentType of(ArgumentRow row) throws SQLException {
    if (row.dataType.equals("REF CURSOR")) {
      return ArgumentType.cursor(
          "SYS_REFCURSOR", row.parts.isEmpty() ? null : of(row.parts.get(0)));
    }
    if (PlsqlScalars.knows(row.dataType)) {
      return PlsqlScalars.of(row.type, row.level == 0, database.dialect());
    }
    if (row.isRemote || row.dataType.equals("REF")) {
      return ArgumentType.unsupported(row.isRemote ? row.type + " of another database" : "REF");
    }
    ArgumentType found =
        row.type.name.isEmpty() ? null : find(row.type, row.dataType.equals("PL/SQL RECORD"));
    if (found != null) {
      return found;
    }
    if (row.parts.isEmpty()) {
      return ArgumentType.unsupported(
          row.type.name.isEmpty()
              ? row.dataType
              : row.type + ", which the dictionary does not describe to this user");
    }
    return fromParts(row);
  }

  private ArgumentType fromParts(ArgumentRow row) throws SQLException {
    TypeReference type = row.type;
    String declaration =
        type.name.isEmpty() ? "" : qualified(type.owner, type.packageName, type.name);
    if (!row.dataType.equals("PL/SQL RECORD")) {
      Form form = row.dataType.equals("PL/SQL TABLE") ? Form.INDEX_BY : Form.NESTED;
      return ArgumentType.collection(form, declaration, of(row.parts.get(0)), 0);
    }
    Map<String, ArgumentType> fields = new LinkedHashMap<>();
    for (ArgumentRow field : row.parts) {
      fields.put(field.name, of(field));
    }
    // A table that the user cannot see cannot be named either.
    return ArgumentType.withFields(
        Form.RECORD, type.packageName.isEmpty() ? "" : declaration, fields);
  }

  /** Null if the views do not describe the type, or a part of it. */
  private @Nullable ArgumentType find(TypeReference type, boolean isRecord) throws SQLException {
    boolean isXml = type.name.equals("XMLTYPE") && type.packageName.isEmpty();
    if (isXml || (type.owner.isEmpty() && !type.name.endsWith(ROWTYPE))) {
      return PlsqlScalars.of(type, false, database.dialect());
    }
    boolean isRow = type.packageName.isEmpty() && (isRecord || type.name.endsWith(ROWTYPE));
    return find(
        type.owner, type.packageName, isRow ? withoutRowtype(type.name) + ROWTYPE : type.name);
  }

  private @Nullable ArgumentType find(String owner, String packageName, String name)
      throws SQLException {
    List<String> key = Arrays.asList(owner, packageName, name);
    if (!named.containsKey(key)) {
      // It stands in while the parts are read, which ends a loop of types or synonyms.
      named.put(key, ArgumentType.unsupported(name + ", which contains itself"));
      ArgumentType type = read(owner, packageName, name);
      if (type == null) {
        type = throughSynonym(owner, packageName, name);
      }
      named.put(key, type);
    }
    return named.get(key);
  }

  private @Nullable ArgumentType throughSynonym(String owner, String packageName, String name)
      throws SQLException {
    ObjectName target =
        queries.synonymTarget(
            new ObjectName(owner, packageName.isEmpty() ? withoutRowtype(name) : packageName));
    if (target == null) {
      return null;
    }
    return packageName.isEmpty()
        ? find(target.schema(), "", target.name() + (name.endsWith(ROWTYPE) ? ROWTYPE : ""))
        : find(target.schema(), target.name(), name);
  }

  private @Nullable ArgumentType read(String owner, String packageName, String name)
      throws SQLException {
    String bare = withoutRowtype(name);
    String declaration = qualified(owner, packageName, bare) + name.substring(bare.length());
    return packageName.isEmpty()
        ? inSchema(declaration, owner, name)
        : inPackage(declaration, owner, packageName, name);
  }

  private @Nullable ArgumentType inPackage(
      String declaration, String owner, String packageName, String name) throws SQLException {
    ArgumentType record =
        withFields(
            Form.RECORD,
            declaration,
            "SELECT ATTR_NAME, ATTR_TYPE_OWNER, ATTR_TYPE_PACKAGE, ATTR_TYPE_NAME, "
                + SIZES
                + " FROM ALL_PLSQL_TYPE_ATTRS"
                + IN_PACKAGE
                + " ORDER BY ATTR_NO",
            owner,
            name,
            packageName);
    return record != null
        ? record
        : collection(
            declaration,
            "SELECT INDEX_BY, UPPER_BOUND, ELEM_TYPE_OWNER, ELEM_TYPE_PACKAGE, ELEM_TYPE_NAME, "
                + SIZES
                + " FROM ALL_PLSQL_COLL_TYPES"
                + IN_PACKAGE,
            owner,
            name,
            packageName);
  }

  private @Nullable ArgumentType inSchema(String declaration, String owner, String name)
      throws SQLException {
    if (name.endsWith(ROWTYPE)) {
      // An invisible column is no field of the row.
      return withFields(
          Form.RECORD,
          declaration,
          "SELECT COLUMN_NAME, DATA_TYPE_OWNER, NULL, DATA_TYPE, CHAR_LENGTH, DATA_PRECISION,"
              + " DATA_SCALE, NULL FROM ALL_TAB_COLS WHERE OWNER = ? AND TABLE_NAME = ? AND"
              + " HIDDEN_COLUMN = 'NO' ORDER BY INTERNAL_COLUMN_ID",
          owner,
          withoutRowtype(name));
    }
    // A REF has the name of the type that it points to, and a modifier, which names no type.
    ArgumentType object =
        withFields(
            Form.OBJECT,
            declaration,
            "SELECT ATTR_NAME, ATTR_TYPE_OWNER, NULL, NVL(ATTR_TYPE_MOD, ATTR_TYPE_NAME), "
                + SIZES
                + " FROM ALL_TYPE_ATTRS"
                + IN_SCHEMA
                + " ORDER BY ATTR_NO",
            owner,
            name);
    return object != null
        ? object
        : collection(
            declaration,
            "SELECT NULL, UPPER_BOUND, ELEM_TYPE_OWNER, NULL, NVL(ELEM_TYPE_MOD, ELEM_TYPE_NAME), "
                + SIZES
                + " FROM ALL_COLL_TYPES"
                + IN_SCHEMA,
            owner,
            name);
  }

  private @Nullable ArgumentType withFields(
      Form form, String declaration, String query, String... parameters) throws SQLException {
    Map<String, TypeReference> references = new LinkedHashMap<>();
    queries.query(
        query, row -> references.put(row.getString(1), TypeReference.read(row, 2)), parameters);
    Map<String, ArgumentType> fields = new LinkedHashMap<>();
    for (Map.Entry<String, TypeReference> field : references.entrySet()) {
      ArgumentType type = find(field.getValue(), false);
      if (type == null) {
        return null;
      }
      fields.put(field.getKey(), type);
    }
    return fields.isEmpty() ? null : ArgumentType.withFields(form, declaration, fields);
  }

  private @Nullable ArgumentType collection(String declaration, String query, String... parameters)
      throws SQLException {
    List<CollectionRow> rows = new ArrayList<>();
    queries.query(query, row -> rows.add(new CollectionRow(row)), parameters);
    if (rows.isEmpty()) {
      return null;
    }
    CollectionRow row = rows.get(0);
    if (!row.indexBy.isEmpty() && !row.indexBy.contains("INTEGER")) {
      return ArgumentType.unsupported("a table INDEX BY " + row.indexBy);
    }
    ArgumentType element = find(row.element, false);
    return element == null
        ? null
        : ArgumentType.collection(
            row.indexBy.isEmpty() ? Form.NESTED : Form.INDEX_BY, declaration, element, row.limit);
  }

  private static String withoutRowtype(String name) {
    return name.endsWith(ROWTYPE) ? name.substring(0, name.length() - ROWTYPE.length()) : name;
  }

  /** A row of ALL_PLSQL_COLL_TYPES or ALL_COLL_TYPES. */
  private static final class CollectionRow {
    final String indexBy;
    final int limit;
    final TypeReference element;

    CollectionRow(ResultSet row) throws SQLException {
      indexBy = ArgumentRow.text(row, 1);
      limit = row.getInt(2);
      element = TypeReference.read(row, 3);
    }
  }
}
