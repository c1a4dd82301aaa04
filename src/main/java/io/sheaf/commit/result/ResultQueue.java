package io.sheaf.commit.result;

import io.sheaf.commit.settings.CommitSettings;
import io.sheaf.operation.Document;
import io.sheaf.operation.Output;
import io.sheaf.operation.Results;
import io.sheaf.operation.Status;
import java.io.Closeable;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The documents that await their results. It reports them in input order, once they are settled.
 */
public final class ResultQueue implements Closeable {
  private final Results results;
  private final ResultEntries entries = new ResultEntries();
  private final ResultMessages messages;
  private final ResultWriter writer;
  private final @Nullable InputCopies inputs;
  private final Deque<DocumentOutcome> pending = new ArrayDeque<>();
  private @Nullable Throwable refusedResult;

  public ResultQueue(Results results, CommitSettings settings, ResultForm form) {
    this.results = results;
    this.inputs = settings.includesInput ? new InputCopies() : null;
    this.messages = new ResultMessages(settings, form);
    this.writer = new ResultWriter(settings, form, messages, entries, inputs);
  }

  public DocumentOutcome enter(Document document) {
    DocumentOutcome outcome = new DocumentOutcome(document, entries);
    pending.add(outcome);
    return outcome;
  }

  /** What to read in place of a document. */
  public Document content(Document document) {
    return inputs == null ? document : inputs.keep(document);
  }

  /** Gives all open records the abort's status, and with them every later document. */
  public void settleAll(WriteAborted aborted) {
    boolean pastAbort = false;
    for (DocumentOutcome outcome : pending) {
      if (pastAbort && aborted.status == Status.FAILED && outcome.status() != Status.UNKNOWN) {
        outcome.reopen();
      }
      pastAbort |= !outcome.isSettled() || outcome.status() == Status.UNKNOWN;
      outcome.settleRest(aborted.status, aborted.problem);
    }
    reportSettled();
  }

  public void reportSettled() {
    while (!pending.isEmpty() && pending.element().isSettled()) {
      DocumentOutcome outcome = pending.remove();
      Document document = outcome.document();
      try {
        String message = messages.of(outcome);
        results.add(
            document,
            messages.status(outcome),
            message,
            new Output(out -> writer.write(outcome, message, out), document.properties()));
      } catch (RuntimeException | Error e) {
        // The other documents still have true results to give.
        refusedResult = refusedResult == null ? e : refusedResult;
      }
      if (inputs != null) {
        inputs.forget(document);
      }
      if (pending.isEmpty()) {
        entries.clear();
      }
    }
  }

  /**
   * Throws if a result was not taken. Never a CallException, which would say that its document is
   * not stored.
   */
  public void checkAllTaken() {
    if (refusedResult != null) {
      throw new IllegalStateException("A result was not taken: " + refusedResult, refusedResult);
    }
  }

  @Override
  public void close() {
    entries.close();
    if (inputs != null) {
      inputs.close();
    }
  }
}
