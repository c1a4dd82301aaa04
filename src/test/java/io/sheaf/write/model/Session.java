package io.sheaf.write.model;

import io.sheaf.testing.TestDatabase;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The model's connection. It runs one literal statement at a time. */
final class Session implements AutoCloseable {
  private final TestDatabase database;
  private final Connection connection;
  private final Statement statement;

  Session(TestDatabase database) throws SQLException {
    this.database = database;
    connection = database.connect();
    connection.setSchema(database.schema());
    connection.setAutoCommit(false);
    statement = connection.createStatement();
  }

  Connection connection() {
    return connection;
  }

  int update(String oracleSql) throws SQLException {
    return statement.executeUpdate(database.sql(oracleSql));
  }

  /** Each row's values by column name, as text. */
  List<Map<String, String>> query(String oracleSql) throws SQLException {
    List<Map<String, String>> rows = new ArrayList<>();
    try (ResultSet result = statement.executeQuery(database.sql(oracleSql))) {
      ResultSetMetaData columns = result.getMetaData();
      while (result.next()) {
        Map<String, String> row = new LinkedHashMap<>();
        for (int i = 1; i <= columns.getColumnCount(); i++) {
          row.put(columns.getColumnLabel(i), result.getString(i));
        }
        rows.add(row);
      }
    }
    return rows;
  }

  List<String> contents(Schema schema, Options options) throws SQLException {
    List<String> contents = new ArrayList<>();
    List<String> queries = new ArrayList<>(schema.contents);
    if (options.receipts() != Options.Per.NONE) {
      queries.add("SELECT RECEIPT_KEY FROM RECEIPTS WHERE RECEIPT_SCOPE = 'model'");
    }
    for (String query : queries) {
      contents.add(query);
      List<Map<String, String>> rows = query(query);
      rows.forEach(row -> row.remove(Schema.GROUP));
      rows.stream().map(Map::toString).sorted().forEach(contents::add);
    }
    if (options.group() != Options.Per.NONE) {
      contents.addAll(groups(schema));
    }
    return contents;
  }

  /** Which rows share a value of the sequence, whatever that value is. */
  private List<String> groups(Schema schema) throws SQLException {
    Map<String, List<String>> groups = new HashMap<>();
    for (Shape shape : schema.shapes()) {
      for (Map<String, String> row :
          query("SELECT * FROM " + shape.table + " WHERE " + Schema.GROUP + " IS NOT NULL")) {
        List<String> group =
            groups.computeIfAbsent(row.get(Schema.GROUP), unused -> new ArrayList<>());
        row.keySet().retainAll(shape.domains.keySet());
        group.add(shape.table + row);
      }
    }
    return groups.values().stream()
        .map(rows -> "group " + rows.stream().sorted().toList())
        .sorted()
        .toList();
  }

  @Override
  public void close() throws SQLException {
    connection.rollback();
    connection.close();
  }
}
