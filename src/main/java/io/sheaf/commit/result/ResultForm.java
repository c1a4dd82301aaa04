package io.sheaf.commit.result;

/** What a result says of the work that was done for its document. */
public enum ResultForm {
  /** The number of rows, and the generated keys of those that are stored. */
  KEYS("row", "keys"),
  /** The outputs of every call made, since those of a failed call say why it failed. */
  OUTPUTS("call", "outputs");

  /** What a message counts. */
  final String unit;

  /** The array that holds the records' entries. */
  final String entries;

  ResultForm(String unit, String entries) {
    this.unit = unit;
    this.entries = entries;
  }
}
