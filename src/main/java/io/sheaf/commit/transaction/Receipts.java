package io.sheaf.commit.transaction;

import io.sheaf.commit.receipt.Receipt;
import io.sheaf.commit.receipt.ReceiptTable;
import io.sheaf.commit.result.WriteAborted;
import io.sheaf.commit.settings.ReceiptSettings;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.commit.work.RunAgain;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Field;
import io.sheaf.operation.Problem;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import io.sheaf.value.ValueMessages;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Stores a run's receipts before its rows. The table's primary key then makes a second execution
 * wait for the first, and find what it committed.
 */
public final class Receipts {
  /**
   * A purge can take a receipt away between the duplicate and the query, but not again and again.
   */
  private static final int MOST_FRUITLESS_QUERIES = 3;

  private final ReceiptTable table;

  /** Most records are new, so the table is queried only while resends keep coming. */
  private boolean queriesFirst;

  /** The receipts known to exist when an insert of the others met a duplicate; else negative. */
  private int foundBeforeDuplicate = -1;

  private int fruitlessQueries;
  private boolean anyResent;
  private boolean anyStored;

  private Receipts(ReceiptTable table) {
    this.table = table;
  }

  /**
   * Finds the table, and stops the call if it is unfit.
   *
   * @param objectType with the operation, it makes the default scope
   * @return null if the settings ask for no receipts
   */
  public static @Nullable Receipts open(
      Database database, ReceiptSettings settings, String operation, ObjectName objectType) {
    if (!settings.areKept()) {
      return null;
    }
    Table table = ReceiptTable.require(database, settings);
    String scope =
        settings.scope.isEmpty() ? defaultScope(table, operation, objectType) : settings.scope;
    return new Receipts(new ReceiptTable(database, table, Collections.singletonList(scope)));
  }

  /**
   * Stops the call if receipts have no scope, since a step that differs only in a field would share
   * them.
   */
  public static void requireScope(
      Database database,
      ReceiptSettings settings,
      String operation,
      ObjectName objectType,
      Field<?> values) {
    if (settings.areKept() && settings.scope.isEmpty()) {
      throw Settings.stop(
          ReceiptSettings.SCOPE,
          new SettingException(
              "steps that differ only in "
                  + values.label()
                  + " would take each other's records for resends."
                  + " Give each a name of its own. To keep the receipts that this step has stored"
                  + " without one, write: "
                  + defaultScope(ReceiptTable.require(database, settings), operation, objectType)));
    }
  }

  private static String defaultScope(Table receipts, String operation, ObjectName objectType) {
    return operation + " " + ReceiptTable.inScope(objectType, receipts);
  }

  /** What any call can send. */
  public List<String> statements() {
    List<String> statements = new ArrayList<>(table.statements());
    statements.remove(statementForNotFound());
    return statements;
  }

  /** What takes back the receipt of a record that found no row. */
  public String statementForNotFound() {
    return table.deleteStatement();
  }

  /** Inserts the receipts that are new, and gives the records that are to run. */
  public <P> List<PlannedRecord<P>> claim(List<PlannedRecord<P>> records)
      throws SQLException, RunFailure, RunAgain {
    // In key order, two executions cannot deadlock over one batch of receipts.
    Map<String, Receipt> claims = new TreeMap<>();
    for (PlannedRecord<P> record : records) {
      Receipt receipt = begunBy(record);
      if (receipt != null) {
        Receipt earlier = claims.putIfAbsent(receipt.key, receipt);
        receipt.beginAttempt();
        compare(record, receipt, earlier == null ? null : earlier.digest);
      }
    }
    int found = queriesFirst ? dropExisting(records, claims) : 0;
    insert(claims.values(), found);

    List<PlannedRecord<P>> fresh = new ArrayList<>(records.size());
    for (PlannedRecord<P> record : records) {
      Receipt receipt = record.receipt();
      if (receipt != null && receipt.wasFound()) {
        record.leaveAlone();
      } else {
        fresh.add(record);
      }
    }

    return fresh;
  }

