package io.sheaf.value;

import io.sheaf.operation.Choice;

/** How results spell dates. */
public enum FetchedDates implements Choice {
  EXACT("Exact: ISO 8601 text with every digit"),
  BOOMI("For maps: dates with milliseconds and an offset");

  private final String label;

  FetchedDates(String label) {
    this.label = label;
  }

  @Override
  public String label() {
    return label;
  }
}
