package io.sheaf.commit;

import io.sheaf.commit.document.CatalogReader;
import io.sheaf.commit.document.DocumentPlanner;
import io.sheaf.commit.document.PlannedDocument;
import io.sheaf.commit.document.ReadAhead;
import io.sheaf.commit.result.ResultQueue;
import io.sheaf.commit.result.WriteAborted;
import io.sheaf.commit.settings.CommitSettings;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.commit.work.TransactionEnded;
import io.sheaf.database.Database;
import io.sheaf.operation.Call;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Document;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Status;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Plans each document of a call, hands it to the commit option, and sees that it gets a result. */
public final class DocumentLoop<P> {
  private final Call call;
  private final CommitSettings settings;
  private final Transaction<P> transaction;
  private final RecordWork<P> work;
  private final CommitPolicy<P> policy;

  private DocumentLoop(Call call, CommitSettings settings, Transaction<P> transaction) {
    this.call = call;
    this.settings = settings;
    this.transaction = transaction;
    work = transaction.work();
    policy = CommitPolicy.of(settings, transaction, work);
  }

  /**
   * Runs a call.
   *
   * @param workOf makes the work, given the one way in which its planning may read the catalog
   */
  public static <P> void run(
      Call call,
      CommitSettings settings,
      Database database,
      @Nullable Receipts receipts,
      Function<CatalogReader, RecordWork<P>> workOf) {
    new DocumentLoop<>(
            call, settings, new Transaction<>(database, workOf, receipts, settings, call))
        .run();
  }

  private void run() {
    try (ResultQueue queue = new ResultQueue(call.results(), settings, work.resultForm())) {
      WriteAborted aborted = writeAll(queue);
      try {
        if (aborted != null) {
          reportUnwritten(queue, aborted);
        }
      } finally {
        queue.checkAllTaken();
      }
    }
  }

  /** Gives null, or what ended the writing early. */
  private @Nullable WriteAborted writeAll(ResultQueue queue) {
    boolean mayReadAhead = work.canPlanAhead() && settings.receipts.properties.isEmpty();
    try (DocumentPlanner<P> planner = new DocumentPlanner<>(work, settings);
        ReadAhead<P> documents = new ReadAhead<>(call.documents(), queue, planner, mayReadAhead)) {
      for (PlannedDocument<P> next = documents.next(); next != null; next = documents.next()) {
        policy.accept(next);
        queue.reportSettled();
      }
      policy.finish();
      queue.reportSettled();
      return null;
    } catch (TransactionEnded e) {
      return transaction.abandon(e);
    } catch (RuntimeException | Error e) {
      return transaction.abandon(asAborted(e));
    }
  }

  private WriteAborted asAborted(Throwable cause) {
    if (cause instanceof WriteAborted) {
      return (WriteAborted) cause;
    }
    if (cause instanceof CallException) {
      return WriteAborted.failed(ErrorCode.STOPPED, String.valueOf(cause.getMessage()));
    }
    call.logBreak(cause);
    return WriteAborted.failed(ErrorCode.STOPPED, "The execution broke off with " + cause + ".");
  }

  private void reportUnwritten(ResultQueue queue, WriteAborted aborted) {
    if (aborted.status != Status.ROLLED_BACK) {
      call.logger().warning("Writing ended after " + aborted.problem.code() + ".");
    }
    queue.settleAll(aborted);
    while (call.documents().hasNext()) {
      Document document = call.documents().next();
      queue.enter(document);
      queue.content(document);
      queue.settleAll(aborted);
    }
  }
}
