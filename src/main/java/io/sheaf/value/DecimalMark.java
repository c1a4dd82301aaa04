package io.sheaf.value;

import io.sheaf.operation.Choice;

/** What stands before the decimals of a number that is sent as text. */
public enum DecimalMark implements Choice {
  AUTO("Automatic: reject a number that could mean two things"),
  POINT("Point: 1,234.5"),
  COMMA("Comma: 1.234,5");

  private final String label;

  DecimalMark(String label) {
    this.label = label;
  }

  @Override
  public String label() {
    return label;
  }
}
