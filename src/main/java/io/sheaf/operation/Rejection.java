package io.sheaf.operation;

/** A document is at fault. It carries no stack trace, since bad documents can be many. */
public final class Rejection extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient Problem problem;

  public Rejection(Problem problem) {
    super(problem.text(), null, false, false);
    this.problem = problem;
  }

  public Rejection(ErrorCode code, String text) {
    this(new Problem(code, text));
  }

  public Problem problem() {
    return problem;
  }
}
