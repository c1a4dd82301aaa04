package io.sheaf.database.dialect;

import java.io.InterruptedIOException;
import java.sql.BatchUpdateException;
import java.sql.SQLException;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** A driver's exception, classified and worded for users. */
public final class DatabaseError {
  private static final int LONGEST_TEXT = 1000;
  private static final int DEEPEST_CAUSE = 20;

  private static final String CANCELLED =
      " The statement ran out of time. If it writes, another session most likely holds a lock on"
          + " one of its rows: end that transaction. Otherwise raise Read Timeout (ms).";

  private final boolean mutatingTable;
  private final boolean refusesMerge;
  private final ErrorClass errorClass;
  private final String code;
  private final String text;

  public DatabaseError(SQLException thrown, Dialect dialect, UnaryOperator<String> withoutSecrets) {

    SQLException error = unbatched(thrown);
    this.errorClass =
        timedOut(thrown) || timedOut(error) ? ErrorClass.TIMEOUT : dialect.classify(error);

    this.mutatingTable = dialect.isMutatingTable(error);
    this.refusesMerge = dialect.refusesMerge(error);
    this.code = dialect.code(error);
    String message =
        dialect.withoutBoilerplate(
            Objects.toString(error.getMessage(), error.getClass().getName()));
    String line =
        withoutSecrets
            .apply(message)
            .replace(code + ": ", "")
            .replace("\r", "")
            .replace('\n', ' ')
            .trim();
    String shortened =
        line.length() > LONGEST_TEXT ? line.substring(0, LONGEST_TEXT) + "..." : line;
    this.text =
        (shortened.endsWith(".") ? shortened : shortened + ".")
            + (dialect.classify(error) == ErrorClass.TIMEOUT ? CANCELLED : "");
  }

  private DatabaseError(DatabaseError original, ErrorClass errorClass) {
    this.errorClass = errorClass;
    this.mutatingTable = original.mutatingTable;
    this.refusesMerge = original.refusesMerge;
    this.code = original.code;
    this.text = original.text;
  }

  /** The same error, from a session that is of no more use. */
  public DatabaseError asLostConnection() {
    return new DatabaseError(this, ErrorClass.CONNECTION);
  }

  /** A batch's own exception may not hold the cause. */
  public static SQLException unbatched(SQLException thrown) {
    SQLException next = thrown.getNextException();
    return thrown instanceof BatchUpdateException && next != null ? next : thrown;
  }

  private static boolean timedOut(Throwable thrown) {
    Throwable cause = thrown;
    for (int depth = 0; cause != null && depth < DEEPEST_CAUSE; depth++) {
      if (cause instanceof InterruptedIOException) {
        return true;
      }
      cause = cause.getCause();
    }
    return false;
  }

  public ErrorClass errorClass() {
    return errorClass;
  }

  /** Whether a trigger read its own table, which it may do only under an INSERT of a single row. */
  public boolean isMutatingTable() {
    return mutatingTable;
  }

  /** Whether a table's row policy refuses MERGE, though it may allow UPDATE and INSERT. */
  public boolean refusesMerge() {
    return refusesMerge;
  }

  /** Such as ORA-12899, or an SQLState. It holds no document content, so it may be logged. */
  public String code() {
    return code;
  }

  /** The database's words, on one line. They may quote a document's values. */
  public String text() {
    return text;
  }

  @Override
  public String toString() {
    return code + ": " + text;
  }
}
