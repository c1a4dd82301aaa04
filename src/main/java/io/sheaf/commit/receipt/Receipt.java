package io.sheaf.commit.receipt;

/** The receipt of a record, or the one that all records of a document share. */
public final class Receipt {
  /** In the form in which it is stored. */
  public final String key;

  public final String digest;
  public final boolean coversDocument;

  /** Whether the latest attempt found it already there. */
  public boolean exists;

  /** Whether the latest attempt has applied a record that it stands for. */
  public boolean isEarned;

  Receipt(String key, String digest, boolean coversDocument) {
    this.key = key;
    this.digest = digest;
    this.coversDocument = coversDocument;
  }
}
