package io.sheaf.database.dialect.postgres;

import static io.sheaf.database.dialect.CompositeTypes.collection;
import static io.sheaf.database.dialect.CompositeTypes.object;
import static io.sheaf.database.dialect.CompositeTypes.unsupported;

import io.sheaf.database.catalog.Dictionary;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.type.ColumnType;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** PostgreSQL's composite types and arrays. */
final class PostgresTypes {
  private static final String TYPE =
      "SELECT format_type(oid, NULL), typtype, CAST(typbasetype AS text), typtypmod, typndims,"
          + " CAST(typrelid AS text), CASE WHEN typcategory = 'A' THEN CAST(typelem AS text) END,"
          + " COALESCE(information_schema._pg_char_max_length(oid, m),"
          + " information_schema._pg_numeric_precision(oid, m)),"
          + " COALESCE(information_schema._pg_datetime_precision(oid, m),"
          + " information_schema._pg_numeric_scale(oid, m)),"
          + " information_schema._pg_interval_type(oid, m) FROM pg_type, CAST(? AS integer) m WHERE"
          + " oid = CAST(? AS oid)";
  private static final String ATTRIBUTES =
      "SELECT attname, CAST(atttypid AS text), atttypmod, attndims FROM pg_attribute WHERE attnum >"
          + " 0 AND NOT attisdropped AND attrelid = ";
  private static final int NO_MODIFIER = -1;

  private final Dictionary dictionary;
  private final Dialect dialect;

  PostgresTypes(Dictionary dictionary, Dialect dialect) {
    this.dictionary = dictionary;
    this.dialect = dialect;
  }

  ColumnType named(String typeName) throws SQLException {
    // The driver leaves out the quotes of a name that is on the search path.
    String quoted = typeName.contains("\"") ? typeName : Names.quote(typeName);
    for (String spelling : Arrays.asList(quoted, typeName)) {
      String oid =
          dictionary.texts("SELECT CAST(CAST(to_regtype(?) AS oid) AS text)", spelling).get(0);
      if (!oid.isEmpty()) {
        return read(oid, NO_MODIFIER, 0);
      }
    }
    return unsupported(typeName);
  }

  ColumnType declared(ObjectName table, String column, String typeName) throws SQLException {
    return attributes("to_regclass(?) AND attname = ?", table.sql(), column)
        .getOrDefault(column, unsupported(typeName));
  }

  private Map<String, ColumnType> attributes(String relation, String... parameters)
      throws SQLException {
    Map<String, ColumnType> attributes = new LinkedHashMap<>();
    dictionary.query(
        ATTRIBUTES + relation + " ORDER BY attnum",
        row ->
            attributes.put(row.getString(1), read(row.getString(2), row.getInt(3), row.getInt(4))),
        parameters);
    return attributes;
  }

  /** The modifier holds a length or precision; that of an array applies to its elements. */
  private ColumnType read(String oid, int modifier, int dimensions) throws SQLException {
    return dictionary
        .list(TYPE, row -> type(row, modifier, dimensions), Integer.toString(modifier), oid)
        .get(0);
  }

  private ColumnType type(ResultSet row, int modifier, int dimensions) throws SQLException {
    String name = row.getString(1);
    if (row.getString(2).equals("c")) {
      // Its attributes can change while the stamps of the tables and routines that use it stay.
      dictionary.distrust();
      return object(name, attributes("CAST(? AS oid)", row.getString(6)));
    }
    if (row.getString(2).equals("d")) {
      return read(row.getString(3), row.getInt(4), row.getInt(5));
    }
    String element = row.getString(7);
    if (element == null) {
      String units = row.getString(10);
      return dialect.type(
          units == null ? name : name + " " + units, row.getInt(8), Dictionary.scale(row, 9));
    }
    ColumnType array = collection(name, read(element, modifier, 0), 0);
    for (int i = 1; i < dimensions; i++) {
      array = collection(name, array, 0);
    }
    return array;
  }
}
