package io.sheaf.grouping.store;

import io.sheaf.operation.Problem;
import io.sheaf.spool.EntryQueue;
import java.io.Closeable;

/** Why documents were rejected, kept outside the heap until the results are given in turn. */
public final class ProblemLog implements Closeable {
  private final EntryQueue texts = new EntryQueue();

  public void add(Problem problem) {
    texts.add(problem.code());
    texts.add(problem.table());
    texts.add(problem.path());
    texts.add(problem.text());
  }

  /** The first problem that has not been taken yet. */
  public Problem next() {
    return new Problem(texts.nextText(), texts.nextText(), texts.nextText(), texts.nextText());
  }

  @Override
  public void close() {
    texts.close();
  }
}
