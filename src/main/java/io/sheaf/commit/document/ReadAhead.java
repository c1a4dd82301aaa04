package io.sheaf.commit.document;

import io.sheaf.commit.result.ResultQueue;
import io.sheaf.database.Database;
import io.sheaf.operation.Document;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * Gives a call's documents planned, in order. In a long call, a second thread plans the next small
 * ones while this thread waits for the database. That thread sees only their bytes: Boomi's objects
 * and the connection stay on the calling thread, which does all the work where threads are denied.
 */
public final class ReadAhead<P> implements AutoCloseable {
  /** A shorter call would not repay a thread. By then, the catalog has been read too. */
  private static final int DOCUMENTS_BEFORE_THREAD = 500;

  private static final int MOST_DOCUMENTS = 1000;
  private static final int MOST_BYTES = 2 << 20;
  private static final long MOST_PLANNED_BYTES = RecordWindow.MOST_HEAP_BYTES / 2;

  private final Iterator<Document> documents;
  private final ResultQueue queue;
  private final DocumentPlanner<P> planner;

  /** While a job runs, it alone uses these and the planner. */
  private final Deque<BufferedDocument> unplanned = new ArrayDeque<>();

  private final Deque<PlannedDocument<P>> plannedByJob = new ArrayDeque<>();

  private final Deque<PlannedDocument<P>> ready = new ArrayDeque<>();
  private byte[] scratch = {};
  private boolean mayUseThread;
  private @Nullable ExecutorService thread;
  private @Nullable CompletableFuture<Boolean> job;
  private int plannedHere;

  public ReadAhead(
      Iterator<Document> documents,
      ResultQueue queue,
      DocumentPlanner<P> planner,
      boolean mayUseThread) {
    this.documents = documents;
    this.queue = queue;
    this.planner = planner;
    this.mayUseThread = mayUseThread;
  }

  /**
   * A reader that throws on the second thread, so that a document which needs the catalog is
   * planned again by the calling thread.
   */
  public static CatalogReader onCallingThread(CatalogReader reader) {
    Thread caller = Thread.currentThread();
    return new CatalogReader() {
      @Override
      public <T> T read(Database.Task<T> task) {
        if (!Thread.currentThread().equals(caller)) {
          throw new IllegalStateException("Only the calling thread may read the catalog.");
        }
        return reader.read(task);
      }
    };
  }

  /** The next document, which can be used until this is called again; null after the last. */
  public @Nullable PlannedDocument<P> next() {
    if (ready.isEmpty() && job != null) {
      plannedHere = job.join() ? plannedHere : 0;
      job = null;
      ready.addAll(plannedByJob);
      plannedByJob.clear();
      if (!ready.isEmpty()) {
        startJobAfter(ready.getLast());
      }
    }
    if (!ready.isEmpty()) {
      return ready.remove();
    }
    PlannedDocument<P> planned;
    if (!unplanned.isEmpty()) {
      try (BufferedDocument document = unplanned.remove()) {
        planned = planner.plan(document.outcome, document);
      }
    } else if (documents.hasNext()) {
      Document document = documents.next();
      planned = planner.plan(queue.enter(document), queue.content(document));
    } else {
      return null;
    }
    plannedHere += plannedHere < DOCUMENTS_BEFORE_THREAD ? 1 : 0;
    startJobAfter(planned);
    return planned;
  }

  private void startJobAfter(PlannedDocument<P> latest) {
    // The spooled rest of a document is planned as it is written, and so needs the planner.
    if (!mayUseThread || plannedHere < DOCUMENTS_BEFORE_THREAD || !latest.isInMemory()) {
      return;
    }
    buffer();
    if (unplanned.isEmpty() || !unplanned.element().isWhole()) {
      return;
    }
    try {
      thread =
          thread == null
              ? Executors.newSingleThreadExecutor(work -> new Thread(work, "sheaf-read-ahead"))
              : thread;
      job = CompletableFuture.supplyAsync(this::planBuffered, thread);
    } catch (SecurityException | OutOfMemoryError denied) {
      mayUseThread = false;
    }
  }

  private void buffer() {
    scratch = scratch.length == 0 ? new byte[BufferedDocument.LARGEST + 1] : scratch;
    long bytes = unplanned.stream().mapToLong(BufferedDocument::length).sum();
    while (unplanned.size() < MOST_DOCUMENTS
        && bytes < MOST_BYTES
        && (unplanned.isEmpty() || unplanned.getLast().isWhole())
        && documents.hasNext()) {
      Document document = documents.next();
      unplanned.add(new BufferedDocument(queue.enter(document), queue.content(document), scratch));
      bytes += unplanned.getLast().length();
    }
  }

  /** False if a document must be planned anew by the calling thread, which handles any failure. */
  private boolean planBuffered() {
    long heapBytes = 0;
    while (heapBytes < MOST_PLANNED_BYTES
        && !unplanned.isEmpty()
        && unplanned.element().isWhole()) {
      PlannedDocument<P> planned;
      try {
        planned = planner.plan(unplanned.element().outcome, unplanned.element());
      } catch (RuntimeException | Error e) {
        return false;
      }
      plannedByJob.add(planned);
      unplanned.remove();
      heapBytes += planned.isInMemory() ? planned.heapBytes() : MOST_PLANNED_BYTES;
    }
    return true;
  }

  /** Waits for the job, since the documents' outcomes are settled next. */
  @Override
  public void close() {
    if (job != null) {
      job.exceptionally(unused -> false).join();
    }
    if (thread != null) {
      thread.shutdown();
    }
    unplanned.forEach(BufferedDocument::close);
  }
}
