package io.sheaf.testing.oracle.plsql;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.testing.oracle.OraErrors;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Runs PL/SQL statements. A form that it does not know fails the test. */
final class Statements {
  /** RETURN or EXIT on its way out. */
  static final class Jump extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final boolean returns;
    final transient Object value;

    Jump(boolean returns, Object value) {
      super(null, null, false, false);
      this.returns = returns;
      this.value = value;
    }
  }

  private static final String RETURNING_ROWID = " RETURNING ROWID INTO ?";

  private final Scope scope;
  private final Session session;
  private final Expressions expressions;

  Statements(Scope scope, Session session) {
    this.scope = scope;
    this.session = session;
    this.expressions = new Expressions(scope, session);
  }

  /** Runs anything with declarations, statements and handlers, in this scope. */
  void block(Node block) throws SQLException {
    scope.declare(block.find("seq_of_declare_specs"), session);
    for (Node single : block.all("declare_spec")) {
      scope.declare(new Node("", "", "", false, List.of(single)), session);
    }
    Node body = block.find("body") == null ? block : block.find("body");
    try {
      run(body.find("seq_of_statements"));
    } catch (SQLException e) {
      Node handler = body.find("exception_handler");
      if (handler == null || e.getErrorCode() == Scope.COMPILE_ERROR) {
        throw e;
      }
      assertThat(handler.at(1).token()).isEqualTo("OTHERS");
      session.handled = e;
      run(handler.last());
      session.handled = null;
    }
  }

  private void run(Node statements) throws SQLException {
    for (Node statement : statements.children()) {
      if (!statement.token().equals(";")) {
        statement(statement);
      }
    }
  }

  private void statement(Node node) throws SQLException {
    switch (node.rule().isEmpty() ? node.token() : node.rule()) {
      case "NULL" -> {}
      case "assignment_statement" -> {
        Object value = expressions.value(node.last());
        expressions.place(node.at(0)).set(value);
      }
      case "if_statement" -> branch(node);
      case "loop_statement" -> loop(node);
      case "block", "body" -> new Statements(new Scope(scope, ""), session).block(node);
      case "exit_statement" -> {
        if (expressions.isTrue(node.last())) {
          throw new Jump(false, null);
        }
      }
      case "RETURN" -> throw new Jump(true, null);
      case "return_statement" -> throw new Jump(true, expressions.value(node.last()));
      case "RAISE" -> throw session.handled;
      case "raise_statement" ->
          throw node.last().token().equals("NO_DATA_FOUND")
              ? OraErrors.of(1403, "no data found")
              : OraErrors.of(6510, "PL/SQL: unhandled user-defined exception");
      case "COMMIT", "ROLLBACK" -> session.endTransaction(node.token().equals("COMMIT"));
      case "savepoint_statement", "rollback_statement" -> session.execute(node.text(), List.of());
      case "insert_statement", "update_statement", "delete_statement" -> {
        List<Object> binds = new ArrayList<>();
        Node returning =
            node.descendants()
                .filter(part -> part.rule().equals("static_returning_clause"))
                .findAny()
                .orElse(null);
        String sql = sql(node, binds);
        if (returning == null) {
          session.execute(sql, binds);
        } else {
          assertThat(sql).endsWith(RETURNING_ROWID);
          binds.remove(binds.size() - 1);
          expressions
              .place(returning.last().last())
              .set(session.insertReturningRowid(sql.replace(RETURNING_ROWID, ""), binds));
        }
      }
      case "open_for_statement" -> {
        List<Object> binds = new ArrayList<>();
        expressions.place(node.at(1)).set(session.open(sql(node.last(), binds), binds));
      }
      case "close_statement" -> {
        Scope.Place cursor = expressions.place(node.last());
        ((ResultSet) cursor.get()).close();
        cursor.set(null);
      }
      default -> expressions.value(node);
    }
  }

  private void branch(Node node) throws SQLException {
    List<Node> branches = new ArrayList<>(List.of(node));
    branches.addAll(node.all("elsif_part"));
    branches.addAll(node.all("else_part"));
    for (Node branch : branches) {
      if (branch.find("condition") == null || expressions.isTrue(branch.find("condition"))) {
        run(branch.find("seq_of_statements"));
        return;
      }
    }
  }

  private void loop(Node node) throws SQLException {
    Node range = node.find("cursor_loop_param");
    Node body = node.find("seq_of_statements");
    try {
      if (range == null) {
        while (node.find("condition") == null || expressions.isTrue(node.find("condition"))) {
          run(body);
        }
        return;
      }
      int first = Builtins.integer(expressions.value(range.find("lower_bound")));
      int last = Builtins.integer(expressions.value(range.find("upper_bound")));
      for (int i = first; i <= last; i++) {
        Scope inner = new Scope(scope, "");
        inner.variables.put(
            range.at(0).name(),
            new Scope.Variable(Type.scalar("PLS_INTEGER", List.of()), BigDecimal.valueOf(i)));
        new Statements(inner, session).run(body);
      }
    } catch (Jump jump) {
      if (jump.returns) {
        throw jump;
      }
    }
  }

  /** The SQL with a parameter for each variable. Tests name no variable like a column. */
  private String sql(Node node, List<Object> binds) throws SQLException {
    if (node.rule().isEmpty() || node.rule().startsWith("general_element")) {
      String first = node.tokens().get(0).name();
      Scope home = scope.declaring(first);
      if (home != null && home.variables.containsKey(first)) {
        binds.add(expressions.value(node));
        return "?";
      }
    }
    StringJoiner sql =
        new StringJoiner(" ")
            .setEmptyValue(node.token().equals("DUMMY") ? "'X' DUMMY" : node.token());
    for (Node child : node.children()) {
      sql.add(sql(child, binds));
    }
    return sql.toString()
        .replaceAll("(?<=[<>|]) (?=[=>|])| (?=\\.)|(?<=\\.) ", "")
        .replaceAll("XMLSERIALIZE \\( (.* INDENT) \\)", "XMLSERIALIZE($1)")
        .replace("SYS.DUAL", "DUAL");
  }
}
