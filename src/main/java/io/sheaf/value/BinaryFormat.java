package io.sheaf.value;

import io.sheaf.operation.Choice;

/** How bytes are spelled as text. */
public enum BinaryFormat implements Choice {
  AUTO("Automatic: base64, or hex where nothing else fits"),
  BASE64("Base64"),
  HEX("Hex digits");

  private final String label;

  BinaryFormat(String label) {
    this.label = label;
  }

  @Override
  public String label() {
    return label;
  }
}
