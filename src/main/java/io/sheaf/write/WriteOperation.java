package io.sheaf.write;

import io.sheaf.commit.DocumentLoop;
import io.sheaf.commit.Receipts;
import io.sheaf.commit.settings.ReceiptSettings;
import io.sheaf.database.Database;
import io.sheaf.operation.Call;
import io.sheaf.operation.Settings;
import io.sheaf.write.settings.WriteKind;
import io.sheaf.write.settings.WriteSettings;

/** INSERT, UPDATE, UPSERT and DELETE: prepares a write, and runs it for one call. */
public final class WriteOperation {
  private WriteOperation() {}

  public static void run(WriteKind kind, Call call) {
    WriteSettings settings = new WriteSettings(kind, call.settings());
    checkReceipts(settings, call.settings());
    try (Database database = Database.open(call, kind.name())) {
      run(
          database.orStop(unused -> PreparedWrite.of(settings, call.settings(), database)),
          settings,
          database,
          call);
    }
  }

  private static <P> void run(
      PreparedWrite<P> write, WriteSettings settings, Database database, Call call) {
    Receipts receipts =
        Receipts.open(database, settings.commit.receipts, settings.kind.name(), write.objectType());
    DocumentLoop.run(
        call, settings.commit, database, receipts, catalog -> write.work(call, catalog));
  }

  private static void checkReceipts(WriteSettings settings, Settings fields) {
    ReceiptSettings receipts = settings.commit.receipts;
    receipts.requireWhole(fields);
    if (receipts.areKept()
        && receipts.scope.isEmpty()
        && (settings.query != null || fields.objectType().equals("*"))) {
      fields.refuse(
          ReceiptSettings.SCOPE,
          "with * or a Standard Statement, the object type does not tell this step from others."
              + " Give it a name of its own.");
    }
  }
}
