package io.sheaf.testing.oracle.plsql;

import io.sheaf.testing.oracle.OraErrors;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What a block, a subprogram, a package or the schema declares. */
final class Scope {
  /** Something that can be read and assigned. */
  interface Place {
    Type type();

    Object get() throws SQLException;

    void set(Object value) throws SQLException;
  }

  /** A declared variable, or a parameter. */
  static final class Variable implements Place {
    private final Type type;
    private Object value;

    Variable(Type type, Object value) {
      this.type = type;
      this.value = value;
    }

    @Override
    public Type type() {
      return type;
    }

    @Override
    public Object get() {
      return value;
    }

    @Override
    public void set(Object newValue) throws SQLException {
      value = type.accept(newValue);
    }
  }

  /** The default is null if there is none. */
  record Parameter(String name, Type type, boolean isIn, boolean isOut, Node defaultValue) {}

  /** The result is null for a procedure. */
  record Subprogram(String name, List<Parameter> parameters, Type result, Node source, Scope home) {
    boolean hasBody() {
      return source.find("body") != null;
    }
  }

  static final int COMPILE_ERROR = 6550;

  /** A subtype is declared as a record whose first field, of this name, has its supertype. */
  static final String SUPERTYPE = "SUPER_";

  private static final Pattern SCALAR =
      Pattern.compile(
          "NUMBER|(PLS_|BINARY_)?INTEGER|BINARY_(FLOAT|DOUBLE)|N?(CHAR|VARCHAR2|CLOB)|ROWID|RAW|BLOB|BFILE|ANYDATA|BOOLEAN|DATE|TIMESTAMP.*|INTERVAL"
              + " .*|XMLTYPE");

  final Scope parent;

  /** Empty outside a package's own declarations. */
  final String packageName;

  final Map<String, Variable> variables = new HashMap<>();
  final Map<String, Type> types = new LinkedHashMap<>();
  final List<Subprogram> subprograms = new ArrayList<>();
  final Map<String, Scope> packages = new LinkedHashMap<>();

  Scope(Scope parent, String packageName) {
    this.parent = parent;
    this.packageName = packageName;
  }

  static SQLException compileError(String text) {
    return OraErrors.of(COMPILE_ERROR, "line 1, column 1: " + text);
  }

  /** The nearest scope that declares a name, or null. */
  Scope declaring(String name) {
    boolean here =
        variables.containsKey(name)
            || types.containsKey(name)
            || packages.containsKey(name)
            || subprograms.stream().anyMatch(subprogram -> subprogram.name.equals(name));
    return here ? this : parent == null ? null : parent.declaring(name);
  }

  /** A package or schema declared here, which must itself declare the name after the dot. */
  Scope holding(String name, String component) throws SQLException {
    Scope inner = packages.get(name);
    if (inner == null || inner.declaring(component) != inner) {
      throw compileError("PLS-00302: component '" + component + "' must be declared");
    }
    return inner;
  }

  private boolean isSchema() {
    return parent.parent == null;
  }

  /** Takes a list of declarations, which can be null. */
  void declare(Node declarations, Session session) throws SQLException {
    for (Node node : declarations == null ? List.<Node>of() : declarations.children()) {
      switch (node.rule()) {
        case "variable_declaration" -> {
          Type type = type(node.find("type_spec"), session);
          Node given = node.find("default_value_part");
          variables.put(
              node.at(0).name(),
              new Variable(
                  type,
                  given == null
                      ? type.initial()
                      : type.accept(new Expressions(this, session).value(given.last()))));
        }
        case "type_declaration" ->
            types.put(node.at(1).name(), define(node.at(1).name(), node.at(3), session));
        case "exception_declaration" -> {}
        default -> subprograms.add(subprogram(node, session));
      }
    }
  }

  private Subprogram subprogram(Node node, Session session) throws SQLException {
    List<Parameter> parameters = new ArrayList<>();
    for (Node parameter : node.all("parameter")) {
      Node given = parameter.find("default_value_part");
      parameters.add(
          new Parameter(
              parameter.at(0).name(),
              type(parameter.find("type_spec"), session),
              parameter.has("IN") || !parameter.has("OUT"),
              parameter.has("OUT"),
              given == null ? null : given.last()));
    }
    Node result = node.find("type_spec");
    return new Subprogram(
        node.at(1).name(), parameters, result == null ? null : type(result, session), node, this);
  }

  private Type define(String name, Node definition, Session session) throws SQLException {
    Node part = definition.find("type_spec");
    Type element = part == null ? null : type(part, session);
    Map<String, Type.Field> fields = new LinkedHashMap<>();
    Type supertype = null;
    for (Node field : definition.all("field_spec")) {
      if (field.at(0).name().equals(SUPERTYPE)) {
        supertype = type(field.find("type_spec"), session);
        fields.putAll(supertype.fields());
        continue;
      }
      Node given = field.find("default_value_part");
      fields.put(
          field.at(0).name(),
          new Type.Field(
              type(field.find("type_spec"), session),
              given == null ? null : new Expressions(this, session).value(given.last())));
    }
    Node index = definition.find("table_indexed_by_part");
    String base =
        switch (definition.at(0).token()) {
          case "RECORD" -> isSchema() ? Type.OBJECT : Type.RECORD;
          case "TABLE" -> index == null ? Type.NESTED : Type.INDEX_BY;
          case "REF" -> Type.CURSOR;
          default -> Type.VARRAY;
        };
    List<Integer> limit =
        base.equals(Type.VARRAY) ? List.of(Integer.valueOf(definition.at(2).token())) : List.of();
    return new Type(
        base,
        packageName,
        name,
        limit,
        fields,
        element,
        index == null ? "" : index.last().tokens().get(0).token(),
        supertype);
  }

  private Type type(Node spec, Session session) throws SQLException {
    String text = spec.text().replace("\"", "").replace(" . ", ".");
    if (text.endsWith(" %ROWTYPE")) {
      return session.rowOf(text.replace(" %ROWTYPE", ""));
    }
    String base = text.replaceAll(" \\(.*?\\)|^SYS\\.", "");
    if (base.equals("SYS_REFCURSOR")) {
      return Type.scalar(Type.CURSOR, List.of());
    }
    if (SCALAR.matcher(base).matches()) {
      return Type.scalar(
          base,
          Pattern.compile("(?<= )\\d+")
              .matcher(text)
              .results()
              .map(number -> Integer.valueOf(number.group()))
              .toList());
    }
    String[] parts = text.split("\\.");
    Scope home = declaring(parts[0]);
    for (int i = 1; home != null && i < parts.length; i++) {
      home = home.holding(parts[i - 1], parts[i]);
    }
    if (home == null || !home.types.containsKey(parts[parts.length - 1])) {
      throw compileError("PLS-00201: identifier '" + text + "' must be declared");
    }
    return home.types.get(parts[parts.length - 1]);
  }
}
