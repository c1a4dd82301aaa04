package io.sheaf.write;

import io.sheaf.commit.DocumentLoop;
import io.sheaf.commit.Receipts;
import io.sheaf.database.Database;
import io.sheaf.operation.Call;
import io.sheaf.write.settings.WriteKind;
import io.sheaf.write.settings.WriteSettings;

/** INSERT, UPDATE, UPSERT and DELETE: prepares a write, and runs it for one call. */
public final class WriteOperation {
  private WriteOperation() {}

  public static void run(WriteKind kind, Call call) {
    WriteSettings settings = new WriteSettings(kind, call.settings());
    ReceiptRules.check(settings, call.settings());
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
    ReceiptRules.checkDefaultScope(settings, call.settings(), database, write.objectType());
    Receipts receipts =
        Receipts.open(database, settings.commit.receipts, settings.kind.name(), write.objectType());
    DocumentLoop.run(
        call, settings.commit, database, receipts, catalog -> write.work(call, catalog));
  }
}
