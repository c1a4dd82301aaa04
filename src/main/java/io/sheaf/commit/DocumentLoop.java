package io.sheaf.commit;

import io.sheaf.commit.document.DocumentPlanner;
import io.sheaf.commit.document.PlannedDocument;
import io.sheaf.commit.document.ReadAhead;
import io.sheaf.commit.document.RecordPlanner;
import io.sheaf.commit.result.ResultQueue;
import io.sheaf.commit.result.WriteAborted;
import io.sheaf.commit.settings.CommitSettings;
import io.sheaf.operation.Call;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Document;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Status;
import org.jspecify.annotations.Nullable;

/** Plans each document of a call, hands it to the commit option, and sees that it gets a result. */
public final class DocumentLoop {
  private final Call call;
  private final CommitSettings settings;
  private final Transaction transaction;
  private final CommitPolicy policy;

  public DocumentLoop(
      Call call, CommitSettings settings, Transaction transaction, CommitPolicy policy) {
    this.call = call;
    this.settings = settings;
    this.transaction = transaction;
    this.policy = policy;
  }

  /** Reading ahead is for planners that need nothing of a document but its bytes. */
  public void run(RecordPlanner records, boolean mayReadAhead) {
    try (ResultQueue queue = new ResultQueue(call.results(), settings)) {
      WriteAborted aborted = writeAll(records, mayReadAhead, queue);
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
  private @Nullable WriteAborted writeAll(
      RecordPlanner records, boolean mayReadAhead, ResultQueue queue) {
    try (DocumentPlanner planner = new DocumentPlanner(records, settings);
        ReadAhead documents = new ReadAhead(call.documents(), queue, planner, mayReadAhead)) {
      for (PlannedDocument next = documents.next(); next != null; next = documents.next()) {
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
