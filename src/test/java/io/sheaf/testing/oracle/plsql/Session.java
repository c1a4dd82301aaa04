package io.sheaf.testing.oracle.plsql;

import io.sheaf.database.dialect.Dialect;
import io.sheaf.testing.oracle.OraErrors;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.h2.jdbc.JdbcConnection;

/** One connection's PL/SQL: its packages' state, its transaction, and the block that is running. */
final class Session {
  /** Its parent holds the other schemas, so any name of its own hides one. */
  final Scope schema = new Scope(new Scope(null, ""), "");

  final Map<String, Scope> packages = new LinkedHashMap<>();
  final Deque<ResultSet> implicitResults = new ArrayDeque<>();

  /** The error whose handler is running. */
  SQLException handled;

  /** What SQL%ROWCOUNT gives. */
  int rowCount;

  /** In hundredths of a second. Only DBMS_SESSION.SLEEP moves it, so no test depends on time. */
  long clock;

  private final Connection sql;
  private Map<Integer, Object> parameters;
  private String transactionId;
  private int transactions;

  /** The connection runs SQL as the Oracle-like driver does. */
  Session(Connection sql, List<PlsqlEngine.Unit> units, Map<String, String> synonyms)
      throws SQLException {
    this.sql = sql;
    for (PlsqlEngine.Unit unit : units) {
      Scope home =
          unit.packageName().isEmpty()
              ? schema
              : packages.computeIfAbsent(unit.packageName(), this::newPackage);
      home.declare(
          Node.parse("DECLARE " + unit.declarations() + " BEGIN NULL; END;")
              .find("seq_of_declare_specs"),
          this);
    }
    synonyms.forEach(
        (name, target) -> {
          if (packages.containsKey(target)) {
            schema.packages.put(name, packages.get(target));
          }
        });
  }

  private Scope newPackage(String name) {
    String[] parts = name.split("\\.");
    Scope owner =
        parts.length == 1
            ? schema
            : schema.parent.packages.computeIfAbsent(
                parts[0], unused -> new Scope(schema.parent, ""));
    Scope home = new Scope(owner, name);
    owner.packages.put(parts[parts.length - 1], home);
    return home;
  }

  /** Runs a block as one statement: if it fails, its work since any commit of its own is undone. */
  void run(String text, Map<Integer, Object> values) throws SQLException {
    Node block = Node.parse(text);
    checkNames(block);
    parameters = values;
    implicitResults.clear();
    Savepoint start = sql.setSavepoint();
    int before = transactions;
    try {
      new Statements(new Scope(schema, ""), this).block(block);
    } catch (SQLException e) {
      if (transactions == before) {
        sql.rollback(start);
      } else {
        sql.rollback();
      }
      throw e;
    }
  }

  /** Oracle compiles a block first, so an unknown name fails it even where it would never run. */
  private void checkNames(Node block) throws SQLException {
    Set<String> declared =
        block
            .descendants()
            .filter(node -> node.outer().matches("identifier|parameter_name|index_name"))
            .map(Node::name)
            .collect(Collectors.toSet());
    for (Node assignment :
        block.descendants().filter(node -> node.rule().equals("assignment_statement")).toList()) {
      String previous = "";
      Scope holder = null;
      for (Node token : assignment.tokens()) {
        String name = token.name();
        if (token.isName()
            && !previous.equals(".")
            && !declared.contains(name)
            && schema.declaring(name) == null
            && !Builtins.NAMES.matcher(name).matches()) {
          throw Scope.compileError("PLS-00201: identifier '" + name + "' must be declared");
        }
        if (token.isName()) {
          Scope home = previous.equals(".") ? holder : schema.declaring(name);
          if (previous.equals(".") && home != null && home.declaring(name) != home) {
            throw Scope.compileError("PLS-00302: component '" + name + "' must be declared");
          }
          holder = home == null ? null : home.packages.get(name);
        }
        previous = token.token();
      }
    }
  }

  /** The parameter of a token such as {@code :B1}. */
  Scope.Place parameter(String token) {
    int index = Integer.parseInt(token.substring(2));
    return new Scope.Place() {
      @Override
      public Type type() {
        return null;
      }

      @Override
      public Object get() {
        return parameters.get(index);
      }

      @Override
      public void set(Object value) {
        parameters.put(index, value);
      }
    };
  }

  String transactionId(boolean create) {
    if (transactionId == null && create) {
      transactionId = "7.21." + transactions;
    }
    return transactionId;
  }

  void endTransaction(boolean commit) throws SQLException {
    if (Dialect.queryText(sql.unwrap(Connection.class), "SELECT @FORBIDS_COMMITS") != null) {
      throw OraErrors.of(34, "cannot COMMIT or ROLLBACK in current PL/SQL session");
    }
    if (commit) {
      sql.commit();
    } else {
      sql.rollback();
    }
    transactions++;
    transactionId = null;
  }

  void execute(String text, List<Object> binds) throws SQLException {
    try (PreparedStatement statement = prepare(text, binds)) {
      statement.execute();
      rowCount = statement.getUpdateCount();
    }
    transactionId(true);
  }

  /** Only PLAN_TABLE has a ROWID here. */
  String insertReturningRowid(String insert, List<Object> binds) throws SQLException {
    try (PreparedStatement statement =
            prepare("SELECT ROWID FROM FINAL TABLE (" + insert + ")", binds);
        ResultSet row = statement.executeQuery()) {
      row.next();
      return row.getString(1);
    }
  }

  ResultSet open(String query, List<Object> binds) throws SQLException {
    return prepare(query, binds).executeQuery();
  }

  private PreparedStatement prepare(String text, List<Object> binds) throws SQLException {
    PreparedStatement statement =
        text.contains(" PLAN_TABLE ")
            ? sql.unwrap(JdbcConnection.class)
                .prepareStatement(text.replace("PLAN_TABLE", "PLSQL.PLAN_TABLE"))
            : sql.prepareStatement(text);
    for (int i = 0; i < binds.size(); i++) {
      statement.setObject(i + 1, binds.get(i));
    }
    return statement;
  }

  Type rowOf(String table) throws SQLException {
    Map<String, Type.Field> fields = new LinkedHashMap<>();
    try (ResultSet rows = open("SELECT * FROM " + table, List.of())) {
      ResultSetMetaData columns = rows.getMetaData();
      for (int i = 1; i <= columns.getColumnCount(); i++) {
        String base = columns.getColumnTypeName(i);
        int size = columns.getPrecision(i);
        List<Integer> sizes =
            size <= 0
                ? List.of()
                : base.equals("NUMBER") ? List.of(size, columns.getScale(i)) : List.of(size);
        fields.put(columns.getColumnLabel(i), new Type.Field(Type.scalar(base, sizes), null));
      }
    }
    return new Type(Type.RECORD, "", table + "%ROWTYPE", List.of(), fields, null, "", null);
  }
}
