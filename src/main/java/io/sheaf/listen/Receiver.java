package io.sheaf.listen;

import io.sheaf.operation.Output;
import java.util.Iterator;

/** Who gets a listener's documents: a Boomi process, or the command line's output. */
public interface Receiver {
  /**
   * Runs one execution to its end, and says whether it succeeded. Any exception leaves the rows
   * unmarked, and is not held against them.
   *
   * @param documents at least one
   * @throws CannotListen if no later execution could succeed
   */
  boolean execute(Iterator<Output> documents) throws InterruptedException;

  /** Tells the user of a fault. The message can quote a row, so it must not go to a log. */
  void report(String fault);
}
