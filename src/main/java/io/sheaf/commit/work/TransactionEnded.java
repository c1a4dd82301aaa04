package io.sheaf.commit.work;

/** Users' code has committed or rolled back the transaction in which it ran. */
public final class TransactionEnded extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public TransactionEnded() {
    this("A statement or procedure of this step");
  }

  /** The culprit names the code, worded as the start of a sentence. */
  public TransactionEnded(String culprit) {
    super(culprit, null, false, false);
  }
}
