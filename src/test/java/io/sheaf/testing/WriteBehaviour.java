package io.sheaf.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.engine.OperationKind;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;

/** What the behaviour tests share. Their JSON is written with ' for ". */
public abstract class WriteBehaviour {
  public static final List<String> COMMIT_OPTIONS = List.of("PROFILE", "ROWS", "TRANSACTION");

  public TestDatabase db;

  @BeforeEach
  public final void use(TestDatabase database) {
    db = database;
  }

  public final Write insert(String objectType) {
    return new Write(db, OperationKind.INSERT, objectType);
  }

  public final Write update(String objectType) {
    return new Write(db, OperationKind.UPDATE, objectType);
  }

  public final Write upsert(String objectType) {
    return new Write(db, OperationKind.UPSERT, objectType);
  }

  public final Write delete(String objectType) {
    return new Write(db, OperationKind.DELETE, objectType);
  }

  /** Titles hold five characters. */
  public final void createBooks() {
    db.execute("CREATE TABLE BOOKS (ID NUMBER(9) PRIMARY KEY, TITLE VARCHAR2(5))");
  }

  public static String book(int id) {
    return "{'ID':" + id + ",'TITLE':'ok'}";
  }

  public static String badBook(int id) {
    return "{'ID':" + id + ",'TITLE':'far too long'}";
  }

  /** Headers H(ID, NOTE), with lines L(HID, N, QTY) whose quantity must be positive. */
  public final void createOrders() {
    db.execute(
        "CREATE TABLE H (ID NUMBER(9) PRIMARY KEY, NOTE VARCHAR2(9))",
        "CREATE TABLE L (HID NUMBER(9) NOT NULL REFERENCES H (ID), N NUMBER(9),"
            + " QTY NUMBER(9) CHECK (QTY > 0), PRIMARY KEY (HID, N))");
  }

  /** An order with a line, numbered from 1, for each quantity. */
  public static String order(int id, int... quantities) {
    return "{'ID':%d,'L':%s}"
        .formatted(
            id,
            array(
                many(quantities.length, n -> "{'N':%d,'QTY':%d}".formatted(n, quantities[n - 1]))));
  }

  /** One text for each number from 1. */
  public static String[] many(int count, IntFunction<String> text) {
    return IntStream.rangeClosed(1, count).mapToObj(text).toArray(String[]::new);
  }

  public static String array(String... records) {
    return "[" + String.join(",", records) + "]";
  }

  /** Adds rows, each given as the SQL of its values. */
  public final void fill(String table, String... rows) {
    for (String row : rows) {
      db.execute("INSERT INTO " + table + " VALUES (" + row + ")");
    }
  }

  public final void assertTable(String table, String... rows) {
    assertThat(db.table(table)).as(table).containsExactlyInAnyOrder(rows);
  }

  public final void assertRows(String select, String... rows) {
    assertThat(db.rows(select)).as(select).containsExactlyInAnyOrder(rows);
  }
}