  private static @Nullable Receipt begunBy(PlannedRecord<?> record) {
    Receipt receipt = record.receipt();
    return receipt != null && (!receipt.coversDocument || record.index == 0) ? receipt : null;
  }

  private <P> int dropExisting(List<PlannedRecord<P>> records, Map<String, Receipt> claims)
      throws SQLException, RunFailure {
    Map<String, String> digests = table.digests(claims.keySet());
    for (PlannedRecord<P> record : records) {
      Receipt receipt = begunBy(record);
      if (receipt != null) {
        compare(record, receipt, digests.get(receipt.key));
      }
    }
    digests.keySet().forEach(claims::remove);
    return digests.size();
  }

  private static void compare(
      PlannedRecord<?> record, Receipt receipt, @Nullable String earlierDigest) throws RunFailure {
    if (earlierDigest != null && !earlierDigest.equals(receipt.digest)) {
      throw new RunFailure(
          record,
          new Problem(
              ErrorCode.RECEIPT_CONFLICT,
              "The receipt key "
                  + ValueMessages.quoted(receipt.key)
                  + " was used before, with other content. If this "
                  + (receipt.coversDocument ? "document" : "record")
                  + " is new or a correction, give it a key of its own."));
    }
    if (earlierDigest != null) {
      receipt.markFound();
    }
  }

  private void insert(Collection<Receipt> receipts, int found) throws SQLException, RunAgain {
    if (table.insert(receipts)) {
      queriesFirst = found > 0;
      foundBeforeDuplicate = -1;
      fruitlessQueries = 0;
      return;
    }
    if (found <= foundBeforeDuplicate && ++fruitlessQueries > MOST_FRUITLESS_QUERIES) {
      throw WriteAborted.failed(
          ErrorCode.RECEIPT_TABLE,
          "The receipt table refuses a receipt as a duplicate, yet does not show it. Remove any"
              + " further unique key or row policy from that table.");
    }
    queriesFirst = true;
    foundBeforeDuplicate = found;
    throw new RunAgain();
  }

  /**
   * After a claim's records have run: takes back the receipts of those whose rows were not found.
   *
   * @throws RunFailure if a record repeats one of those and might find its row, so that it must be
   *     tried in a later run
   */
  public <P> void dropUnearned(List<PlannedRecord<P>> records, RecordWork<P> work)
      throws SQLException, RunFailure {
    Map<String, Receipt> unearned = new HashMap<>();
    PlannedRecord<?> firstRepeat = null;
    boolean resent = false;
    for (PlannedRecord<P> record : records) {
      Receipt receipt = record.receipt();
      if (receipt != null && !receipt.wasFound()) {
        if (!record.isNotFound()) {
          receipt.markEarned();
          anyStored = true;
        }
        if (!receipt.isEarned()
            && (!receipt.coversDocument || record.index == record.outcome.recordCount() - 1)) {
          unearned.put(receipt.key, receipt);
        }
      } else if (receipt != null && begunBy(record) != null) {
        boolean repeats = unearned.containsKey(receipt.key);
        firstRepeat = firstRepeat == null && repeats ? record : firstRepeat;
        resent |= !repeats;
      }
    }
    if (firstRepeat != null && work.mayMakeMissingRows(PlannedRecord.withPlans(records))) {
      throw new RunFailure(
          firstRepeat,
          new Problem(ErrorCode.RECEIPT_REPEATED, "The record repeats one that found no row."));
    }
    table.delete(unearned.values());
    anyResent |= resent;
  }

  /** Whether the call so far has met receipts, and added none. */
  public boolean isResend() {
    return anyResent && !anyStored;
  }

  /**
   * Whether the transaction that inserted a receipt was committed. A query could miss a commit that
   * is still under way, while an insert waits for it.
   */
  boolean wasCommitted(Receipt receipt, TransactionEnd end) throws SQLException {
    boolean free = table.insert(Collections.singletonList(receipt));
    end.rollBack();
    return !free && table.isOwn(receipt);
  }
}
