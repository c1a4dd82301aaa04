package io.sheaf.benchmark;

import io.sheaf.engine.OperationKind;
import io.sheaf.testing.TestDatabase;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Orders with lines, whose header keys the database generates. */
final class OrderWorks {
  private static final int ORDERS = 5_000;
  private static final int LINES = 5;
  private static final int ORDERS_PER_COMMIT = 1000;

  private final Link link;
  private final boolean audited;
  private final List<Item> items = IntStream.range(0, ORDERS * LINES).mapToObj(Item::good).toList();

  OrderWorks(Link link, boolean audited) {
    this.audited = audited;
    this.link = link;
  }

  Comparison inserts(String work) {
    List<byte[]> documents = IntStream.range(0, ORDERS).mapToObj(this::json).toList();
    Side sheaf =
        new WriteSide(link, OperationKind.INSERT, "ORDERS", Map.of("childTables", "LINES"))
            .of("Sheaf", documents, this::empty, stored());
    return new Comparison(
        work,
        sheaf,
        new Side("JDBC by table, 1,000 orders a commit", ORDERS, this::empty, this::byTable),
        0.85);
  }

  private byte[] json(int order) {
    StringJoiner lines = new StringJoiner(",");
    for (int line = 0; line < LINES; line++) {
      Item item = items.get(order * LINES + line);
      lines.add(
          "{\"LINE_NO\":%d,\"CODE\":\"%s\",\"QTY\":%d,\"PRICE\":%s}"
              .formatted(line, item.code(), item.quantity(), item.price()));
    }
    Item head = items.get(order);
    return "{\"REF\":\"%s\",\"CUSTOMER\":\"%s\",\"CREATED\":\"%s\",\"LINES\":[%s]}"
        .formatted(head.code(), head.name(), head.created(), lines)
        .getBytes(StandardCharsets.UTF_8);
  }

  private void empty() {
    link.database()
        .execute(
            "DROP TABLE IF EXISTS LINES",
            "DROP TABLE IF EXISTS ORDERS",
            "CREATE TABLE ORDERS (ID NUMBER(12) GENERATED ALWAYS AS IDENTITY PRIMARY KEY, REF"
                + " VARCHAR2(20), CUSTOMER VARCHAR2(80), CREATED TIMESTAMP(3))",
            "CREATE TABLE LINES (ORDER_ID "
                + (link.database().product().speaksOracle() ? "NUMBER(12)" : "BIGINT")
                + " REFERENCES ORDERS, LINE_NO NUMBER(4), CODE VARCHAR2(20), QTY NUMBER(9), PRICE"
                + " NUMBER(12,2), PRIMARY KEY (ORDER_ID, LINE_NO))");
    if (audited) {
      link.database()
          .execute(
              "DROP TABLE IF EXISTS ORDER_LOG",
              "CREATE TABLE ORDER_LOG (ORDER_ID NUMBER(12), MADE TIMESTAMP(3))",
              "CREATE TRIGGER LOG_%d AFTER INSERT ON ORDERS FOR EACH ROW BEGIN INSERT INTO ORDER_LOG VALUES (:NEW.ID, SYSTIMESTAMP); END;"
                  .formatted(System.nanoTime()));
    }
  }

  private Side.Digest byTable() throws SQLException {
    TestDatabase database = link.database();
    try (Connection connection = link.connect();
        PreparedStatement orders =
            connection.prepareStatement(
                database.sql("INSERT INTO ORDERS (REF, CUSTOMER, CREATED) VALUES (?, ?, ?)"),
                new String[] {"ID"});
        PreparedStatement lines =
            connection.prepareStatement(
                database.sql(
                    "INSERT INTO LINES (ORDER_ID, LINE_NO, CODE, QTY, PRICE) VALUES (?, ?, ?,"
                        + " ?, ?)"))) {
      for (int from = 0; from < ORDERS; from += ORDERS_PER_COMMIT) {
        for (Item head : items.subList(from, from + ORDERS_PER_COMMIT)) {
          orders.setString(1, head.code());
          orders.setString(2, head.name());
          orders.setObject(3, head.created());
          orders.addBatch();
        }
        orders.executeBatch();
        try (ResultSet keys = orders.getGeneratedKeys()) {
          for (int order = from; keys.next(); order++) {
            addLines(lines, keys.getLong(1), order);
          }
        }
        lines.executeBatch();
        connection.commit();
      }
    }
    return stored();
  }

  private void addLines(PreparedStatement lines, long id, int order) throws SQLException {
    for (int line = 0; line < LINES; line++) {
      Item item = items.get(order * LINES + line);
      lines.setLong(1, id);
      lines.setInt(2, line);
      lines.setString(3, item.code());
      lines.setLong(4, item.quantity());
      lines.setBigDecimal(5, item.price());
      lines.addBatch();
    }
  }

  private Side.Digest stored() {
    return link.digest(
        "SELECT REF, CUSTOMER, CREATED, LINE_NO, CODE, QTY, PRICE FROM ORDERS JOIN LINES ON"
            + " ORDER_ID = ID");
  }
}
