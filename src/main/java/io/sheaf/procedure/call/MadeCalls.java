package io.sheaf.procedure.call;

import io.sheaf.commit.work.TransactionEnded;
import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.ArgumentType;
import io.sheaf.database.type.ColumnType;
import io.sheaf.procedure.block.CallBlock;
import io.sheaf.procedure.block.PackedOutput;
import java.io.IOException;
import java.sql.CallableStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The calls that one round trip has made on Oracle, whose outputs are taken in turn. */
final class MadeCalls implements AutoCloseable {
  final CallBlock block;
  final int count;
  private final CallableStatement statement;
  private final boolean endedTransaction;
  private final @Nullable SQLException error;
  private final PackedOutput packed;

  /** Each counts against the session's open cursors until it is closed, read or not. */
  private final Map<Argument, ResultSet> cursors = new HashMap<>();

  private int taken;

  MadeCalls(CallBlock block, CallableStatement executed) throws SQLException {
    this.block = block;
    statement = executed;
    count = block.made(executed);
    endedTransaction = block.endedTransaction(executed);
    error = block.error(executed);
    packed = block.packed(executed);
  }

  boolean hasNext() {
    return taken < count;
  }

  /** Whether the next call is the last, which alone can have failed. */
  boolean isAtLast() {
    return taken == count - 1;
  }

  /** Writes the next call's outputs, or throws what it raised. */
  void next(Outputs outputs) throws SQLException, IOException {
    if (++taken == count) {
      if (endedTransaction) {
        throw new TransactionEnded();
      }
      for (Argument cursor : block.callee.cursors) {
        cursors.put(cursor, block.cursor(statement, cursor));
      }
      if (error != null) {
        throw error;
      }
    }
    Map<String, List<Integer>> indexes = new LinkedHashMap<>();
    for (Argument output : block.callee.outputs) {
      ResultSet rows = cursors.get(output);
      if (rows == null) {
        copy(output, outputs);
        Map<String, List<Integer>> own = packed.takeIndexes();
        if (outputs.returns(output)) {
          indexes.putAll(own);
        }
      } else {
        outputs.json.writeFieldName(output.name());
        outputs.writeRows(rows);
      }
    }
    Indexes.write(outputs.json, indexes);
  }

  /** A collection goes out an element at a time, unless a setting needs its value. */
  private void copy(Argument output, Outputs outputs) throws SQLException, IOException {
    ArgumentType type = output.type();
    if (type.values().kind() != ColumnType.Kind.COLLECTION || outputs.keeps(output)) {
      outputs.put(output, packed.read(output));
    } else if (packed.isNull(type)) {
      outputs.put(output, null);
    } else {
      outputs.json.writeArrayFieldStart(output.name());
      packed.readElements(output, element -> outputs.write(type.element(), element));
      outputs.json.writeEndArray();
    }
  }

  /**
   * Takes the cursors that were returned with DBMS_SQL.RETURN_RESULT. The driver raises ORA-17283
   * if it is asked for one before getMoreResults.
   *
   * @param outputs where to write them under this name; null to drop them
   * @return whether there were any
   */
  boolean takeResults(@Nullable Outputs outputs, String name) throws SQLException, IOException {
    if (!statement.getMoreResults()) {
      return false;
    }
    if (outputs != null) {
      outputs.json.writeArrayFieldStart(name);
    }
    do {
      try (ResultSet rows = statement.getResultSet()) {
        if (outputs != null) {
          outputs.writeRows(rows);
        }
      }
    } while (statement.getMoreResults());
    if (outputs != null) {
      outputs.json.writeEndArray();
    }
    return true;
  }

  boolean endedTransaction() {
    return endedTransaction;
  }

  @Override
  public void close() throws SQLException {
    taken = count;
    packed.close();
    for (ResultSet cursor : cursors.values()) {
      cursor.close();
    }
  }
}
