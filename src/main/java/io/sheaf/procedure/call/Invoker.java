package io.sheaf.procedure.call;

import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.Routine;
import io.sheaf.operation.Rejection;
import io.sheaf.procedure.input.Arguments;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One database's way of making a call. */
interface Invoker {
  /** A user's expression over some of a call's outputs. */
  interface Expression {
    String sql();

    /** Throws unless the database accepts it. */
    void check() throws SQLException;

    /** Its value as text. */
    @Nullable String evaluate(Outputs outputs) throws SQLException;
  }

  /** The statement that makes a call with these arguments. */
  String sql(Routine routine, List<Argument> passed) throws SQLException;

  /**
   * Makes the first call, unless an earlier invocation has, and writes its outputs. It may make the
   * calls after it too, as long as none fails; the next invocations must then ask for those.
   */
  void invoke(List<Arguments> calls, Outputs outputs) throws SQLException, IOException, Rejection;

  Expression expression(String text, List<Argument> outputs);

  /** Undoes the latest call, if it has set a savepoint of its own. */
  default void undo() throws SQLException {}
}
