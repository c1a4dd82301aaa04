package io.sheaf.commit.result;

import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Status;

/** Ends all writing. Every record whose outcome is still open gets this status. */
public class WriteAborted extends RuntimeException {

  private static final long serialVersionUID = 1L;

  public final Status status;
  public final transient Problem problem;

  public WriteAborted(Status status, Problem problem) {
    super(problem.code(), null, false, false);
    this.status = status;
    this.problem = problem;
  }

  /** No document is at fault. */
  public static WriteAborted failed(ErrorCode code, String cause) {
    return new WriteAborted(Status.FAILED, new Problem(code, cause));
  }

  /** For a code of the database's. */
  public static WriteAborted failed(String code, String cause) {
    return new WriteAborted(Status.FAILED, new Problem(code, cause));
  }

  public static void ifInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw failed(ErrorCode.INTERRUPTED, "The execution was interrupted.");
    }
  }
}
