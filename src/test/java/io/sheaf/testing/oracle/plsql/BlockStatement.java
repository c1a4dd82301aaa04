package io.sheaf.testing.oracle.plsql;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.testing.Invocation;
import io.sheaf.testing.oracle.OraErrors;
import java.sql.Clob;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.HashMap;
import java.util.Map;

/** A CallableStatement for a block, with the rules of Oracle's driver. */
final class BlockStatement implements Invocation.Handler {
  private static final int LONGEST_TEXT = 32_767;

  private final PlsqlEngine engine;
  private final Session session;
  private final String text;
  private final Map<Integer, Object> inputs = new HashMap<>();
  private final Map<Integer, Integer> outputTypes = new HashMap<>();
  private Map<Integer, Object> values = Map.of();
  private ResultSet currentResult;

  BlockStatement(PlsqlEngine engine, Session session, String text) {
    this.engine = engine;
    this.session = session;
    this.text = text;
  }

  @Override
  public Object handle(Invocation call) throws SQLException {
    Object[] arguments = call.arguments();
    if (call.isBind()) {
      if (call.name().equals("setNull")
          ? arguments[1].equals(Types.BOOLEAN)
          : arguments[1] instanceof Boolean) {
        throw OraErrors.of(17004, "Invalid column type: 16");
      }
      inputs.put((Integer) arguments[0], call.name().equals("setNull") ? null : arguments[1]);
      return null;
    }
    return switch (call.name()) {
      case "registerOutParameter" ->
          outputTypes.put((Integer) arguments[0], (Integer) arguments[1]);
      case "execute" -> execute();
      case "getInt" -> Builtins.integer(output(call, Types.INTEGER));
      case "getString" -> Builtins.text(output(call, Types.VARCHAR));
      case "getClob" -> lob(output(call, Types.CLOB));
      case "getObject" -> cursor((ResultSet) output(call, Types.REF_CURSOR));
      case "getMoreResults" -> {
        currentResult = session.implicitResults.poll();
        yield currentResult != null;
      }
      case "getResultSet" -> {
        if (currentResult == null) {
          throw OraErrors.of(17283, "No resultset available");
        }
        yield cursor(currentResult);
      }
      case "close", "setQueryTimeout", "clearParameters" -> null;
      default -> throw new AssertionError("The Oracle-like driver lacks " + call.name());
    };
  }

  private boolean execute() throws SQLException {
    if (text.length() > engine.longestBlock) {
      throw Scope.compileError("PLS-00123: program too large (Diana nodes)");
    }
    long count =
        Node.parse(text).tokens().stream().filter(token -> token.token().matches(":B\\d+")).count();
    for (int i = 1; i <= count; i++) {
      if (inputs.containsKey(i) == outputTypes.containsKey(i)) {
        throw OraErrors.of(17041, "Missing IN or OUT parameter at index: " + i);
      }
    }
    if (inputs.size() + outputTypes.size() > count) {
      throw OraErrors.of(17003, "Invalid column index");
    }
    values = new HashMap<>(inputs);
    session.run(text, values);
    for (Map.Entry<Integer, Integer> output : outputTypes.entrySet()) {
      Object value = values.get(output.getKey());
      if (output.getValue() == Types.REF_CURSOR && value == null) {
        throw OraErrors.of(24338, "statement handle not executed");
      }
      if (value instanceof String string && string.length() > LONGEST_TEXT) {
        throw OraErrors.of(6502, "PL/SQL: numeric or value error: host bind array too small");
      }
    }
    return false;
  }

  private Object output(Invocation call, int type) {
    assertThat(outputTypes).containsEntry((Integer) call.arguments()[0], type);
    return values.get(call.arguments()[0]);
  }

  private Clob lob(Object value) {
    if (value == null) {
      return null;
    }
    engine.held.add(value);
    return Invocation.proxy(
        Clob.class,
        call ->
            call.name().equals("free")
                ? engine.held.remove(value)
                : Builtins.part(
                    value,
                    ((Long) call.arguments()[0]).intValue() - 1,
                    (Integer) call.arguments()[1]));
  }

  private ResultSet cursor(ResultSet rows) {
    engine.held.add(rows);
    return Invocation.proxy(
        ResultSet.class,
        call -> {
          if (call.name().equals("close")) {
            engine.held.remove(rows);
          }
          return call.on(rows);
        });
  }
}
