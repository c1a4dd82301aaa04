package io.sheaf.testing.oracle.plsql;

import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;

/** Works out PL/SQL expressions, with NULL as Java's null and an empty text as NULL. */
final class Expressions {
  private final Scope scope;
  private final Session session;
  private final Paths paths;

  Expressions(Scope scope, Session session) {
    this.scope = scope;
    this.session = session;
    this.paths = new Paths(this, session);
  }

  boolean isTrue(Node node) throws SQLException {
    return Boolean.TRUE.equals(value(node));
  }

  Scope.Place place(Node node) throws SQLException {
    return node.token().startsWith(":")
        ? session.parameter(node.token())
        : paths.resolve(node.steps(), scope);
  }

  Object value(Node node) throws SQLException {
    Object value =
        switch (node.rule()) {
          case "" -> token(node);
          case "atom" -> value(node.at(1));
          case "model_expression", "unary_expression", "numeric_negative" ->
              Builtins.number(value(node.last())).negate();
          case "concatenation" ->
              arithmetic(value(node.at(0)), node.at(1).token(), value(node.last()));
          case "relational_expression" ->
              compare(value(node.at(0)), node.at(1).text().replace(" ", ""), value(node.last()));
          case "compound_expression" -> isAmong(value(node.at(0)), node.find("in_elements"));
          case "logical_expression" -> logic(node);
          case "unary_logical_expression" -> unaryLogic(node);
          case "simple_case_expression", "searched_case_expression" -> choose(node);
          default ->
              node.has("%ROWCOUNT")
                  ? BigDecimal.valueOf(session.rowCount)
                  : node.has("%ISOPEN") ? value(node.at(0)) != null : place(node).get();
        };
    return "".equals(value) ? null : value;
  }

  private Object token(Node node) throws SQLException {
    String token = node.token();
    if (token.startsWith("'")) {
      return token.substring(1, token.length() - 1).replace("''", "'");
    }
    if (Character.isDigit(token.charAt(0))) {
      return new BigDecimal(token);
    }
    return switch (token) {
      case "NULL" -> null;
      case "TRUE", "FALSE" -> Boolean.valueOf(token);
      default -> place(node).get();
    };
  }

  private static Object arithmetic(Object left, String operator, Object right) throws SQLException {
    if (operator.equals("|")) {
      return Objects.toString(Builtins.text(left), "") + Objects.toString(Builtins.text(right), "");
    }
    if (left == null || right == null) {
      return null;
    }
    BigDecimal a = Builtins.number(left);
    BigDecimal b = Builtins.number(right);
    return switch (operator) {
      case "+" -> a.add(b);
      case "-" -> a.subtract(b);
      case "*" -> a.multiply(b);
      default -> throw new AssertionError(operator);
    };
  }

  private static Boolean compare(Object left, String operator, Object right) throws SQLException {
    if (left == null || right == null) {
      return null;
    }
    int order =
        left instanceof Number
            ? Builtins.number(left).compareTo(Builtins.number(right))
            : left.toString().compareTo(right.toString());
    return operator.contains(order < 0 ? "<" : order > 0 ? ">" : "=");
  }

  private boolean isAmong(Object value, Node list) throws SQLException {
    for (Node item : list.all("concatenation")) {
      if (Boolean.TRUE.equals(compare(value, "=", value(item)))) {
        return true;
      }
    }
    return false;
  }

  private Object logic(Node node) throws SQLException {
    Boolean decisive = node.has("OR");
    Object left = value(node.at(0));
    Object right = decisive.equals(left) ? left : value(node.last());
    return decisive.equals(right) || left != null ? right : null;
  }

  private Object unaryLogic(Node node) throws SQLException {
    Object value = value(node.find("multiset_expression"));
    Node test = node.find("unary_logical_operation");
    if (test != null && test.text().contains("OF ( ONLY")) {
      List<Node> tokens = test.tokens();
      value = ((Type.Fields) value).type().name().equals(tokens.get(tokens.size() - 2).name());
    } else if (test != null) {
      if (value instanceof Type.Fields record && record.type().base().equals(Type.RECORD)) {
        throw Scope.compileError(
            "PLS-00306: wrong number or types of arguments in call to 'IS NULL'");
      }
      value = (value == null) != test.has("NOT");
    }
    return node.has("NOT") && value != null ? (Object) !(Boolean) value : value;
  }

  private Object choose(Node node) throws SQLException {
    Object subject = node.rule().startsWith("simple") ? value(node.at(1)) : true;
    for (Node part : node.children()) {
      if (part.has("ELSE")
          || (part.has("WHEN") && Boolean.TRUE.equals(compare(subject, "=", value(part.at(1)))))) {
        return value(part.last());
      }
    }
    return null;
  }
}
