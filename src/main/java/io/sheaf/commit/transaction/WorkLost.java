package io.sheaf.commit.transaction;

import io.sheaf.commit.result.WriteAborted;
import io.sheaf.database.dialect.DatabaseError;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Status;

/**
 * The work held is not stored, through no fault of its own. That ends the writing, unless whoever
 * holds its records catches this and writes them again.
 */
public final class WorkLost extends WriteAborted {
  private static final long serialVersionUID = 1L;

  /** TRANSIENT or CONNECTION. */
  final ErrorClass errorClass;

  public WorkLost(ErrorClass errorClass, Problem problem) {
    super(Status.FAILED, problem);
    this.errorClass = errorClass;
  }

  /** What ends the writing after an error that has cost the work held. */
  static WriteAborted after(DatabaseError error) {
    ErrorClass errorClass = Undo.forRetrying(error);
    return errorClass.mayBeRetried()
        ? new WorkLost(errorClass, new Problem(error.code(), error.text()))
        : Undo.failed(error);
  }
}
