package io.sheaf.procedure.block;

import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.Names;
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

  private final List<Argument> outputs;
  private final String sql;

  public MessageBlock(String expression, List<Argument> outputs, MissingValues missingValues) {
    this.outputs = outputs;
    BlockText block = new BlockText();
    PackedInput.begin(block);
    for (Argument output : outputs) {
      String variable = Names.quote(output.name());
      block.declare(variable, output.type().declaration());
      PackedInput.fill(block, variable, output.type(), missingValues, 1);
    }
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
  public void compile(CallableStatement statement) throws SQLException {
    run(statement, output -> null, SKIP);
  }

  public @Nullable String evaluate(
      CallableStatement statement, Function<Argument, @Nullable Object> values)
      throws SQLException {
    return run(statement, values, EVALUATE);
  }

  private @Nullable String run(
      CallableStatement statement, Function<Argument, @Nullable Object> values, int mode)
      throws SQLException {
    PackedInput packed = new PackedInput();
    outputs.forEach(output -> packed.add(output.type(), values.apply(output)));
    packed.bind(statement);
    statement.setInt(2, mode);
    statement.registerOutParameter(3, Types.VARCHAR);
    statement.execute();
    return statement.getString(3);
  }
}
