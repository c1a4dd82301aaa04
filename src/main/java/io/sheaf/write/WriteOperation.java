package io.sheaf.write;

import io.sheaf.check.Check;
import io.sheaf.commit.DocumentLoop;
import io.sheaf.commit.Preview;
import io.sheaf.commit.transaction.Receipts;
import io.sheaf.database.Database;
import io.sheaf.operation.Call;
import io.sheaf.write.settings.WriteFields;
import io.sheaf.write.settings.WriteKind;
import io.sheaf.write.settings.WriteSettings;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** INSERT, UPDATE, UPSERT and DELETE: prepares a write, and runs or checks it. */
public final class WriteOperation {
  private WriteOperation() {}

  public static void run(WriteKind kind, Call call) {
    WriteSettings settings = settings(kind, call);
    try (Database database = Database.open(call, kind.name())) {
      run(
          database.orStop(
              unused ->
                  PreparedWrite.of(
                      settings,
                      call.settings(),
                      database,
                      settings.fixedValues(database).workOut())),
          settings,
          database,
          call);
    }
  }

  private static <P> void run(
      PreparedWrite<P> write, WriteSettings settings, Database database, Call call) {
    Receipts receipts = receipts(write, settings, database);
    DocumentLoop.run(
        call, settings.commit, database, receipts, catalog -> write.work(call, catalog));
  }

  static boolean check(WriteKind kind, Call call, Consumer<String> report) {
    WriteSettings settings = settings(kind, call);
    return Check.run(
        call,
        report,
        (database, description) -> {
          PreparedWrite<?> write = PreparedWrite.of(settings, call.settings(), database);
          Receipts receipts = receipts(write, settings, database);
          new Preview<>(settings.commit, write.work(call, database::orStop), description)
              .describe(call.documents(), database, receipts, () -> write.describe(description));
          settings.fixedValues(database).statements().forEach(description::statement);
          if (receipts != null && settings.ignoresNotFound) {
            description.statement(receipts.statementForNotFound());
          }
        });
  }

  private static WriteSettings settings(WriteKind kind, Call call) {
    WriteSettings settings = new WriteSettings(kind, call.settings());
    ReceiptRules.check(settings, call.settings());
    return settings;
  }

  private static @Nullable Receipts receipts(
      PreparedWrite<?> write, WriteSettings settings, Database database) {
    if (!settings.columnValues.isEmpty()) {
      Receipts.requireScope(
          database,
          settings.commit.receipts,
          settings.kind.name(),
          write.objectType(),
          WriteFields.COLUMN_VALUES);
    }
    return Receipts.open(
        database, settings.commit.receipts, settings.kind.name(), write.objectType());
  }
}
