package io.sheaf.write;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.WriteBehaviour;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;

/** Stored children are deleted as they are read, so that memory does not grow with them. */
class ManyChildrenTest extends WriteBehaviour {
  private static final int LINES = 1100;

  @BeforeEach
  void storeLines() {
    createOrders();
    db.execute(
        "CREATE TABLE G (HID NUMBER(9), N NUMBER(9), PRIMARY KEY (HID, N), FOREIGN KEY (HID, N)"
            + " REFERENCES L (HID, N))");
    insert("H").run(order(1, IntStream.rangeClosed(1, LINES).toArray())).commitsAll();
    db.execute("INSERT INTO G SELECT HID, N FROM L");
  }

  private long rowsReadBeforeTheFirstDelete() {
    return db.tap().calls().stream()
        .takeWhile(call -> !call.sql().startsWith("DELETE"))
        .filter(call -> call.method().equals("next") && !call.isCatalog())
        .count();
  }

  @OnEachDatabase
  void syncDoesNotHoldThemAll() {
    upsert("H")
        .set("childMode", "SYNC")
        .set("childTables", "L, G")
        .run(order(1, 1))
        .has(0, "{'rowsAffected':%d}".formatted(2 * LINES - 1));
    assertThat(rowsReadBeforeTheFirstDelete()).isBetween(1L, LINES - 1L);
    assertTable("G", "1|1");
  }

  @OnEachDatabase
  void aDeleteDoesNotHoldThemAll() {
    delete("H")
        .set("childTables", "L, G")
        .run("{'ID':1}")
        .has(0, "{'rowsAffected':%d}".formatted(2 * LINES + 1));
    assertThat(rowsReadBeforeTheFirstDelete()).isBetween(1L, LINES - 1L);
  }
}
