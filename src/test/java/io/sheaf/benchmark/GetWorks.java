package io.sheaf.benchmark;

import com.fasterxml.jackson.core.JsonGenerator;
import io.sheaf.engine.OperationKind;
import io.sheaf.format.json.Json;
import io.sheaf.testing.Product;
import io.sheaf.testing.TestDatabase;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/** Reads flat rows and orders with their lines: all of them, and by key. */
final class GetWorks {
  private static final int ROWS = 300_000;
  private static final int ORDERS = 10_000;
  private static final int REQUESTS = 2_000;
  private static final int LINES = 5;
  private static final String ITEM_COLUMNS = "ID, CODE, NAME, QTY, PRICE, CREATED";
  private static final String LINES_OF_ORDER =
      "SELECT ORDER_ID, LINE_NO, CODE, QTY FROM GET_LINES WHERE ORDER_ID = ? ORDER BY LINE_NO";

  private final Link link;
  private final long[] keys = new Random(1).longs(0, ORDERS).distinct().limit(REQUESTS).toArray();

  /** Writes the same JSON as Sheaf, by hand. */
  private interface Baseline {
    void write(Connection connection, JsonGenerator json) throws SQLException, IOException;
  }

  private interface RowBinder {
    void bind(PreparedStatement insert, int number) throws SQLException;
  }

  GetWorks(Link link) {
    this.link = link;
  }

  Comparison flatRows(String work) throws SQLException {
    fillItems("GET_ITEMS", ROWS);
    return new Comparison(
        work,
        sheaf("GET_ITEMS", "", ROWS),
        side("JDBC streamed through Jackson's generator", ROWS, this::stream),
        link.delayed() ? 0 : 0.8);
  }

  Comparison ordersWithLines(String work) throws SQLException {
    fillOrders();
    return new Comparison(
        work,
        sheaf("GET_ORDERS", "GET_LINES", ORDERS),
        side("a query for each order's lines", ORDERS, this::queryEach),
        link.delayed() ? 30 : 0);
  }

  /** Requests for one order each, in one call. The children are blank or {@code GET_LINES}. */
  Comparison byKey(String work, String children) throws SQLException {
    fillOrders();
    Map<String, Object> fields = link.fields();
    fields.putAll(Map.of("keyColumns", "ID", "childTables", children));
    CheckedOutputStream out = checksum();
    SheafRun run = new SheafRun(OperationKind.GET, "GET_ORDERS", fields, out);
    return new Comparison(
        work,
        requests(out, () -> run.execute(REQUESTS, this::request)),
        side(
            "a query for each",
            REQUESTS,
            (connection, json) -> queryByKey(connection, json, children)),
        3);
  }

  /** As a web service asks. */
  Comparison oneACall(String work) throws SQLException {
    fillOrders();
    Map<String, Object> fields = link.fields();
    fields.putAll(Map.of("keyColumns", "ID", "enablePooling", true));
    CheckedOutputStream out = checksum();
    SheafRun run = new SheafRun(OperationKind.GET, "GET_ORDERS", fields, out);
    return new Comparison(
        work,
        requests(
            out,
            () -> IntStream.range(0, REQUESTS).forEach(n -> run.execute(1, unused -> request(n)))),
        side("a bare query", REQUESTS, (connection, json) -> queryByKey(connection, json, "")),
        0.35);
  }

  private static Side requests(CheckedOutputStream out, Runnable calls) {
    return new Side(
        "Sheaf",
        REQUESTS,
        out.getChecksum()::reset,
        () -> {
          calls.run();
          return digest(out);
        });
  }

  private InputStream request(int number) {
    return new ByteArrayInputStream(
        ("{\"ID\":" + keys[number] + "}").getBytes(StandardCharsets.UTF_8));
  }

  private void fillOrders() throws SQLException {
    fillItems("GET_ORDERS", ORDERS);
    fill(
        "GET_LINES",
        "ORDER_ID NUMBER(12) REFERENCES GET_ORDERS, LINE_NO NUMBER(4), CODE VARCHAR2(20), QTY"
            + " NUMBER(9), PRIMARY KEY (ORDER_ID, LINE_NO)",
        "?, ?, ?, ?",
        ORDERS * LINES,
        (insert, number) -> {
          insert.setLong(1, number / LINES);
          insert.setLong(2, number % LINES);
          insert.setString(3, Item.good(number).code());
          insert.setLong(4, Item.good(number).quantity());
        });
  }

  private void fillItems(String table, int rows) throws SQLException {
    fill(
        table,
        "ID NUMBER(12) PRIMARY KEY, CODE VARCHAR2(20), NAME VARCHAR2(80), QTY NUMBER(9), PRICE"
            + " NUMBER(12,2), CREATED TIMESTAMP(3)",
        "?, ?, ?, ?, ?, ?",
        rows,
        (insert, number) -> {
          Item item = Item.good(number);
          Object[] values = {
            item.id(), item.code(), item.name(), item.quantity(), item.price(), item.created()
          };
          for (int i = 0; i < values.length; i++) {
            insert.setObject(i + 1, values[i]);
          }
        });
  }

