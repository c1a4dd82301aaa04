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
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Changes to stored orders of five lines. The baselines commit every 1,000 orders. */
final class StoredOrderWorks {
  private static final int ORDERS = 5_000;
  private static final int LINES = 5;
  private static final int BATCH = FlatWorks.BATCH;
  private static final double TARGET = 0.85;

  private final Link link;
  private final TestDatabase database;

  StoredOrderWorks(Link link) {
    this.link = link;
    database = link.database();
  }

  /** One order stays, to show that no more was deleted. */
  Comparison deletes(String work) {
    return new Comparison(
        work,
        sheaf(OperationKind.DELETE, Map.of("childTables", "LINES"), "{\"ID\":%d}"::formatted),
        new Side("DELETE batches by table", ORDERS, this::fill, this::deleteByTable),
        TARGET);
  }

  /** Each order loses its first line, keeps four and gains one. */
  Comparison sync(String work) {
    return new Comparison(
        work,
        sheaf(
            OperationKind.UPSERT,
            Map.of("childMode", "SYNC", "childTables", "LINES"),
            StoredOrderWorks::synchronised),
        new Side(
            "MERGE batches, one query and a DELETE batch", ORDERS, this::fill, this::syncByTable),
        TARGET);
  }

  private static String synchronised(int order) {
    return IntStream.rangeClosed(1, LINES)
        .mapToObj(
            line -> "{\"LINE_NO\":%d,\"CODE\":\"C-%d\",\"QTY\":%d}".formatted(line, order, line))
        .collect(
            Collectors.joining(
                ",", "{\"ID\":%d,\"REF\":\"R-%<d\",\"LINES\":[".formatted(order), "]}"));
  }

  private Side sheaf(OperationKind kind, Map<String, String> settings, IntFunction<String> json) {
    List<byte[]> documents =
        IntStream.range(0, ORDERS)
            .mapToObj(order -> json.apply(order).getBytes(StandardCharsets.UTF_8))
            .toList();
    return new WriteSide(link, kind, "ORDERS", settings)
        .of("Sheaf", documents, this::fill, stored());
  }

  private void fill() throws SQLException {
    database.execute(
        "DROP TABLE IF EXISTS LINES",
        "DROP TABLE IF EXISTS ORDERS",
        "CREATE TABLE ORDERS (ID NUMBER(12) PRIMARY KEY, REF VARCHAR2(20))",
        "CREATE TABLE LINES (ORDER_ID NUMBER(12), LINE_NO NUMBER(4), CODE VARCHAR2(20), QTY"
            + " NUMBER(9), PRIMARY KEY (ORDER_ID, LINE_NO))");
    try (Connection connection = link.connect();
        PreparedStatement orders = prepare(connection, "INSERT INTO ORDERS (ID) VALUES (?)")) {
      for (int order = 0; order <= ORDERS; order++) {
        add(orders, order);
      }
      orders.executeBatch();
      connection.commit();
    }
    for (int line = 0; line < LINES; line++) {
      database.execute("INSERT INTO LINES (ORDER_ID, LINE_NO) SELECT ID, " + line + " FROM ORDERS");
    }
    database.execute(
        "ALTER TABLE LINES ADD FOREIGN KEY (ORDER_ID) REFERENCES ORDERS (ID)",
        database.product().speaksOracle() ? "COMMIT" : "analyze ORDERS, LINES");
  }

  private Side.Digest deleteByTable() throws SQLException {
    try (Connection connection = link.connect();
        PreparedStatement lines = prepare(connection, "DELETE FROM LINES WHERE ORDER_ID = ?");
        PreparedStatement orders = prepare(connection, "DELETE FROM ORDERS WHERE ID = ?")) {
      for (int from = 0; from < ORDERS; from += BATCH) {
        for (int order = from; order < from + BATCH; order++) {
          add(lines, order);
          add(orders, order);
        }
        lines.executeBatch();
        orders.executeBatch();
        connection.commit();
      }
    }
    return stored();
  }

  private Side.Digest syncByTable() throws SQLException {
    String using = " t USING " + (database.product().speaksOracle() ? "dual" : "(SELECT 1) dual");
    try (Connection connection = link.connect();
        PreparedStatement orders =
            prepare(
                connection,
                "MERGE INTO ORDERS"
                    + using
                    + " ON (t.ID = ?) WHEN MATCHED THEN UPDATE SET REF = ? WHEN NOT MATCHED THEN"
                    + " INSERT VALUES (?, ?)");
        PreparedStatement stored =
            prepare(
                connection,
                "SELECT ORDER_ID, LINE_NO FROM LINES WHERE ORDER_ID IN (?"
                    + ", ?".repeat(BATCH - 1)
                    + ")");
        PreparedStatement gone =
            prepare(connection, "DELETE FROM LINES WHERE ORDER_ID = ? AND LINE_NO = ?");
        PreparedStatement lines =
            prepare(
                connection,
                "MERGE INTO LINES"
                    + using
                    + " ON (t.ORDER_ID = ? AND t.LINE_NO = ?) WHEN MATCHED THEN UPDATE SET CODE ="
                    + " ?, QTY = ? WHEN NOT MATCHED THEN INSERT VALUES (?, ?, ?, ?)")) {
      stored.setFetchSize(BATCH);
      for (int from = 0; from < ORDERS; from += BATCH) {
        for (int order = from; order < from + BATCH; order++) {
          add(orders, order, "R-" + order, order, "R-" + order);
          stored.setInt(order - from + 1, order);
          for (int line = 1; line <= LINES; line++) {
            add(lines, order, line, "C-" + order, line, order, line, "C-" + order, line);
          }
        }
        orders.executeBatch();
        try (ResultSet rows = stored.executeQuery()) {
          while (rows.next()) {
            if (rows.getInt(2) == 0) {
              add(gone, rows.getInt(1), 0);
            }
          }
        }
        gone.executeBatch();
        lines.executeBatch();
        connection.commit();
      }
    }
    return stored();
  }

  private PreparedStatement prepare(Connection connection, String sql) throws SQLException {
    return connection.prepareStatement(database.sql(sql));
  }

  private static void add(PreparedStatement statement, Object... values) throws SQLException {
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i]);
    }
    statement.addBatch();
  }

  private Side.Digest stored() {
    return link.digest("SELECT * FROM ORDERS LEFT JOIN LINES ON ORDER_ID = ID");
  }
}
