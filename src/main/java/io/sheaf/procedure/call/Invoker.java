package io.sheaf.procedure.call;

import io.sheaf.database.catalog.Argument;
import io.sheaf.procedure.input.Arguments;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One database's way of making a call. */
interface Invoker {
  /** A user's expression over some of a call's outputs. */
  interface Expression {
    /** Its value as text. Given no outputs, it only checks that the database accepts it. */
    @Nullable String evaluate(@Nullable Outputs outputs) throws SQLException;
  }

  /** Makes the call, and writes all its outputs. */
  void invoke(Arguments arguments, Outputs outputs) throws SQLException, IOException;

  Expression expression(String text, List<Argument> outputs);

  /** Whether {@link #invoke} sets its own savepoint and watches the transaction. */
  default boolean guardsItself() {
    return false;
  }

  /** Undoes the latest call, if it guards itself. */
  default void undo() throws SQLException {}
}
