package io.sheaf.procedure.call;

import io.sheaf.commit.result.WriteAborted;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.ArgumentType;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.Routine;
import io.sheaf.procedure.input.Arguments;
import io.sheaf.procedure.settings.ProcedureSettings;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Calls a routine of PostgreSQL or H2 with one statement, whose result holds the outputs. On
 * PostgreSQL a refcursor is a cursor, and a set-returning function gives its rows in RETURN. The
 * cursors of a procedure that commits must be declared WITH HOLD.
 */
final class SqlInvoker implements Invoker {
  private static final String ENDS_TRANSACTION = "2D000";

  private final Database database;
  private final boolean procedureCommits;
  private final boolean guarded;
  private CallSavepoints savepoints;

  SqlInvoker(Database database, RecordWork.Guard guard) {
    this.database = database;
    procedureCommits = guard == RecordWork.Guard.IMPOSSIBLE;
    guarded = guard == RecordWork.Guard.WORK;
    savepoints = new CallSavepoints(database);
  }

  /**
   * Whether {@link CallSavepoints} can serve. Rows are made only as they are fetched, which is
   * after the next call's savepoint; and a receipt needs a savepoint of the transaction's anyway.
   */
  static boolean canGuard(List<Routine> overloads, ProcedureSettings settings) {
    return !settings.commit.receipts.areKept()
        && overloads.stream()
            .allMatch(
                routine ->
                    routine.is(Routine.Trait.CONFINED)
                        && routine.outputs().stream().noneMatch(output -> output.type().hasRows()));
  }

  @Override
  public void begin() {
    savepoints = new CallSavepoints(database);
  }

  @Override
  public void invoke(List<Arguments> calls, Outputs outputs) throws SQLException, IOException {
    Arguments arguments = calls.get(0);
    // PostgreSQL lets a procedure commit only outside the client's transaction.
    boolean leavesTransaction = procedureCommits && !arguments.routine().is(Routine.Trait.FUNCTION);
    Connection connection = database.connection();
    try {
      if (leavesTransaction) {
        connection.setAutoCommit(true);
      }
      run(arguments, outputs);
    } catch (SQLException e) {
      if (!procedureCommits && ENDS_TRANSACTION.equals(e.getSQLState())) {
        throw WriteAborted.failed(
            ENDS_TRANSACTION,
            arguments.routine()
                + " tried to commit or roll back, which PostgreSQL refused. If it is meant to, set"
                + " Procedure Commits, with Commit By Record.");
      }
      throw e;
    } finally {
      if (leavesTransaction) {
        connection.setAutoCommit(false);
      }
    }
  }

  private void run(Arguments arguments, Outputs outputs) throws SQLException, IOException {
    List<Argument> passed = arguments.passed();
    String nextSavepoint = guarded ? savepoints.beforeCall() : "";
    PreparedStatement statement =
        database.prepare(sql(arguments.routine(), passed) + nextSavepoint);
    bind(
        statement,
        passed.stream().filter(Argument::isInput).collect(Collectors.toList()),
        arguments::value);
    statement.setFetchSize(guarded ? 0 : CursorWriter.FETCH_SIZE);
    if (statement.execute()) {
      try (ResultSet result = statement.getResultSet()) {
        copy(result, arguments.routine(), outputs);
      }
    }
  }

  @Override
  public void undo() throws SQLException {
    savepoints.undo();
  }

  @Override
  public void finish() throws SQLException {
    savepoints.release();
  }

  @Override
  public String sql(Routine routine, List<Argument> passed) {
    boolean isFunction = routine.is(Routine.Trait.FUNCTION);
    List<Argument> inputs = routine.inputs();
    StringJoiner list = new StringJoiner(", ", routine.sql() + "(", ")");
    for (Argument argument : passed) {
      if (argument.isInput() || !isFunction) {
        boolean isVariadic =
            routine.is(Routine.Trait.VARIADIC) && inputs.indexOf(argument) == inputs.size() - 1;
        list.add(
            (isVariadic ? "VARIADIC " : "")
                + (routine.is(Routine.Trait.POSITIONAL)
                    ? ""
                    : Names.quote(argument.name()) + " => ")
                + typed(
                    argument.isInput()
                        ? database.dialect().placeholder(argument.type().values())
                        : "NULL",
                    argument));
      }
    }
    return (!isFunction
            ? "CALL "
            : routine.is(Routine.Trait.COLUMNS) ? "SELECT * FROM " : "SELECT ")
        + list;
  }

