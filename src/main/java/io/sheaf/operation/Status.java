package io.sheaf.operation;

/** What became of a document. The names are the status codes that users see. */
public enum Status {
  OK(Severity.SUCCESS),
  COMMITTED(Severity.SUCCESS),
  VALID(Severity.SUCCESS),
  UNCHANGED(Severity.SUCCESS),
  REJECTED(Severity.APPLICATION_ERROR),
  SKIPPED(Severity.APPLICATION_ERROR),
  ROLLED_BACK(Severity.APPLICATION_ERROR),
  PARTIAL(Severity.APPLICATION_ERROR),
  PARTLY_VALID(Severity.APPLICATION_ERROR),
  FAILED(Severity.FAILURE),
  UNKNOWN(Severity.FAILURE);

  /** How a Boomi process treats a status. */
  public enum Severity {
    SUCCESS,
    APPLICATION_ERROR,
    FAILURE
  }

  private final Severity severity;

  Status(Severity severity) {
    this.severity = severity;
  }

  /** What a dry run says in its place. */
  public Status inDryRun() {
    return this == COMMITTED ? VALID : this == PARTIAL ? PARTLY_VALID : this;
  }

  public Severity severity() {
    return severity;
  }
}
