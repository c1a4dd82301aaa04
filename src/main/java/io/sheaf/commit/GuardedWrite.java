package io.sheaf.commit;

import io.sheaf.commit.settings.CommitFields;
import io.sheaf.format.json.ErrorResult;
import io.sheaf.operation.Call;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Document;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Output;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Results;
import io.sheaf.operation.Status;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/**
 * Stands between a write and its adapter, to finish the call with true results should the write
 * break off. It remembers only the documents that are read and have no result yet.
 */
public final class GuardedWrite implements Iterator<Document>, Results {

  private final Iterator<Document> documents;
  private final Results results;
  private final Deque<Document> pending = new ArrayDeque<>();
  private boolean anyReported;

  public GuardedWrite(Iterator<Document> documents, Results results) {
    this.documents = documents;
    this.results = results;
  }

  /** Runs a write on a call that reads and reports through this guard. */
  public void run(Consumer<Call> write, Call call) {
    try {
      write.accept(call);
    } catch (CallException e) {
      if (!anyReported) {
        throw e;
      }
      finish(call, e, Status.FAILED, String.valueOf(e.getMessage()));
    } catch (RuntimeException | Error e) {
      if (!anyReported && pending.isEmpty()) {
        throw e;
      }
      // It may have struck between a commit and that commit's results.
      finish(
          call,
          e,
          isDryRun(call) ? Status.FAILED : Status.UNKNOWN,
          "The execution broke off with " + e + ".");
    }
  }

  private void finish(Call call, Throwable cause, Status statusOfPending, String text) {
    call.logBreak(cause);
    String advice =
        statusOfPending == Status.UNKNOWN
            ? " Look for this document in the database before resending it."
            : "";
    for (Document document : new ArrayList<>(pending)) {
      report(call, document, statusOfPending, text + advice);
    }
    try {
      while (call.documents().hasNext()) {
        report(
            call, call.documents().next(), Status.FAILED, text + " This document is not stored.");
      }
    } catch (RuntimeException e) {
      // Boomi itself fails the documents that are left without a result.
      call.logBreak(e);
    }
  }

  private static boolean isDryRun(Call call) {
    return call.settings().get(CommitFields.DRY_RUN);
  }

  private static void report(Call call, Document document, Status status, String text) {
    try {
      ErrorResult.add(
          call.results(),
          document,
          status,
          new Problem(ErrorCode.STOPPED, text),
          isDryRun(call) ? Collections.singletonList("dryRun") : Collections.emptyList());
    } catch (RuntimeException e) {
      call.logger().severe("No result was taken for " + document.name() + ", which is " + status);
    }
  }

  @Override
  public boolean hasNext() {
    return documents.hasNext();
  }

  @Override
  public Document next() {
    Document document = documents.next();
    pending.add(document);
    return document;
  }

  @Override
  public void add(Document input, Status status, String message, Output output) {
    results.add(input, status, message, output);
    anyReported = true;
    // Results come in input order, so this finds the first element.
    pending.remove(input);
  }

  @Override
  public void addEmpty(Document input) {
    throw notForWrites();
  }

  @Override
  public void addAll(List<Document> inputs, Iterator<Output> outputs) {
    throw notForWrites();
  }

  private static IllegalStateException notForWrites() {
    return new IllegalStateException("A write gives each document one result of its own.");
  }
}
