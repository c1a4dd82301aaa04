package io.sheaf.benchmark;

import com.fasterxml.jackson.core.JsonGenerator;
import io.sheaf.engine.OperationKind;
import io.sheaf.format.json.Json;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.Product;
import io.sheaf.testing.TestDatabase;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.zip.CheckedOutputStream;

/** Drains a table of orders with their lines, and polls one in which nothing is due. */
final class ListenWorks {
  private static final int ORDERS = 100_000;
  private static final int MAX_ROWS = 100;
  private static final int POLLS = 1000;
  private static final String DIGITS = "DUE_DIGITS";
  private static final String KEYS =
      " IN (" + String.join(", ", Collections.nCopies(MAX_ROWS, "?")) + ")";

  private final Link link;
  private final TestDatabase database;

  ListenWorks(Link link) {
    this.link = link;
    database = link.database();
    database.execute(
        "DROP TABLE IF EXISTS DUE_LINES",
        "DROP TABLE IF EXISTS DUE_ORDERS",
        "DROP TABLE IF EXISTS " + DIGITS,
        "CREATE TABLE " + DIGITS + " (N NUMBER(1))",
        "CREATE TABLE DUE_ORDERS (ID NUMBER(12) PRIMARY KEY, CUSTOMER VARCHAR2(80), STATUS"
            + " VARCHAR2(10))",
        "CREATE TABLE DUE_LINES (ORDER_ID NUMBER(12), LINE_NO NUMBER(4), CODE VARCHAR2(20), QTY"
            + " NUMBER(9), PRIMARY KEY (ORDER_ID, LINE_NO))",
        "CREATE INDEX DUE_BY_STATUS ON DUE_ORDERS (STATUS, ID)");
    for (int digit = 0; digit < 10; digit++) {
      database.execute("INSERT INTO " + DIGITS + " VALUES (" + digit + ")");
    }
    fillOrders("SENT");
  }

  private void fillOrders(String status) {
    database.execute(
        "TRUNCATE TABLE DUE_ORDERS",
        ("INSERT INTO DUE_ORDERS SELECT ID, 'Customer number ' || ID, '%s' FROM (SELECT A.N + 10 *"
             + " B.N + 100 * C.N + 1000 * D.N + 10000 * E.N ID FROM %s A, %2$s B, %2$s C, %2$s D,"
             + " %2$s E) T ORDER BY ID")
            .formatted(status, DIGITS));
    analyze("DUE_ORDERS");
  }

  private void analyze(String table) {
    if (database.product() == Product.POSTGRESQL) {
      database.execute("vacuum analyze " + table, "checkpoint");
    }
  }

  Comparison drain(String work) {
    database.execute(
        "INSERT INTO DUE_LINES SELECT ID, N, 'C-' || ID, MOD(ID + N, 500) FROM DUE_ORDERS, "
            + DIGITS
            + " WHERE N < 5 ORDER BY ID, N");
    analyze("DUE_LINES");
    return new Comparison(
        work,
        draining("Sheaf", out -> sheaf(link, out).listenUntil(new CountDownLatch(ORDERS))),
        draining("a claim, fetch and mark loop", this::drainByHand),
        0.8);
  }

  private interface Drain {
    void to(OutputStream out) throws Exception;
  }

  private Side draining(String name, Drain drain) {
    return new Side(
        name,
        ORDERS,
        () -> fillOrders("NEW"),
        () -> {
          CheckedOutputStream out = GetWorks.checksum();
          drain.to(out);
          Side.Digest marked = link.digest("SELECT ID FROM DUE_ORDERS WHERE STATUS = 'SENT'");
          return () -> out.getChecksum().getValue() + ", marked " + marked.get();
        });
  }

  /** Both sides pause for a millisecond, and go through the tap that counts their queries. */
  Comparison idle(String work) {
    Link tapped = new Link(database, (String) database.connectionFields().get("url"), false);
    return new Comparison(
        work,
        idling("Sheaf", done -> sheaf(tapped, OutputStream.nullOutputStream()).listenUntil(done)),
        idling("one query a poll", done -> pollByHand(tapped, done)),
        0.8);
  }

  private interface Polls {
    void until(CountDownLatch done) throws Exception;
  }

