package io.sheaf.operation;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;

/** Why a document did not succeed, in the one form that all operations report. */
public final class Problem {
  private final String code;
  private final String table;
  private final String path;
  private final String text;

  /**
   * @param code the database's code, such as ORA-12899, or one of Sheaf's, such as NOT_FOUND
   * @param table the table concerned, or empty
   * @param path the place in the document, or empty
   * @param text the cause and the remedy
   */
  public Problem(String code, String table, String path, String text) {
    this.code = code;
    this.table = table;
    this.path = path;
    this.text = text;
  }

  public Problem(String code, String text) {
    this(code, "", "", text);
  }

  public Problem(ErrorCode code, String table, String path, String text) {
    this(code.name(), table, path, text);
  }

  public Problem(ErrorCode code, String text) {
    this(code, "", "", text);
  }

  public boolean is(ErrorCode other) {
    return code.equals(other.name());
  }

  public String code() {
    return code;
  }

  public String table() {
    return table;
  }

  public String path() {
    return path;
  }

  public String text() {
    return text;
  }

  /** The same problem in another place. */
  public Problem at(String newTable, String newPath) {
    return new Problem(code, newTable, newPath, text);
  }

  public Problem withText(String newText) {
    return new Problem(code, table, path, newText);
  }

  /** The same problem, its text beginning with the name of the document that has it. */
  public Problem in(Document document) {
    return withText(document.name() + ": " + text);
  }

  /** {@code STATUS: code TABLE path: text}, which is all that a Try/Catch step sees. */
  public String message(Status status) {
    return status
        + ": "
        + code
        + (table.isEmpty() ? "" : " " + table)
        + (path.isEmpty() ? "" : " " + path)
        + ": "
        + text;
  }

  /** Writes this problem's keys into the result object that {@code json} has open. */
  public void writeFields(JsonGenerator json) throws IOException {
    json.writeStringField("errorCode", code);
    json.writeStringField("errorMessage", text);
    if (!table.isEmpty()) {
      json.writeStringField("table", table);
    }
    if (!path.isEmpty()) {
      json.writeStringField("path", path);
    }
  }
}
