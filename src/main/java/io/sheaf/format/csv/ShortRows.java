package io.sheaf.format.csv;

import io.sheaf.operation.Choice;

/** What becomes of a row that has fewer cells than the header. */
public enum ShortRows implements Choice {
  REJECT("Reject the file"),
  FILL("Read the missing last cells as empty");

  private final String label;

  ShortRows(String label) {
    this.label = label;
  }

  @Override
  public String label() {
    return label;
  }
}
