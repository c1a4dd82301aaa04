package io.sheaf.commit.receipt;

/** The receipt of a record, or the one that all records of a document share. */
public final class Receipt {
  /** In the form in which it is stored. */
  public final String key;

  public final String digest;
  public final boolean coversDocument;

  private boolean found;
  private boolean earned;

  Receipt(String key, String digest, boolean coversDocument) {
    this.key = key;
    this.digest = digest;
    this.coversDocument = coversDocument;
  }

  /** Forgets what earlier attempts found. */
  public void beginAttempt() {
    found = false;
    earned = false;
  }

  /** It is in the table already, or an earlier record of its run has it. */
  public void markFound() {
    found = true;
  }

  /** A record that it stands for has been applied. */
  public void markEarned() {
    earned = true;
  }

  public boolean wasFound() {
    return found;
  }

  public boolean isEarned() {
    return earned;
  }
}
