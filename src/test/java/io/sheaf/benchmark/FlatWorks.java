package io.sheaf.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.engine.OperationKind;
import io.sheaf.testing.ReceiptTables;
import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Inserts and upserts into one table. */
final class FlatWorks {
  static final int BATCH = 1000;

  private final Link link;
  private final FlatTable table;

  FlatWorks(Link link, int columns, int optional) {
    this.link = link;
    this.table = new FlatTable(columns, optional);
  }

  Comparison inserts(String work, int count, double target) {
    List<Object[]> rows = table.rows(count, 0);
    return new Comparison(
        work,
        sheaf("Sheaf", OperationKind.INSERT, Map.of(), documents(rows), this::empty),
        new Side(
            "JDBC batches of 1,000", count, this::empty, () -> inBatches(table.insert(), 1, rows)),
        target);
  }

  /** Half of the rows exist, with only their required columns. */
  Comparison upserts(String work, int count, double target) {
    List<Object[]> rows = table.rows(count, 0);
    String merge =
        table.merge(link.database().product().speaksOracle() ? "dual" : "(SELECT 1) dual");
    return new Comparison(
        work,
        sheaf("Sheaf", OperationKind.UPSERT, Map.of(), documents(rows), () -> fillHalf(count)),
        new Side(
            "MERGE batches of 1,000",
            count,
            () -> fillHalf(count),
            () -> inBatches(merge, 2, rows)),
        target);
  }

  /** Three in ten documents repeat one of the latest hundred keys. */
  Comparison repeats(String work, int count, double target) {
    Random random = new Random(1);
    List<Object[]> repeating =
        IntStream.range(0, count)
            .mapToObj(
                id ->
                    table.row(
                        random.nextInt(10) < 3 ? Math.max(0, id - 1 - random.nextInt(100)) : id,
                        false,
                        random))
            .toList();
    long keys =
        Stream.concat(
                repeating.stream().map(row -> row[0]),
                IntStream.range(0, count / 2).mapToObj(half -> 2L * half))
            .distinct()
            .count();
    return new Comparison(
        work,
        storing(
            keys,
            sheaf(
                "Sheaf",
                OperationKind.UPSERT,
                Map.of(),
                documents(repeating),
                () -> fillHalf(count))),
        sheaf(
            "Sheaf without repeats",
            OperationKind.UPSERT,
            Map.of(),
            documents(table.rows(count, 0)),
            () -> fillHalf(count)),
        target,
        false);
  }

  /** C1 is the version. One in ten documents deletes a row that exists. */
  Comparison changeFeed(String work, int count, double target) {
    List<Object[]> rows = table.rows(count, 0);
    List<byte[]> feed =
        rows.stream()
            .map(
                row ->
                    utf8(
                        FlatTable.json(row)
                            .replace(
                                "}",
                                (Long) row[0] % 10 == 0 ? ",\"OP\":\"D\"}" : ",\"OP\":\"U\"}")))
            .toList();
    return new Comparison(
        work,
        storing(
            count - count / 10,
            sheaf(
                "Sheaf",
                OperationKind.UPSERT,
                Map.of("versionColumn", "C1", "deleteWhen", "OP = D", "receiptTable", "NONE"),
                feed,
                () -> fillHalf(count))),
        sheaf(
            "Sheaf's plain upserts",
            OperationKind.UPSERT,
            Map.of(),
            documents(rows),
            () -> fillHalf(count)),
        target,
        false);
  }

  Comparison againstSingleCommits(String work, int count, double shareBad, double target) {
    List<Object[]> rows = table.rows(count, shareBad);
    return new Comparison(
        work,
        sheaf("Sheaf", OperationKind.INSERT, Map.of(), documents(rows), this::empty),
        new Side("a commit for each document", count, this::empty, () -> commitEach(rows)),
        target);
  }

  /** Documents of 5,000 records, 1% of them bad. */
  Comparison byRecord(String work, int count, double target) {
    List<Object[]> rows = table.rows(count, 0.01);
    List<byte[]> documents =
        IntStream.range(0, count / 5000)
            .mapToObj(
                i ->
                    utf8(
                        rows.subList(5000 * i, 5000 * (i + 1)).stream()
                            .map(FlatTable::json)
                            .collect(Collectors.joining(",", "[", "]"))))
            .toList();
    Side sheaf =
        sheaf(
            "Sheaf",
            OperationKind.INSERT,
            Map.of("commitOption", "RECORD"),
            documents,
            this::empty);
    return new Comparison(
        work,
        new Side("Sheaf", count, sheaf.prepare(), sheaf.run()),
        new Side("a commit for each record", count, this::empty, () -> commitEach(rows)),
        target);
  }

  Comparison receipts(String work, int count, double target) {
    List<byte[]> documents = documents(table.rows(count, 0));
    Side.Action empty =
        () -> {
          empty();
          link.database().execute("DROP TABLE IF EXISTS RECEIPTS", ReceiptTables.DDL);
        };
    return new Comparison(
        work,
        sheaf(
            "Sheaf",
            OperationKind.INSERT,
            Map.of("receiptTable", "RECEIPTS", "receiptKey", "ID"),
            documents,
            empty),
        sheaf("Sheaf without receipts", OperationKind.INSERT, Map.of(), documents, empty),
        target);
  }

