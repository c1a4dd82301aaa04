package io.sheaf.procedure.call;

import io.sheaf.commit.result.WriteAborted;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.Routine;
import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.database.dialect.ErrorClass;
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

  /** Comes before the first call of a list. It forgets what a list that broke off has left. */
  void begin();

  /**
   * Makes the first call, unless an earlier invocation has, and writes its outputs. It may make the
   * calls after it too, as long as none fails; the next invocations must then ask for those.
   */
  void invoke(List<Arguments> calls, Outputs outputs) throws SQLException, IOException, Rejection;

  Expression expression(String text, List<Argument> outputs);

  /** Undoes the latest call, if it has set a savepoint of its own. */
  void undo() throws SQLException;

  /** Comes after the last call of a list, if none has failed. */
  default void finish() throws SQLException {}

  /**
   * Ends the writing after an error that leaves calls in doubt, which must then not be committed.
   * Only the error of a lost connection is given back, since that has undone them.
   */
  static SQLException whileCallsStand(Database database, SQLException thrown) {
    DatabaseError error = database.explain(thrown);
    if (error.errorClass() != ErrorClass.CONNECTION) {
      throw WriteAborted.failed(error.code(), error.text());
    }
    return thrown;
  }
}
