package io.sheaf.commit;

import io.sheaf.commit.settings.CommitSettings;
import io.sheaf.database.Database;
import io.sheaf.operation.Call;

/** Runs a call for each record, with a write's commit options, receipts and results. */
public final class CallOperation {
  private CallOperation() {}

  /** Checks the settings read so far, connects, and has the caller made. */
  public static <T> void run(
      Call call, CommitSettings settings, Database.Task<RecordCaller<T>> prepare) {
    settings.receipts.requireWhole(call.settings());
    try (Database database = Database.open(call.settings())) {
      RecordCaller<T> caller = database.orStop(prepare);
      Receipts receipts = Receipts.open(database, settings.receipts, "PROCEDURE", caller.routine());
      CallRunner<T> runner = new CallRunner<>(caller, call.progress());
      Transaction transaction = new Transaction(database, runner, receipts, settings, call);
      new DocumentLoop(call, settings, transaction, CommitPolicy.forCalls(settings, transaction))
          .run(runner, false);
    }
  }
}
