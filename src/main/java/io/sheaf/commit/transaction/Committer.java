package io.sheaf.commit.transaction;

import io.sheaf.commit.receipt.Receipt;
import io.sheaf.commit.result.WriteAborted;
import io.sheaf.database.Database;
import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.operation.Call;
import java.sql.SQLException;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The only place that commits. A record's outcome changes to stored here, and only after the commit
 * has returned, or a receipt has shown that it took effect.
 */
final class Committer {
  private static final int MOST_LOST_COMMITS = 3;

  /** With these, the database says that it has rolled back a commit. */
  private static final Set<ErrorClass> REFUSALS =
      EnumSet.of(ErrorClass.DATA, ErrorClass.DUPLICATE, ErrorClass.TRANSIENT);

  private final Database database;
  private final TransactionEnd end;
  private final HeldWork held;
  private final Undo undo;
  private final @Nullable Receipts receipts;
  private final Call call;
  private int lostCommits;

  Committer(
      Database database,
      TransactionEnd end,
      HeldWork held,
      Undo undo,
      @Nullable Receipts receipts,
      Call call) {
    this.database = database;
    this.end = end;
    this.held = held;
    this.undo = undo;
    this.receipts = receipts;
    this.call = call;
  }

  /**
   * Commits, and settles the work held.
   *
   * @return false if the commit got no answer, and receipts show that the work is unwritten
   * @throws SQLException only where the database says that it rolled back
   */
  boolean commit() throws SQLException {
    WriteAborted.ifInterrupted();
    held.setDoubt(end.stores() ? " The commit got no answer." : "");
    try {
      end.commit();
    } catch (SQLException e) {
      DatabaseError error = database.explain(e);
      if (REFUSALS.contains(error.errorClass())) {
        held.setDoubt("");
        throw e;
      }
      if (!end.stores()) {
        throw Undo.failed(error);
      }
      if (!wasCommitted(error)) {
        held.release();
        if (++lostCommits > MOST_LOST_COMMITS) {
          throw Undo.failed(error);
        }
        return false;
      }
    }
    long rows = held.commit();
    lostCommits = 0;
    if (end.stores()) {
      call.progress().addCommit();
    }
    call.progress().addRows(rows);
    return true;
  }

  /** Asks a new connection what became of a commit. Without an answer, it ends the writing. */
  private boolean wasCommitted(DatabaseError silence) {
    Receipt witness = held.witness();
    if (receipts == null || (witness == null && held.hasStatement())) {
      throw Undo.failed(silence);
    }
    undo.disconnect();
    call.logger()
        .warning("A commit got no answer after " + silence.code() + "; its receipts will tell.");
    while (true) {
      try {
        // With no new receipt, every record was left alone, which is true either way.
        return witness == null || receipts.wasCommitted(witness, end);
      } catch (SQLException e) {
        DatabaseError error = database.explain(e);
        undo.disconnect();
        if (!undo.pauseAfter(error.errorClass(), error)) {
          throw Undo.failed(silence);
        }
      }
    }
  }
}
