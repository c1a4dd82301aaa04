package io.sheaf.database.dialect.oracle.dictionary;

import io.sheaf.database.catalog.ArgumentType;
import io.sheaf.database.catalog.ArgumentType.Form;
import io.sheaf.database.catalog.Login;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.dialect.Dialect;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The types of one routine's arguments, as a generated block declares and fills them. */
final class PlsqlTypes {
  private final TypeViews views;
  private final Dialect dialect;
  private final Login login;
  private final ObjectName home;
  private final ObjectName homeInBlocks;
  private final Map<String, ArgumentType> known = new HashMap<>();

  /**
   * @param home the routine, or its package
   * @param homeInBlocks how blocks name that. The user's synonym works even where an object hides
   *     the schema's name.
   */
  PlsqlTypes(
      TypeViews views, Dialect dialect, Login login, ObjectName home, ObjectName homeInBlocks) {
    this.views = views;
    this.dialect = dialect;
    this.login = login;
    this.home = home;
    this.homeInBlocks = homeInBlocks;
  }

  /** An object's quoted name. The own schema is left out, since a package could hide its name. */
  String sql(ObjectName object) {
    ObjectName name = object.equals(home) ? homeInBlocks : object;
    return name.schema().equals(login.schema()) ? Names.quote(name.name()) : name.sql();
  }

  /** The type of an argument, from its DATA_TYPE and the type that it names. */
  ArgumentType of(String dataType, TypeReference reference) throws SQLException {
    TypeName type = reference.type;
    if (dataType.equals("REF CURSOR")) {
      return ArgumentType.cursor("SYS_REFCURSOR");
    }
    if (dataType.equals("REF")) {
      return ArgumentType.unsupported(dataType);
    }
    return type.isScalar() ? OracleScalars.ofArgument(reference, dialect) : composite(type);
  }

  private ArgumentType part(TypeReference reference) throws SQLException {
    return reference.type.isScalar()
        ? OracleScalars.ofPart(reference, dialect)
        : composite(reference.type);
  }

  private ArgumentType composite(TypeName name) throws SQLException {
    String key = name.toString();
    ArgumentType type = known.get(key);
    if (type == null) {
      // It stands in while the parts are read, which ends a loop of types.
      known.put(key, ArgumentType.unsupported(name.name + ", which contains itself"));
      TypeDefinition definition = views.definition(name);
      type = definition == null ? undescribed(name) : described(definition);
      known.put(key, type);
    }
    return type;
  }

  private ArgumentType undescribed(TypeName name) {
    // Oracle's opaque types, such as ANYDATA, have no attributes for anybody.
    if (name.packageName.isEmpty() && name.owner.matches("SYS|PUBLIC") && !name.isRow()) {
      return ArgumentType.unsupported(name.name);
    }
    return ArgumentType.unsupported(
        name + ", which the dictionary does not describe to this user",
        "Have the DBA run GRANT "
            + (name.isRow() ? "SELECT" : "EXECUTE")
            + " ON "
            + name.holder()
            + " TO "
            + login.user()
            + ". EXECUTE ANY PROCEDURE does not show the fields of types.");
  }

  private ArgumentType described(TypeDefinition definition) throws SQLException {
    TypeName name = definition.name;
    String declaration = declaration(name);
    if (definition.element == null) {
      Map<String, ArgumentType> fields = new LinkedHashMap<>();
      for (Map.Entry<String, TypeReference> field : definition.fields.entrySet()) {
        fields.put(field.getKey(), part(field.getValue()));
      }
      boolean isObject = name.packageName.isEmpty() && !name.isRow();
      return ArgumentType.withFields(isObject ? Form.OBJECT : Form.RECORD, declaration, fields);
    }
    Form form = definition.indexBy.isEmpty() ? Form.NESTED : Form.INDEX_BY;
    if (form == Form.INDEX_BY && !definition.indexBy.contains("INTEGER")) {
      return ArgumentType.unsupported("a table INDEX BY " + definition.indexBy);
    }
    return ArgumentType.collection(form, declaration, part(definition.element), definition.limit);
  }

  private String declaration(TypeName name) {
    if (name.packageName.isEmpty()) {
      return sql(name.holder()) + (name.isRow() ? TypeName.ROWTYPE : "");
    }
    return sql(name.holder()) + "." + Names.quote(name.name);
  }
}
