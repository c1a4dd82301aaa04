package io.sheaf.commit.work;

/**
 * A run failed through no record's fault, and will now be sent in another way. Undo it and repeat
 * it at once.
 */
public final class RunAgain extends Exception {
  private static final long serialVersionUID = 1L;

  public RunAgain() {
    super(null, null, false, false);
  }
}
