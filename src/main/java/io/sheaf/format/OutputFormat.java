package io.sheaf.format;

import io.sheaf.operation.Choice;

/** What the outputs hold. */
public enum OutputFormat implements Choice {
  SAME("Same as the input"),
  JSON("JSON: a flat file's rows become objects"),
  JSON_LINES("JSON Lines: one object a line");

  private final String label;

  OutputFormat(String label) {
    this.label = label;
  }

  @Override
  public String label() {
    return label;
  }
}
