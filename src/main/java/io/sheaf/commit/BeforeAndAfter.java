package io.sheaf.commit;

import io.sheaf.commit.receipt.Turns;
import io.sheaf.commit.result.WriteAborted;
import io.sheaf.commit.settings.CommitFields;
import io.sheaf.commit.settings.CommitSettings;
import io.sheaf.commit.settings.StandardStatement;
import io.sheaf.commit.transaction.Ending;
import io.sheaf.commit.transaction.Fault;
import io.sheaf.commit.transaction.Transaction;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.commit.work.TransactionEnded;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.sql.BoundSql;
import io.sheaf.operation.Document;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Field;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import io.sheaf.operation.Status;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the before and after statements around a call's records, if enough records come. */
public final class BeforeAndAfter {
  private final Database database;
  private final Transaction transaction;
  private final CommitSettings settings;
  private final AgreedProperties properties;
  private final @Nullable Turns turns;
  private final String objectType;
  private boolean begun;
  private long changedBefore;
  private long records;

  BeforeAndAfter(
      Database database, Transaction transaction, CommitSettings settings, String objectType) {
    this.objectType = objectType;
    turns = turns(database, settings);
    this.database = database;
    this.transaction = transaction;
    this.settings = settings;
    properties = new AgreedProperties(settings, database.characterSet());
  }

  /**
   * What runs before a before statement. Without these locks, two refreshes at once would each miss
   * the rows that the other adds.
   */
  public static List<String> locks(Database database, StandardStatement before)
      throws SQLException {
    List<String> locks = new ArrayList<>();
    for (String name : before.wholeTables()) {
      Table table = database.catalog().find(name);
      if (table != null) {
        database.dialect().lockTable(table.name()).ifPresent(locks::add);
      }
    }
    return locks;
  }

  /** Where executions take turns ahead of their before statement; null if they do not. */
  static @Nullable Turns turns(Database database, CommitSettings settings) {
    return settings.before == null || settings.receipts.table.isEmpty()
        ? null
        : new Turns(database, settings.receipts);
  }

  /** Takes a document's properties, before any of its records. */
  void admit(Document document) throws Rejection {
    properties.require(document);
  }

  /** So many records are about to be written. */
  void precede(long count) {
    records += count;
    if (count > 0) {
      begin();
    }
  }

  private void begin() {
    StandardStatement before = settings.before;
    if (!begun && before != null) {
      List<String> locks = transaction.read(unused -> locks(database, before));
      changedBefore = run(CommitFields.BEFORE_STATEMENT, locks, before);
    }
    begun = true;
  }

  /** All records are written. Ends the writing if they were too few. */
  void requireEnough() {
    if (settings.before != null || settings.after != null) {
      // Asking first spares a table that a call without records would empty in vain.
      require(settings.minimumRecords.given(0));
      begin();
      require(settings.minimumRecords.given(changedBefore));
    }
  }

  private void require(long fewest) {
    if (records < fewest) {
      transaction.rollBack();
      throw new WriteAborted(
          Status.ROLLED_BACK,
          new Problem(
              ErrorCode.TOO_FEW_RECORDS,
              "Not stored, because the call brought "
                  + records
                  + (records == 1 ? " record, and " : " records, and ")
                  + CommitFields.MINIMUM_RECORDS
                  + " asks for "
                  + fewest
                  + ". If the data is complete, lower that."));
    }
  }

  void runAfter() {
    if (settings.after != null) {
      run(CommitFields.AFTER_STATEMENT, Collections.emptyList(), settings.after);
    }
  }

  /** Gives the rows that the statement changed, or ends the writing in the field's name. */
  private long run(Field<String> field, List<String> locks, StandardStatement statement) {
    String culprit = field + " failed: ";
    Execution execution = new Execution(locks, statement);
    Fault fault;
    try {
      fault = execution.attempt();
    } catch (TransactionEnded e) {
      throw new TransactionEnded(field.toString());
    } catch (WriteAborted e) {
      throw new WriteAborted(e.status, e.problem.withText(culprit + e.problem.text()));
    }
    if (fault != null) {
      transaction.rollBack();
      throw new WriteAborted(
          Status.ROLLED_BACK, fault.problem.withText(culprit + fault.problem.text()));
    }
    return execution.changedRows;
  }

  /** One statement on top of the work held. */
  private final class Execution {
    private final List<String> locks;
    private final StandardStatement statement;
    long changedRows;

    Execution(List<String> locks, StandardStatement statement) {
      this.locks = locks;
      this.statement = statement;
    }

    /** Gives null, or why it was undone. */
    @Nullable Fault attempt() {
      RecordWork.Guard guard =
          statement.countsRows() ? RecordWork.Guard.NONE : RecordWork.Guard.TRANSACTION;
      Fault fault = transaction.attempt(guard, Ending.HOLD, this::send);
      if (fault == null) {
        transaction.held().addStatement();
        transaction.held().addStep(this::attempt);
      }
      return fault;
    }

    private void send() throws SQLException, RunFailure {
      try {
        if (turns != null && statement.equals(settings.before)) {
          turns.await(objectType);
        }
        for (String lock : locks) {
          database.prepare(lock).execute();
        }
        BoundSql sql = statement.sql(database.dialect());
        PreparedStatement prepared = database.prepare(sql.text);
        sql.bind(database.binder(), prepared, properties.of(statement));
        prepared.execute();
        changedRows = statement.countsRows() ? Math.max(0, prepared.getUpdateCount()) : 0;
      } catch (SQLException e) {
        throw new RunFailure(null, e);
      }
      if (!statement.countsRows()) {
        transaction.ranUsersCode(1);
        transaction.checkNotEnded();
      }
      transaction.keepRun();
    }
  }
}
