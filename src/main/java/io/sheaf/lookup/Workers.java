package io.sheaf.lookup;

import io.sheaf.database.KeyList;
import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.fetch.ReadAttempts;
import io.sheaf.operation.Call;
import io.sheaf.operation.Problem;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives every key its rows or a failure. The calling thread is the first worker, and the only one
 * that the result depends on.
 */
final class Workers implements AutoCloseable, ReadAttempts.Reader {

  private static final Duration PROGRESS_INTERVAL = Duration.ofSeconds(1);

  /** After so many keys have failed alone, the query is more likely at fault than they are. */
  private static final int MOST_FAILURES_IN_A_ROW = 10;

  private final Fetcher fetcher;

  private final int maxWorkers;
  private final Call call;
  private final ListQueue queue = new ListQueue();
  private final ExtraWorkers extraWorkers;
  private final ReadAttempts attempts;
  private boolean metBadValue;
  private int failuresInARow;

  /**
   * @param connectTime what a connection costs. A look-up that takes less opens no further one,
   *     since it would only have to wait for that to close it again.
   */
  Workers(Fetcher fetcher, int maxWorkers, Duration connectTime, Call call) {
    this.fetcher = fetcher;
    this.maxWorkers = maxWorkers;
    this.call = call;
    this.extraWorkers = new ExtraWorkers(fetcher, queue, connectTime);
    this.attempts = new ReadAttempts(fetcher.session(), this);
  }

  static Problem queryFailure(DatabaseError error) {
    return new Problem(
        error.code(),
        "The look-up failed. "
            + ReadAttempts.explain(error, "Index the key columns, lower Worker Size")
            + " send the document again.");
  }

  void answer(Collection<Key> keys) {
    List<KeyList<Key>> lists = fetcher.lists(keys);
    if (lists.isEmpty()) {
      return;
    }
    queue.addAll(lists.subList(1, lists.size()));
    if (attempts.ending() == null) {
      extraWorkers.raiseTo(Math.min(maxWorkers, lists.size()) - 1);
    }
    ask(lists.get(0));
    while (!queue.isDone()) {
      if (attempts.ending() != null) {
        extraWorkers.close();
      }
      askNext();
      call.progress().tick();
    }
    call.progress().addRows(keys.stream().mapToLong(Key::rows).sum());
  }

  @Override
  public void close() {
    extraWorkers.close();
    String refusal = extraWorkers.refusal();
    if (refusal != null) {
      call.logger().info("Sheaf LOOKUP used fewer workers than Max Workers: " + refusal + ".");
    }
  }

  private void askNext() {
    try {
      KeyList<Key> list = queue.poll(PROGRESS_INTERVAL);
      if (list != null) {
        ask(list);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void ask(KeyList<Key> list) {
    metBadValue = false;
    Problem problem = attempts.run(() -> fetcher.fetch(list));
    if (problem == null) {
      failuresInARow = 0;
    } else if (list.size() > 1 && mayComeFromOneKey(problem)) {
      // Halving finds that key, and spares the others.
      list.halves().forEach(this::ask);
    } else {
      failuresInARow++;
      list.askers().forEach(key -> key.fail(problem));
    }
  }

  private boolean mayComeFromOneKey(Problem problem) {
    return problem.equals(ReadAttempts.ROW_TOO_LARGE)
        || (metBadValue && failuresInARow < MOST_FAILURES_IN_A_ROW);
  }

  @Override
  public Problem failure(DatabaseError error) {
    metBadValue = error.errorClass() == ErrorClass.DATA;
    return queryFailure(error);
  }

  @Override
  public @Nullable Problem ending() {
    return queue.ending();
  }

  @Override
  public void end(Problem cause) {
    queue.end(cause);
  }

  /** Extra workers must not sit on pooled connections while this thread waits for one. */
  @Override
  public void beforeReconnecting() {
    queue.dismiss();
  }
}