  private Side idling(String name, Polls polls) {
    return new Side(
        name,
        POLLS,
        database.tap()::reset,
        () -> {
          CountDownLatch done = new CountDownLatch(POLLS);
          database.tap().after("rollback").times(POLLS).run(done::countDown);
          polls.until(done);
          List<JdbcCall> calls = database.tap().calls();
          double queries = calls.stream().filter(call -> call.method().startsWith("exec")).count();
          return () -> "%.1f queries a poll".formatted(queries / database.tap().count("rollback"));
        });
  }

  private SheafRun sheaf(Link over, OutputStream out) {
    Map<String, Object> fields = over.fields();
    fields.put("where", database.sql("STATUS = 'NEW'"));
    fields.put("relations", "DUE_LINES(ORDER_ID) -> DUE_ORDERS(ID)");
    fields.putAll(Map.of("onSuccess", "STATUS = 'SENT'", "pollInterval", 1));
    return new SheafRun(OperationKind.LISTEN, "DUE_ORDERS", fields, out);
  }

  private PreparedStatement prepare(Connection connection, String sql) throws SQLException {
    PreparedStatement statement = connection.prepareStatement(sql);
    statement.setFetchSize(10 * MAX_ROWS);
    return statement;
  }

  private PreparedStatement claim(Connection connection) throws SQLException {
    String limit =
        database.product().speaksOracle() ? "" : " FETCH FIRST " + MAX_ROWS + " ROWS ONLY";
    PreparedStatement claim =
        connection.prepareStatement(
            database.sql("SELECT ID FROM DUE_ORDERS WHERE STATUS = 'NEW' ORDER BY ID" + limit)
                + " FOR UPDATE SKIP LOCKED");
    claim.setFetchSize(MAX_ROWS);
    return claim;
  }

  private static List<Long> claimed(PreparedStatement claim) throws SQLException {
    List<Long> ids = new ArrayList<>();
    try (ResultSet rows = claim.executeQuery()) {
      while (ids.size() < MAX_ROWS && rows.next()) {
        ids.add(rows.getLong(1));
      }
    }
    return ids;
  }

  private void pollByHand(Link over, CountDownLatch done) throws Exception {
    try (Connection connection = over.connect();
        PreparedStatement claim = claim(connection)) {
      while (done.getCount() > 0 && claimed(claim).isEmpty()) {
        connection.rollback();
        Thread.sleep(1);
      }
    }
  }

  private void drainByHand(OutputStream out) throws SQLException, IOException {
    String ordersSql =
        "SELECT ID, CUSTOMER, STATUS FROM DUE_ORDERS WHERE ID" + KEYS + " ORDER BY ID";
    String linesSql =
        "SELECT ORDER_ID, LINE_NO, CODE, QTY FROM DUE_LINES WHERE ORDER_ID"
            + KEYS
            + " ORDER BY ORDER_ID, LINE_NO";
    String markSql = "UPDATE DUE_ORDERS SET STATUS = 'SENT' WHERE ID" + KEYS;
    try (Connection connection = link.connect();
        PreparedStatement claim = claim(connection);
        PreparedStatement orders = prepare(connection, database.sql(ordersSql));
        PreparedStatement lines = prepare(connection, database.sql(linesSql));
        PreparedStatement mark = prepare(connection, database.sql(markSql));
        JsonGenerator json = Json.FACTORY.createGenerator(out)) {
      json.setRootValueSeparator(null);
      for (List<Long> ids = claimed(claim); !ids.isEmpty(); ids = claimed(claim)) {
        for (PreparedStatement statement : List.of(orders, lines, mark)) {
          for (int i = 0; i < MAX_ROWS; i++) {
            statement.setLong(i + 1, ids.get(Math.min(i, ids.size() - 1)));
          }
        }
        try (ResultSet order = orders.executeQuery();
            ResultSet line = lines.executeQuery()) {
          write(order, line, json);
        }
        json.flush();
        mark.executeUpdate();
        connection.commit();
      }
    }
  }

  private static void write(ResultSet order, ResultSet line, JsonGenerator json)
      throws SQLException, IOException {
    boolean hasLine = line.next();
    while (order.next()) {
      long id = order.getLong(1);
      json.writeStartObject();
      json.writeNumberField("ID", id);
      json.writeStringField("CUSTOMER", order.getString(2));
      json.writeStringField("STATUS", order.getString(3));
      json.writeArrayFieldStart("DUE_LINES");
      for (; hasLine && line.getLong(1) == id; hasLine = line.next()) {
        GetWorks.writeLine(line, json);
      }
      json.writeEndArray();
      json.writeEndObject();
    }
  }
}