  private void fill(String table, String columns, String placeholders, int rows, RowBinder binder)
      throws SQLException {
    TestDatabase database = link.database();
    database.execute("CREATE TABLE IF NOT EXISTS " + table + " (" + columns + ")");
    if (!database.rows("SELECT 1 FROM " + table + " FETCH FIRST 1 ROWS ONLY").isEmpty()) {
      return;
    }
    try (Connection connection = link.connect();
        PreparedStatement insert =
            connection.prepareStatement(
                database.sql("INSERT INTO " + table + " VALUES (" + placeholders + ")"))) {
      for (int number = 0; number < rows; number++) {
        binder.bind(insert, number);
        insert.addBatch();
        if ((number + 1) % 10_000 == 0) {
          insert.executeBatch();
        }
      }
      connection.commit();
    }
    if (database.product() == Product.POSTGRESQL) {
      database.execute("vacuum analyze " + table, "checkpoint");
    }
  }

  private Side sheaf(String table, String children, int items) {
    Map<String, Object> fields = link.fields();
    fields.put("childTables", children);
    return new Side(
        "Sheaf",
        items,
        () -> {
          CheckedOutputStream out = checksum();
          SheafRun.run(
              OperationKind.GET, table, fields, 1, number -> InputStream.nullInputStream(), out);
          return digest(out);
        });
  }

  private Side side(String name, int items, Baseline baseline) {
    return new Side(
        name,
        items,
        () -> {
          CheckedOutputStream out = checksum();
          try (Connection connection = link.connect();
              JsonGenerator json = Json.FACTORY.createGenerator(out)) {
            json.setRootValueSeparator(null);
            baseline.write(connection, json);
          }
          return digest(out);
        });
  }

  private void stream(Connection connection, JsonGenerator json) throws SQLException, IOException {
    try (Statement statement = connection.createStatement()) {
      for (ResultSet rows = items(statement, "GET_ITEMS"); rows.next(); ) {
        beginItem(rows, json);
        json.writeEndObject();
      }
    }
  }

  private void queryEach(Connection connection, JsonGenerator json)
      throws SQLException, IOException {
    try (Statement statement = connection.createStatement();
        PreparedStatement lines =
            connection.prepareStatement(link.database().sql(LINES_OF_ORDER))) {
      for (ResultSet orders = items(statement, "GET_ORDERS"); orders.next(); ) {
        beginItem(orders, json);
        writeLines(lines, orders.getLong(1), json);
        json.writeEndObject();
      }
    }
  }

  private void queryByKey(Connection connection, JsonGenerator json, String children)
      throws SQLException, IOException {
    String sql = "SELECT " + ITEM_COLUMNS + " FROM GET_ORDERS WHERE ID = ?";
    try (PreparedStatement query = connection.prepareStatement(link.database().sql(sql));
        PreparedStatement lines =
            connection.prepareStatement(link.database().sql(LINES_OF_ORDER))) {
      for (long key : keys) {
        query.setLong(1, key);
        try (ResultSet order = query.executeQuery()) {
          order.next();
          beginItem(order, json);
        }
        if (!children.isEmpty()) {
          writeLines(lines, key, json);
        }
        json.writeEndObject();
      }
    }
  }

  private static void writeLines(PreparedStatement query, long order, JsonGenerator json)
      throws SQLException, IOException {
    json.writeArrayFieldStart("GET_LINES");
    query.setLong(1, order);
    try (ResultSet lines = query.executeQuery()) {
      while (lines.next()) {
        writeLine(lines, json);
      }
    }
    json.writeEndArray();
  }

  static void writeLine(ResultSet lines, JsonGenerator json) throws SQLException, IOException {
    json.writeStartObject();
    json.writeNumberField("ORDER_ID", lines.getLong(1));
    json.writeNumberField("LINE_NO", lines.getLong(2));
    json.writeStringField("CODE", lines.getString(3));
    json.writeNumberField("QTY", lines.getLong(4));
    json.writeEndObject();
  }

  private ResultSet items(Statement statement, String table) throws SQLException {
    statement.setFetchSize(2000);
    return statement.executeQuery(
        link.database().sql("SELECT " + ITEM_COLUMNS + " FROM " + table + " ORDER BY ID"));
  }

  private static void beginItem(ResultSet row, JsonGenerator json)
      throws SQLException, IOException {
    json.writeStartObject();
    json.writeNumberField("ID", row.getLong(1));
    json.writeStringField("CODE", row.getString(2));
    json.writeStringField("NAME", row.getString(3));
    json.writeNumberField("QTY", row.getLong(4));
    json.writeFieldName("PRICE");
    json.writeNumber(row.getBigDecimal(5).stripTrailingZeros().toPlainString());
    json.writeStringField(
        "CREATED",
        DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(row.getObject(6, LocalDateTime.class)));
  }

  static CheckedOutputStream checksum() {
    return new CheckedOutputStream(OutputStream.nullOutputStream(), new CRC32());
  }

  private static Side.Digest digest(CheckedOutputStream out) {
    return () -> "checksum " + out.getChecksum().getValue();
  }
}
