package io.sheaf.procedure.block;

import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.ArgumentType;
import io.sheaf.database.dialect.Binder;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The variables that a block fills from its first parameters, before it does anything else. */
final class BlockInputs {
  private final List<Argument> bound = new ArrayList<>();
  private final List<Argument> packed = new ArrayList<>();

  /** Writes the statements that give each argument's variable its value. */
  BlockInputs(BlockText block, List<Argument> arguments, Function<Argument, String> variable) {
    for (Argument argument : arguments) {
      ArgumentType type = argument.type();
      boolean isBindable =
          type.form() == ArgumentType.Form.SINGLE && PackedScalar.of(type).isBindable();
      (isBindable ? bound : packed).add(argument);
    }
    bound.forEach(argument -> block.add(variable.apply(argument) + " := ?;"));
    if (!packed.isEmpty()) {
      block.declare("in$", "CLOB");
      block.declare("in$buffer", "VARCHAR2(8000)");
      block.declare("in$start", "PLS_INTEGER := 1");
      block.declare("in$at", "PLS_INTEGER := 1");
      block.add("in$ := ?;");
      packed.forEach(
          argument -> PackedInput.assign(block, variable.apply(argument), argument.type(), 1));
    }
  }

  int parameterCount() {
    return bound.size() + (packed.isEmpty() ? 0 : 1);
  }

  void bind(PreparedStatement statement, Binder binder, Function<Argument, @Nullable Object> values)
      throws SQLException {
    int index = 0;
    for (Argument argument : bound) {
      binder.bind(statement, ++index, argument.type().values(), values.apply(argument));
    }
    if (!packed.isEmpty()) {
      PackedInput text = new PackedInput();
      packed.forEach(argument -> text.add(argument.type(), values.apply(argument)));
      // Past 32 KB, the driver sends a block's text as a temporary LOB by itself.
      statement.setString(index + 1, text.toString());
    }
  }
}
