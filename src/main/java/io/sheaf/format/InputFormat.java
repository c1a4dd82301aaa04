package io.sheaf.format;

import io.sheaf.operation.Choice;

/** What the documents hold. */
public enum InputFormat implements Choice {
  JSON("JSON: an object, an array or JSON Lines"),
  CSV("Flat file: CSV or any delimited text"),
  XML("XML"),
  RAW("Raw: each document is one record, left unread");

  private final String label;

  InputFormat(String label) {
    this.label = label;
  }

  @Override
  public String label() {
    return label;
  }
}
