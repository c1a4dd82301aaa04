package io.sheaf.procedure.block;

import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.dialect.Binder;
import java.sql.CallableStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The block that works out a user's expression, with outputs as variables of their own names. */
public final class MessageBlock {
  private static final int SKIP = 0;
  private static final int EVALUATE = 1;

  private final BlockInputs inputs;
  private final String sql;

  public MessageBlock(String expression, List<Argument> outputs) {
    BlockText block = new BlockText();
    Function<Argument, String> variable = output -> Names.quote(output.name());
    outputs.forEach(output -> block.declare(variable.apply(output), output.type().declaration()));
    inputs = new BlockInputs(block, outputs, variable);
    block.declare("message$", "VARCHAR2(32767)");
    // The line break ends a comment in the expression.
    block.add(
        "IF ? = " + EVALUATE + " THEN",
        "message$ := " + expression,
        ";",
        "END IF;",
        "? := message$;");
    sql = block.toString();
  }

  public String sql() {
    return sql;
  }

  /** Throws unless the expression compiles. It is not worked out. */
  public void compile(CallableStatement statement, Binder binder) throws SQLException {
    inputs.bind(statement, binder, output -> null);
    run(statement, SKIP);
  }

  public @Nullable String evaluate(
      CallableStatement statement, Binder binder, Function<Argument, @Nullable Object> values)
      throws SQLException {
    inputs.bind(statement, binder, values);
    return run(statement, EVALUATE);
  }

  private @Nullable String run(CallableStatement statement, int mode) throws SQLException {
    int next = inputs.parameterCount() + 1;
    statement.setInt(next, mode);
    statement.registerOutParameter(next + 1, Types.VARCHAR);
    statement.execute();
    return statement.getString(next + 1);
  }
}
