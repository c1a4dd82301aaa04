package io.sheaf.format;

import io.sheaf.operation.Choice;

/** What becomes of all that lies around the records. */
public enum Envelope implements Choice {
  DROP("Drop: outputs hold only the records"),
  KEEP("Keep: only records with equal envelopes share an output"),
  FIRST("First: an output takes its first record's envelope");

  private final String label;

  Envelope(String label) {
    this.label = label;
  }

  @Override
  public String label() {
    return label;
  }
}