  /** As a listener sends them. */
  Comparison oneACall(String work, int count, double target) {
    List<Object[]> rows = table.rows(count, 0);
    List<byte[]> documents = documents(rows);
    Map<String, Object> fields = link.fields();
    fields.put("enablePooling", true);
    SheafRun pooled =
        new SheafRun(OperationKind.INSERT, "ITEMS", fields, OutputStream.nullOutputStream());
    Side.Run calls =
        () -> {
          documents.forEach(
              document -> pooled.execute(1, unused -> new ByteArrayInputStream(document)));
          return stored();
        };
    return new Comparison(
        work,
        new Side("Sheaf", count, this::empty, calls),
        new Side("one JDBC insert and commit", count, this::empty, () -> commitEach(rows)),
        target);
  }

  /** Without a pool, as by default, so each call of either side logs in. */
  Comparison smallCalls(String work, int calls, int size, double target) {
    List<Object[]> rows = table.rows(calls * size, 0);
    List<byte[]> documents = documents(rows);
    SheafRun account =
        new SheafRun(OperationKind.INSERT, "ITEMS", link.fields(), OutputStream.nullOutputStream());
    Side.Run ours =
        () -> {
          for (int from = 0; from < rows.size(); from += size) {
            List<byte[]> some = documents.subList(from, from + size);
            account.execute(size, number -> new ByteArrayInputStream(some.get(number)));
          }
          return stored();
        };
    Side.Run theirs =
        () -> {
          for (int from = 0; from < rows.size(); from += size) {
            inBatches(table.insert(), 1, rows.subList(from, from + size));
          }
          return stored();
        };
    return new Comparison(
        work,
        new Side("Sheaf", rows.size(), this::empty, ours),
        new Side("connect, batch and commit", rows.size(), this::empty, theirs),
        target);
  }

  /** The documents are made as they are read, since a million would not fit the heap. */
  Comparison tenTimes(String work, String commitOption) {
    return new Comparison(
        work,
        generated(1_000_000, commitOption),
        generated(100_000, commitOption),
        10 / 12.0,
        false);
  }

  private Side generated(int count, String commitOption) {
    Map<String, Object> fields = link.fields();
    fields.put("commitOption", commitOption);
    Random random = new Random(1);
    return storing(
        count,
        new Side(
            "Sheaf on a tenth",
            count,
            this::empty,
            () -> {
              SheafRun.run(
                  OperationKind.INSERT,
                  "ITEMS",
                  fields,
                  count,
                  id ->
                      new ByteArrayInputStream(utf8(FlatTable.json(table.row(id, false, random)))),
                  OutputStream.nullOutputStream());
              return stored();
            }));
  }

  /** For a side whose baseline stores other rows: it must leave so many. */
  private Side storing(long rows, Side side) {
    return new Side(
        side.name(),
        side.items(),
        side.prepare(),
        () -> {
          side.run().run();
          return () -> {
            assertThat(link.database().rows("SELECT COUNT(*) FROM ITEMS"))
                .containsExactly(Long.toString(rows));
            return "";
          };
        });
  }

  void empty() {
    link.database().execute("DROP TABLE IF EXISTS ITEMS", table.definition());
  }

  void fillHalf(int count) throws SQLException {
    empty();
    List<Object[]> rows =
        IntStream.range(0, count / 2)
            .mapToObj(half -> Arrays.copyOf(new Object[] {2L * half, 0L}, table.columns()))
            .toList();
    inBatches(table.insert(), 1, rows);
    link.database().execute(link.database().product().speaksOracle() ? "COMMIT" : "analyze ITEMS");
  }

  static List<byte[]> documents(List<Object[]> rows) {
    return rows.stream().map(row -> utf8(FlatTable.json(row))).toList();
  }

  private static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  Side sheaf(
      String name,
      OperationKind kind,
      Map<String, String> settings,
      List<byte[]> documents,
      Side.Action prepare) {
    return new WriteSide(link, kind, "ITEMS", settings).of(name, documents, prepare, stored());
  }

  interface Binding {
    void bind(Object[] row, PreparedStatement statement) throws SQLException;
  }

  Side.Digest inBatches(String sql, int bindsOfRow, List<Object[]> rows) throws SQLException {
    return inBatches(
        sql,
        rows,
        (row, statement) -> {
          for (int index = 1; index <= bindsOfRow * row.length; ) {
            index = FlatTable.bind(row, statement, index);
          }
        });
  }

  Side.Digest inBatches(String sql, List<Object[]> rows, Binding binding) throws SQLException {
    try (Connection connection = link.connect();
        PreparedStatement statement = connection.prepareStatement(link.database().sql(sql))) {
      for (int from = 0; from < rows.size(); from += BATCH) {
        for (Object[] row : rows.subList(from, Math.min(from + BATCH, rows.size()))) {
          binding.bind(row, statement);
          statement.addBatch();
        }
        statement.executeBatch();
        connection.commit();
      }
    }
    return stored();
  }

  private Side.Digest commitEach(List<Object[]> rows) throws SQLException {
    try (Connection connection = link.connect();
        PreparedStatement statement =
            connection.prepareStatement(link.database().sql(table.insert()))) {
      for (Object[] row : rows) {
        try {
          FlatTable.bind(row, statement, 1);
          statement.executeUpdate();
          connection.commit();
        } catch (SQLException refused) {
          connection.rollback();
        }
      }
    }
    return stored();
  }

  Side.Digest stored() {
    return link.digest("SELECT * FROM ITEMS");
  }
}