  /** The type settles which overload is meant. */
  private static String typed(String value, Argument argument) {
    return "CAST(" + value + " AS " + argument.type().declaration() + ")";
  }

  private void bind(
      PreparedStatement statement,
      List<Argument> arguments,
      Function<Argument, @Nullable Object> values)
      throws SQLException {
    for (int i = 0; i < arguments.size(); i++) {
      Argument argument = arguments.get(i);
      database.binder().bind(statement, i + 1, argument.type().values(), values.apply(argument));
    }
  }

  private void copy(ResultSet result, Routine routine, Outputs outputs)
      throws SQLException, IOException {
    List<Argument> all = routine.outputs();
    if (!all.isEmpty() && all.get(0).type().form() == ArgumentType.Form.SET) {
      copySet(result, routine, outputs);
      return;
    }
    result.next();
    for (int i = 0; i < all.size(); i++) {
      Argument output = all.get(i);
      if (output.type().form() != ArgumentType.Form.CURSOR) {
        outputs.put(output, database.binder().read(result, i + 1, output.type().values()));
      } else if (outputs.returns(output)) {
        outputs.json.writeFieldName(output.name());
        copyCursor(result.getString(i + 1), outputs);
      } else {
        closeCursor(result.getString(i + 1));
      }
    }
  }

  private void copySet(ResultSet result, Routine routine, Outputs outputs)
      throws SQLException, IOException {
    ArgumentType element = routine.outputs().get(0).type().element();
    boolean areCursors = element.form() == ArgumentType.Form.CURSOR;
    outputs.json.writeFieldName(Argument.RETURN);
    if (routine.is(Routine.Trait.COLUMNS)) {
      outputs.writeRows(result);
      return;
    }
    outputs.json.writeStartArray();
    while (database.next(result)) {
      if (areCursors) {
        copyCursor(result.getString(1), outputs);
      } else {
        outputs.write(element, database.binder().read(result, 1, element.values()));
      }
    }
    outputs.json.writeEndArray();
  }

  /** The name is null if the routine never opened the cursor. */
  private void copyCursor(@Nullable String name, Outputs outputs) throws SQLException, IOException {
    if (name == null) {
      outputs.json.writeStartArray();
      outputs.json.writeEndArray();
      return;
    }
    try (Statement statement = database.connection().createStatement()) {
      database.limitTime(statement);
      statement.setFetchSize(CursorWriter.FETCH_SIZE);
      try (ResultSet rows = statement.executeQuery("FETCH ALL FROM " + Names.quote(name))) {
        outputs.writeRows(rows);
      }
    }
    closeCursor(name);
  }

  /** The next call may open a cursor of the same name. */
  private void closeCursor(@Nullable String name) throws SQLException {
    if (name != null) {
      try (Statement statement = database.connection().createStatement()) {
        statement.execute("CLOSE " + Names.quote(name));
      }
    }
  }

  @Override
  public Expression expression(String text, List<Argument> used) {
    StringJoiner row = new StringJoiner(", ", "SELECT ", "").setEmptyValue("SELECT 1");
    used.forEach(
        output ->
            row.add(
                typed(database.dialect().placeholder(output.type().values()), output)
                    + " AS "
                    + Names.quote(output.name())));
    // The line break ends a comment in the expression.
    String sql = "SELECT " + text + "\nFROM (" + row + ") outputs";
    return new Expression() {
      @Override
      public String sql() {
        return sql;
      }

      @Override
      public void check() throws SQLException {
        ask(sql + " WHERE 1 = 0", used, output -> null);
      }

      @Override
      public @Nullable String evaluate(Outputs outputs) throws SQLException {
        return ask(sql, used, outputs::value);
      }
    };
  }

  private @Nullable String ask(
      String sql, List<Argument> used, Function<Argument, @Nullable Object> values)
      throws SQLException {
    PreparedStatement statement = database.prepare(sql);
    bind(statement, used, values);
    try (ResultSet result = statement.executeQuery()) {
      return result.next() ? result.getString(1) : null;
    }
  }
}
