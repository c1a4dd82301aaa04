package io.sheaf.write.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Receipts, looked up before each record or document and stored after it. */
final class NaiveReceipts {
  private final Session session;

  /** A content's place in this list stands for its digest. */
  private final List<Object> contents = new ArrayList<>();

  private boolean anyFound;
  private boolean anyAdded;

  NaiveReceipts(Session session) {
    this.session = session;
  }

  void beginCall() {
    anyFound = false;
    anyAdded = false;
  }

  boolean isResend() {
    return anyFound && !anyAdded;
  }

  /** Refuses a key that was used for other content. */
  boolean has(int key, Object content, String path) throws SQLException, NaiveRecords.Refusal {
    List<Map<String, String>> found =
        session.query(
            "SELECT DIGEST FROM RECEIPTS WHERE RECEIPT_SCOPE = 'model' AND RECEIPT_KEY = '"
                + key
                + "'");
    if (!found.isEmpty()
        && !contents.get(Integer.parseInt(found.get(0).get("DIGEST"))).equals(content)) {
      throw new NaiveRecords.Refusal(path);
    }
    anyFound |= !found.isEmpty();
    return !found.isEmpty();
  }

  /** Whether a delete has outdated a root row's message. If not, a delete is remembered. */
  boolean isOutdatedByDelete(Collection<String> key, JsonNode row) throws SQLException {
    String name =
        key.stream().map(String::stripTrailing).toList().toString().toLowerCase(Locale.ROOT);
    int version = row.get(Options.VERSION).asInt();
    boolean isDelete = Options.isDelete(row);
    for (Map<String, String> delete :
        session.query("SELECT DIGEST FROM RECEIPTS WHERE RECEIPT_KEY = '" + name + "'")) {
      if (version + (isDelete ? 1 : 0) <= Integer.parseInt(delete.get("DIGEST"))) {
        return true;
      }
    }
    if (isDelete) {
      session.update("DELETE FROM RECEIPTS WHERE RECEIPT_KEY = '" + name + "'");
      session.update(
          "INSERT INTO RECEIPTS VALUES ('deleted', '%s', '%d', 'model', CURRENT_TIMESTAMP)"
              .formatted(name, version));
    }
    return false;
  }

  void add(int key, Object content) throws SQLException {
    session.update(
        "INSERT INTO RECEIPTS VALUES ('model', '%d', '%d', 'model', CURRENT_TIMESTAMP)"
            .formatted(key, contents.size()));
    contents.add(content);
    anyAdded = true;
  }
}
