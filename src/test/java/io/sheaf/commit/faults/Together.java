package io.sheaf.commit.faults;

import io.sheaf.operation.Status;
import io.sheaf.testing.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Runs executions at the same time. */
public final class Together {
  private Together() {}

  /** Gives the statuses of all their documents. */
  public static List<Status> run(List<Callable<Outcome>> executions) throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(executions.size());
    try {
      List<Status> statuses = new ArrayList<>();
      for (Future<Outcome> execution : threads.invokeAll(executions)) {
        statuses.addAll(execution.get().statuses());
      }
      return statuses;
    } finally {
      threads.shutdown();
    }
  }
}
