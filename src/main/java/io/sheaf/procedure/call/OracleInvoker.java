package io.sheaf.procedure.call;

import io.sheaf.commit.result.WriteAborted;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.commit.work.TransactionEnded;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.ArgumentType;
import io.sheaf.database.catalog.Routine;
import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.database.type.ColumnType;
import io.sheaf.procedure.block.CallBlock;
import io.sheaf.procedure.block.MessageBlock;
import io.sheaf.procedure.block.PackedOutput;
import io.sheaf.procedure.input.Arguments;
import java.io.IOException;
import java.sql.CallableStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Calls a routine through a generated block, in one round trip. */
final class OracleInvoker implements Invoker {
  private static final int NO_SUCH_SAVEPOINT = 1086;
  private static final int MOST_BLOCKS = 256;
  private static final String RESULTS = "RESULTS";

  private final Database database;
  private final boolean guarded;

  /** By the arguments passed, which are one routine's own. */
  private final Map<List<Object>, CallBlock> blocks = new HashMap<>();

  /** Whether the latest call has set its savepoint. An earlier call's has the same name. */
  private boolean hasSavepoint;

  OracleInvoker(Database database, RecordWork.Guard guard) {
    this.database = database;
    this.guarded = guard == RecordWork.Guard.WORK;
  }

  @Override
  public void invoke(Arguments arguments, Outputs outputs) throws SQLException, IOException {
    hasSavepoint = false;
    CallBlock block = blockFor(arguments.routine(), arguments.passed());
    CallableStatement statement = database.prepareCall(block.sql());
    block.bind(statement, database.binder(), arguments);
    execute(statement);
    hasSavepoint = guarded;
    if (block.endedTransaction(statement)) {
      throw new TransactionEnded();
    }
    try (PackedOutput packed = block.packed(statement);
        OpenCursors cursors = new OpenCursors()) {
      for (Argument cursor : block.cursors()) {
        cursors.rows.put(cursor, block.cursor(statement, cursor));
      }
      SQLException error = block.error(statement);
      if (error != null) {
        throw error;
      }
      for (Argument output : arguments.routine().outputs()) {
        ResultSet rows = cursors.rows.get(output);
        if (rows == null) {
          copy(packed, output, outputs);
        } else {
          outputs.json.writeFieldName(output.name());
          outputs.writeRows(rows);
        }
      }
    }
    copyImplicitResults(statement, arguments.routine(), outputs);
  }

  @Override
  public String sql(Routine routine, List<Argument> passed) {
    return blockFor(routine, passed).sql();
  }

  private CallBlock blockFor(Routine routine, List<Argument> passed) {
    if (blocks.size() == MOST_BLOCKS) {
      blocks.clear();
    }
    return blocks.computeIfAbsent(
        Arrays.asList(routine, passed), unused -> new CallBlock(routine, passed, guarded));
  }

  private void execute(CallableStatement statement) throws SQLException {
    try {
      statement.execute();
    } catch (SQLException e) {
      DatabaseError error = database.explain(e);
      ErrorClass errorClass = error.errorClass();
      // The block catches what a record causes. After anything else, the call may or may not stand.
      boolean looksLikeData =
          errorClass == ErrorClass.DATA
              || errorClass == ErrorClass.DUPLICATE
              || errorClass == ErrorClass.UNCLASSIFIED;
      if (guarded && looksLikeData) {
        throw WriteAborted.failed(error.code(), error.text());
      }
      throw e;
    }
  }

  /** A collection goes out an element at a time, unless a setting needs its value. */
  private static void copy(PackedOutput packed, Argument output, Outputs outputs)
      throws IOException {
    ArgumentType type = output.type();
    if (type.values().kind() != ColumnType.Kind.COLLECTION || outputs.keeps(output)) {
      outputs.put(output, packed.read(type));
    } else if (packed.isNull(type)) {
      outputs.put(output, null);
    } else {
      outputs.json.writeArrayFieldStart(output.name());
      while (packed.hasElement()) {
        outputs.write(type.element(), packed.read(type.element()));
      }
      outputs.json.writeEndArray();
    }
  }

  /** The driver raises ORA-17283 if it is asked for a result before getMoreResults. */
  private static void copyImplicitResults(
      CallableStatement statement, Routine routine, Outputs outputs)
      throws SQLException, IOException {
    if (!statement.getMoreResults()) {
      return;
    }
    boolean nameIsTaken =
        routine.outputs().stream().anyMatch(output -> output.name().equals(RESULTS));
    outputs.json.writeArrayFieldStart(nameIsTaken ? "_" + RESULTS : RESULTS);
    do {
      try (ResultSet rows = statement.getResultSet()) {
        outputs.writeRows(rows);
      }
    } while (statement.getMoreResults());
    outputs.json.writeEndArray();
  }

  @Override
  public void undo() throws SQLException {
    if (!hasSavepoint) {
      return;
    }
    try {
      database.prepare("ROLLBACK TO SAVEPOINT " + CallBlock.SAVEPOINT).execute();
    } catch (SQLException e) {
      if (e.getErrorCode() == NO_SUCH_SAVEPOINT) {
        throw new TransactionEnded();
      }
      DatabaseError error = database.explain(e);
      if (error.errorClass() == ErrorClass.CONNECTION) {
        throw e;
      }
      // The call still stands, so its transaction must not be committed.
      throw WriteAborted.failed(error.code(), error.text());
    }
  }

  @Override
  public Expression expression(String text, List<Argument> used) {
    MessageBlock block = new MessageBlock(text, used);
    return new Expression() {
      @Override
      public String sql() {
        return block.sql();
      }

      @Override
      public void check() throws SQLException {
        block.compile(database.prepareCall(block.sql()), database.binder());
      }

      @Override
      public @Nullable String evaluate(Outputs outputs) throws SQLException {
        return block.evaluate(database.prepareCall(block.sql()), database.binder(), outputs::value);
      }
    };
  }

  /** Each counts against the session's open cursors until it is closed, read or not. */
  private static final class OpenCursors implements AutoCloseable {
    final Map<Argument, ResultSet> rows = new HashMap<>();

    @Override
    public void close() throws SQLException {
      for (ResultSet cursor : rows.values()) {
        cursor.close();
      }
    }
  }
}
