package io.sheaf.commit;

import io.sheaf.commit.document.CatalogReader;
import io.sheaf.commit.document.DocumentPlanner;
import io.sheaf.commit.document.PlannedDocument;
import io.sheaf.commit.document.ReadAhead;
import io.sheaf.commit.result.ResultQueue;
import io.sheaf.commit.result.WriteAborted;
import io.sheaf.commit.settings.CommitFields;
import io.sheaf.commit.settings.CommitSettings;
import io.sheaf.commit.transaction.DryRun;
import io.sheaf.commit.transaction.Receipts;
import io.sheaf.commit.transaction.Transaction;
import io.sheaf.commit.transaction.TransactionEnd;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.commit.work.TransactionEnded;
import io.sheaf.database.Database;
import io.sheaf.operation.Call;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Document;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Status;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Plans each document of a call, hands it to the commit option, and sees that it gets a result. */
public final class DocumentLoop<P> {
  private final Call call;
  private final CommitSettings settings;
  private final Transaction transaction;
  private final RecordWork<P> work;
  private final CommitPolicy<P> policy;

  private DocumentLoop(
      Call call,
      CommitSettings settings,
      Transaction transaction,
      RecordWork<P> work,
      CommitPolicy<P> policy) {
    this.call = call;
    this.settings = settings;
    this.transaction = transaction;
    this.work = work;
    this.policy = policy;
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
    TransactionEnd end = settings.isDryRun ? new DryRun(database) : TransactionEnd.of(database);
    if (settings.isDryRun) {
      call.logger().info("This is a dry run: all its work will be rolled back.");
    }
    Transaction transaction = new Transaction(database, end, receipts, call);
    RecordWork<P> work = workOf.apply(ReadAhead.onCallingThread(transaction));
    Runs<P> runs = new Runs<>(database, transaction, work, receipts);
    WindowWriter<P> writer =
        work.allowsSearch()
            ? new FaultSearch<>(runs, work)
            : new OncePerRecord<>(runs, transaction, work);
    CommitPolicy<P> policy;
    switch (settings.option) {
      case RECORD:
        policy = new CommitByRecord<>(writer, settings.batchCount);
        break;
      case ROWS:
        policy = new CommitByRows<>(writer, transaction, work, settings.batchCount);
        break;
      case TRANSACTION:
        policy =
            new WholeTransaction<>(
                writer,
                transaction,
                work,
                new BeforeAndAfter(database, transaction, settings, call.settings().objectType()),
                settings.batchCount,
                receipts);
        break;
      default:
        policy = new CommitByProfile<>(writer, transaction, settings.batchCount);
    }
    new DocumentLoop<>(call, settings, transaction, work, policy).run();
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
      planner.warnings().forEach(call.logger()::warning);
      return null;
    } catch (TransactionEnded e) {
      return abandon(e);
    } catch (RuntimeException | Error e) {
      return abandon(asAborted(e));
    }
  }

  private WriteAborted abandon(WriteAborted aborted) {
    try {
      transaction.abandon(aborted.problem);
      return new WriteAborted(aborted.status, transaction.explained(aborted.problem));
    } catch (TransactionEnded e) {
      return abandon(e);
    }
  }

  private WriteAborted abandon(TransactionEnded ended) {
    Problem cause =
        transaction.explained(
            new Problem(
                ErrorCode.TRANSACTION_ENDED,
                ended.getMessage()
                    + " committed or rolled back by itself. "
                    + work.remedyForCommits()));
    Problem inPart = cause.withText(cause.text() + " This document may be stored in part.");
    transaction.abandonInDoubt(inPart);
    return settings.option == CommitFields.CommitOption.TRANSACTION
        ? new WriteAborted(Status.UNKNOWN, inPart)
        : new WriteAborted(Status.FAILED, cause);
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
