package io.sheaf.benchmark;

import io.sheaf.engine.OperationKind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/** Adds an account's name and category to 10,000 documents, out of 2,000,000 accounts. */
final class LookupWorks {
  private static final int ACCOUNTS = 2_000_000;
  private static final int DOCUMENTS = 10_000;
  private static final String SELECT = "SELECT NAME, CATEGORY, ACCOUNT_NUM FROM ACCOUNTS";

  private final Link link;
  private final long[] keys =
      new Random(1).longs(0, ACCOUNTS).distinct().limit(DOCUMENTS).toArray();

  LookupWorks(Link link) throws SQLException {
    this.link = link;
    link.database()
        .execute(
            "CREATE TABLE IF NOT EXISTS ACCOUNTS (ACCOUNT_NUM NUMBER(12) PRIMARY KEY, NAME"
                + " VARCHAR2(60), CATEGORY VARCHAR2(10))");
    if (link.database().rows("SELECT ACCOUNT_NUM FROM ACCOUNTS WHERE ACCOUNT_NUM = 0").isEmpty()) {
      fill();
    }
  }

  private void fill() throws SQLException {
    try (Connection connection = link.connect();
        PreparedStatement insert =
            connection.prepareStatement(
                link.database().sql("INSERT INTO ACCOUNTS VALUES (?, ?, ?)"))) {
      for (int account = 0; account < ACCOUNTS; account++) {
        insert.setLong(1, account);
        insert.setString(2, "Customer account " + account);
        insert.setString(3, "CAT-" + account % 40);
        insert.addBatch();
        if ((account + 1) % 10_000 == 0) {
          insert.executeBatch();
        }
      }
      connection.commit();
    }
    if (!link.database().product().speaksOracle()) {
      link.database().execute("vacuum analyze ACCOUNTS", "checkpoint");
    }
  }

  Comparison againstSingleQueries(String work) {
    return new Comparison(
        work,
        sheaf(),
        new Side("a query for each document", DOCUMENTS, this::queryEach),
        link.delayed() ? 30 : 0);
  }

  Comparison againstWholeTable(String work) {
    return new Comparison(
        work,
        sheaf(),
        new Side("reading the whole table", DOCUMENTS, this::readAll),
        link.delayed() ? 5 : 0);
  }

  /** As a web service asks. */
  Comparison oneACall(String work) {
    Map<String, Object> fields = fields();
    fields.put("enablePooling", true);
    ByteArrayOutputStream outputs = new ByteArrayOutputStream();
    SheafRun pooled = new SheafRun(OperationKind.LOOKUP, "ACCOUNTS", fields, outputs);
    List<byte[]> documents = documents();
    Side.Run calls =
        () -> {
          documents.forEach(
              document -> pooled.execute(1, unused -> new ByteArrayInputStream(document)));
          return () -> digest(outputs.toString(StandardCharsets.UTF_8));
        };
    return new Comparison(
        work,
        new Side("Sheaf", DOCUMENTS, outputs::reset, calls),
        new Side("a bare query", DOCUMENTS, this::queryEach),
        0.35);
  }

  private Map<String, Object> fields() {
    Map<String, Object> fields = link.fields();
    fields.putAll(Map.of("key", "ACCOUNT_NUM", "columns", "NAME, CATEGORY"));
    return fields;
  }

  private List<byte[]> documents() {
    return Arrays.stream(keys)
        .mapToObj(key -> ("{\"ACCOUNT_NUM\":" + key + "}").getBytes(StandardCharsets.UTF_8))
        .toList();
  }

  private Side sheaf() {
    Map<String, Object> fields = fields();
    List<byte[]> documents = documents();
    return new Side(
        "Sheaf",
        DOCUMENTS,
        () -> {
          ByteArrayOutputStream outputs = new ByteArrayOutputStream();
          SheafRun.run(
              OperationKind.LOOKUP,
              "ACCOUNTS",
              fields,
              DOCUMENTS,
              number -> new ByteArrayInputStream(documents.get(number)),
              outputs);
          return () -> digest(outputs.toString(StandardCharsets.UTF_8));
        });
  }

  private Side.Digest queryEach() throws SQLException {
    Map<Long, String[]> found = new HashMap<>();
    try (Connection connection = link.connect();
        PreparedStatement query =
            connection.prepareStatement(link.database().sql(SELECT + " WHERE ACCOUNT_NUM = ?"))) {
      for (long key : keys) {
        query.setLong(1, key);
        try (ResultSet row = query.executeQuery()) {
          row.next();
          found.put(key, new String[] {row.getString(1), row.getString(2)});
        }
      }
    }
    return () -> asSheafWouldWrite(found);
  }

  /** It keeps only the rows that it needs, which is kinder than the cache that users build. */
  private Side.Digest readAll() throws SQLException {
    Map<Long, String[]> found = new HashMap<>();
    Arrays.stream(keys).forEach(key -> found.put(key, new String[0]));
    try (Connection connection = link.connect();
        Statement query = connection.createStatement()) {
      query.setFetchSize(10_000);
      ResultSet rows = query.executeQuery(link.database().sql(SELECT));
      while (rows.next()) {
        long key = rows.getLong(3);
        if (found.containsKey(key)) {
          found.put(key, new String[] {rows.getString(1), rows.getString(2)});
        }
      }
    }
    return () -> asSheafWouldWrite(found);
  }

  private String asSheafWouldWrite(Map<Long, String[]> found) {
    String form = "{\"ACCOUNT_NUM\":%d,\"match\":{\"NAME\":\"%s\",\"CATEGORY\":\"%s\"}}";
    return digest(
        Arrays.stream(keys)
            .mapToObj(key -> form.formatted(key, found.get(key)[0], found.get(key)[1]))
            .collect(Collectors.joining()));
  }

  private static String digest(String outputs) {
    return outputs.length() + " characters, checksum " + outputs.hashCode();
  }
}
