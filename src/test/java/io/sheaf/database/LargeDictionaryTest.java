package io.sheaf.database;

import static io.sheaf.database.Documents.commit;
import static io.sheaf.database.Documents.run;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.engine.OperationKind;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OracleLikeDatabase;
import io.sheaf.testing.Step;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What Sheaf asks of Oracle's dictionary, where every needless query is felt. */
class LargeDictionaryTest {
  private final OracleLikeDatabase db = new OracleLikeDatabase();

  @AfterEach
  void close() {
    db.close();
  }

  private void createOrders() {
    db.execute(
        "CREATE TABLE H (ID NUMBER PRIMARY KEY, N NUMBER DEFAULT 1)",
        "CREATE TABLE L (HID NUMBER REFERENCES H (ID), N NUMBER, PRIMARY KEY (HID, N))");
    db.settleDdl();
  }

  private List<String> queries(String method) {
    return db.tap().calls().stream()
        .filter(call -> call.isCatalog() && call.method().equals(method))
        .map(JdbcCall::sql)
        .toList();
  }

  private List<String> queries() {
    return queries("executeQuery");
  }

  @Test
  void aReadAsksForNoTriggersIndexesOrChildren() {
    createOrders();

    run(db.step(OperationKind.GET, "H"), "{}");
    run(db.step(OperationKind.GET, "H").set("childTables", "L"), "{}");
    run(db.step(OperationKind.LOOKUP, "H").set("key", "ID"), "{'ID':1}");

    assertThat(queries())
        .anyMatch(sql -> sql.contains("ALL_CONSTRAINTS"))
        .noneMatch(sql -> sql.matches(".*(ALL_TRIGGERS|ALL_INDEXES|R_CONSTRAINT_NAME\\) IN).*"));
  }

  @Test
  void everyQueryHasTheTimeoutAndNoneJoinsConstraintsToThemselves() {
    createOrders();
    Step insert = db.step(OperationKind.INSERT, "H");

    commit(insert, "{'ID':1,'L':[{'N':1}]}");
    commit(insert, "{'ID':2,'L':[{'N':1}]}");

    assertThat(queries())
        .anyMatch(sql -> sql.contains("R_CONSTRAINT_NAME) IN"))
        .noneMatch(sql -> sql.matches(".*ALL_CONSTRAINTS.*ALL_CONSTRAINTS.*"))
        .isEqualTo(queries("setQueryTimeout"));
  }

  private Step createApi(String arguments) {
    String types =
        IntStream.range(0, 4)
            .mapToObj("TYPE R%1$d IS RECORD (A NUMBER); TYPE T%1$d IS TABLE OF R%1$d; "::formatted)
            .collect(Collectors.joining());
    String head = "PROCEDURE POST(" + arguments + ")";
    db.execute(
        "CREATE PACKAGE API AS " + types + head + "; END;",
        "CREATE PACKAGE BODY API AS " + head + " IS BEGIN NULL; END; END;");
    db.settleDdl();
    return db.step(OperationKind.PROCEDURE, "API.POST");
  }

  @Test
  void aPackagesTypesTakeTwoQueriesAndItsSignatureIsKept() {
    Step call = createApi("P0 T0, P1 T1, P2 T2, P3 T3");
    String record = "{'P0':[],'P1':[],'P2':[],'P3':[{'A':1}]}";

    commit(call, record);
    assertThat(queries()).filteredOn(sql -> sql.contains("ALL_PLSQL")).hasSize(2);
    db.tap().reset();
    commit(call, record);
    assertThat(queries()).hasSize(1);

    db.plsql().drop("API");
    db.execute("ALTER TABLE API ADD COMPILED_AGAIN NUMBER");
    createApi("P_ID NUMBER");
    commit(call, "{'P_ID':1}");
  }
}
