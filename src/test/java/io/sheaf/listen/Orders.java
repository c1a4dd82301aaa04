package io.sheaf.listen;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.sheaf.engine.OperationKind;
import io.sheaf.testing.Server;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A table of orders with lines, and listeners to it. All SQL is given in Oracle's dialect. */
final class Orders {
  static final String CLAIM = "STATUS = 'BUSY', CLAIMS = CLAIMS + 1";

  final TestDatabase database;

  Orders(TestDatabase database) {
    this.database = database;
    database.execute(
        "CREATE TABLE ORDERS (ID NUMBER(9) PRIMARY KEY, STATUS VARCHAR2(6), REVISION NUMBER(9)"
            + " DEFAULT 1, CLAIMS NUMBER(9) DEFAULT 0, AT_TIME TIMESTAMP(6))",
        "CREATE TABLE LINES (ORDER_ID NUMBER(9) REFERENCES ORDERS ON DELETE CASCADE, N NUMBER(4),"
            + " PRIMARY KEY (ORDER_ID, N))");
  }

  static void assumeOnlyFetchedRowsAreLocked() {
    assumeFalse(Server.setting("url").isEmpty(), "H2 locks all rows that it sorts.");
  }

  /** Adds new orders with the ids of a range, both ends included. */
  void add(int first, int last) {
    database.execute(
        IntStream.rangeClosed(first, last)
            .mapToObj(id -> "SELECT " + id + ", 'NEW' FROM DUAL")
            .collect(Collectors.joining(" UNION ALL ", "INSERT INTO ORDERS (ID, STATUS) ", "")));
  }

  /** Takes further fields as ids and values by turns. */
  Step step(Object... idsAndValues) {
    Step step =
        database
            .step(OperationKind.LISTEN, "ORDERS")
            .set("where", database.sql("STATUS = 'NEW'"))
            .set("onSuccess", "STATUS = 'SENT'");
    for (int i = 0; i < idsAndValues.length; i += 2) {
      String id = (String) idsAndValues[i];
      Object value = idsAndValues[i + 1];
      step.set(id, id.matches("where|on.*") ? database.sql((String) value) : value);
    }
    return step;
  }

  List<String> statuses() {
    return database.rows("SELECT STATUS FROM ORDERS ORDER BY ID");
  }

  /** The ids of the rows that nobody has locked. */
  List<String> unlocked() {
    return database.rows("SELECT ID FROM ORDERS ORDER BY ID FOR UPDATE skip locked");
  }

  /** A server frees the locks of a dead connection only once it has noticed. */
  void awaitUnlocked() {
    database.rows("SELECT ID FROM ORDERS FOR UPDATE");
  }

  /** Another session, which holds the locks of a statement until it is closed. */
  Connection lock(String statement) throws SQLException {
    Connection other = database.connect();
    other.setSchema(database.schema());
    other.setAutoCommit(false);
    other.createStatement().execute(database.sql(statement));
    return other;
  }
}
