package io.sheaf.commit.receipt;

import io.sheaf.commit.result.WriteAborted;
import io.sheaf.commit.settings.ReceiptSettings;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Table;
import io.sheaf.operation.ErrorCode;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/**
 * Has executions write a table one transaction at a time, where they could otherwise miss each
 * other's work, since a row that is not there cannot be locked. Other writers do not wait.
 */
public final class Turns {
  /** It is never committed. */
  private static final List<Receipt> TURN =
      Collections.singletonList(new Receipt("#turn", "-", false));

  private final Database database;
  private final Table receipts;

  public Turns(Database database, ReceiptSettings settings) {
    this.database = database;
    receipts = ReceiptTable.require(database, settings);
  }

  /** Waits until no other open transaction has done this for a table of that name. */
  public void await(String subject) throws SQLException {
    ReceiptTable rows = rowsFor(subject);
    if (!rows.insert(TURN)) {
      throw WriteAborted.failed(
          ErrorCode.RECEIPT_TABLE,
          "The receipt table holds a row with the key #turn, which must never be committed. Delete"
              + " it.");
    }
    rows.delete(TURN);
  }

  public List<String> statements() {
    return rowsFor("").statements();
  }

  private ReceiptTable rowsFor(String subject) {
    return new ReceiptTable(
        database, receipts, Arrays.asList("TURN", subject.toUpperCase(Locale.ROOT)));
  }
}
