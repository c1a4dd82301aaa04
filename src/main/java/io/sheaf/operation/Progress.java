package io.sheaf.operation;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;

/** Counts a call's work, and tells a listener at intervals, on the calling thread. */
public final class Progress {
  private final long started = System.nanoTime();
  private final long intervalNanos;
  private final Consumer<Progress> listener;
  private final Map<Status, long[]> finished = new EnumMap<>(Status.class);
  private final WaitingTime waiting = new WaitingTime();
  private long lastTold = started;
  private long documentsRead;
  private long rows;
  private long commits;

  public Progress(Duration interval, Consumer<Progress> listener) {
    this.intervalNanos = interval.toNanos();
    this.listener = listener;
  }

  /** Counts rows written or fetched, or records grouped. */
  public void addRows(long count) {
    rows += count;
    tick();
  }

  public void addCommit() {
    commits++;
  }

  public WaitingTime waiting() {
    return waiting;
  }

  /** Tells the listener, if it is time to. */
  public void tick() {
    long now = System.nanoTime();
    if (now - lastTold >= intervalNanos) {
      lastTold = now;
      listener.accept(this);
    }
  }

  public long documentsRead() {
    return documentsRead;
  }

  /** Whether every finished document succeeded. */
  public boolean allSucceeded() {
    return finished.keySet().stream()
        .allMatch(status -> status.severity() == Status.Severity.SUCCESS);
  }

  /** Such as "3 documents (2 COMMITTED, 1 REJECTED), 6 rows, 2 commits, 0.1 s". */
  public String summary() {
    StringJoiner byStatus = new StringJoiner(", ", " (", ")").setEmptyValue("");
    finished.forEach((status, count) -> byStatus.add(grouped(count[0]) + " " + status));
    long waited = waiting.nanos();
    return String.join(
        ", ",
        counted(documentsRead, "document") + byStatus,
        counted(rows, "row"),
        counted(commits, "commit"),
        seconds(System.nanoTime() - started)
            + (waited == 0 ? "" : ", waiting for the database " + seconds(waited)));
  }

  private static String seconds(long nanos) {
    long tenths = Math.round(nanos / 1e8);
    return tenths / 10 + "." + tenths % 10 + " s";
  }

  private static String counted(long count, String noun) {
    return grouped(count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** String.format would take a tenth of a call that writes one row. */
  private static String grouped(long count) {
    return count < 1000 ? Long.toString(count) : String.format(Locale.ROOT, "%,d", count);
  }

  private void finish(Status status, int count) {
    finished.computeIfAbsent(status, unused -> new long[1])[0] += count;
    tick();
  }

  Iterator<Document> counting(Iterator<Document> documents) {
    return onEach(
        documents,
        () -> {
          documentsRead++;
          tick();
        });
  }

  private static <T> Iterator<T> onEach(Iterator<T> items, Runnable action) {
    return new Iterator<T>() {
      @Override
      public boolean hasNext() {
        return items.hasNext();
      }

      @Override
      public T next() {
        T item = items.next();
        action.run();
        return item;
      }
    };
  }

  Results counting(Results results) {
    return new Results() {
      @Override
      public void add(Document input, Status status, String message, Output output) {
        results.add(input, status, message, output);
        finish(status, 1);
      }

      @Override
      public void addEmpty(Document input) {
        results.addEmpty(input);
        finish(Status.OK, 1);
      }

      @Override
      public void addAll(List<Document> inputs, Iterator<Output> outputs) {
        results.addAll(inputs, onEach(outputs, Progress.this::tick));
        finish(Status.OK, inputs.size());
      }
    };
  }
}
