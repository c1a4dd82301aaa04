package io.sheaf.get;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.engine.OperationKind;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Status;
import io.sheaf.testing.Fault;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import io.sheaf.testing.Tap;
import io.sheaf.testing.TestDatabase;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** The tables that most tests of Get read. */
final class Orders {
  private Orders() {}

  /** Orders 1 to 3. The first has two lines, one of them with a lot, and the second has one. */
  static Step create(TestDatabase database) {
    database.execute(
        "CREATE TABLE ORDERS (ID INTEGER PRIMARY KEY, STATUS CHAR(6), UPDATED DATE)",
        "CREATE TABLE LINES (ORDER_ID INTEGER REFERENCES ORDERS, N NUMBER(5), SHIPPED DATE, PRIMARY"
            + " KEY (ORDER_ID, N))",
        "CREATE TABLE LOTS (LOT VARCHAR2(9) PRIMARY KEY, ORDER_ID INTEGER, N NUMBER(5), FOREIGN KEY"
            + " (ORDER_ID, N) REFERENCES LINES)",
        "INSERT INTO ORDERS VALUES (3, NULL, TIMESTAMP '2026-03-06 00:00:00')",
        "INSERT INTO ORDERS VALUES (1, 'NEW', TIMESTAMP '2026-03-04 10:00:00')",
        "INSERT INTO ORDERS VALUES (2, 'SENT', TIMESTAMP '2026-03-05 00:00:00')",
        "INSERT INTO LINES VALUES (1, 2, NULL)",
        "INSERT INTO LINES VALUES (2, 1, TIMESTAMP '2026-04-01 00:00:00')",
        "INSERT INTO LINES VALUES (1, 1, NULL)",
        "INSERT INTO LOTS VALUES ('a', 1, 2)");
    return database.step(OperationKind.GET, "ORDERS");
  }

  /** JSON that was typed with single quotes. */
  static String json(String text) {
    return text.replace('\'', '"');
  }

  /** The ID of each row that a request gives. */
  static List<Integer> ids(Step step, String request) {
    Outcome outcome = step.run(json(request));
    assertThat(outcome.result(0).status()).as(outcome.result(0).message()).isEqualTo(Status.OK);
    return outcome.outputs().stream().map(output -> output.json().get("ID").intValue()).toList();
  }

  /** Checks a step once for each call of its reads, with the connection lost at that call. */
  static void loseEachCall(Tap tap, Runnable check) {
    int number = 0;
    Fault loss;
    do {
      // What comes before the reads varies with the catalog that is kept.
      AtomicBoolean reading = new AtomicBoolean();
      tap.reset();
      loss =
          tap.before(
                  call -> {
                    reading.compareAndSet(
                        false, call.isExecution() || call.sql().startsWith("SET TRANSACTION"));
                    return reading.get();
                  })
              .number(++number)
              .kill();
      check.run();
    } while (loss.hasActed());
    assertThat(number).isGreaterThan(10);
  }

  static void assertRefused(Step step, String... words) {
    assertThatThrownBy(() -> step.run(""))
        .isInstanceOf(CallException.class)
        .hasMessageStartingWith("Wrong settings.")
        .hasMessageContainingAll(words);
  }
}
