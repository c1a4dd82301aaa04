package io.sheaf.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Product;
import io.sheaf.testing.WriteBehaviour;
import io.sheaf.testing.Written;
import java.util.List;

/** A slower way of sending is kept only where it helps. */
class FallbacksTest extends WriteBehaviour {
  private static long singleInserts(List<JdbcCall> calls) {
    return calls.stream().filter(call -> call.method().equals("executeUpdate")).count();
  }

  @OnEachDatabase
  void oneErrorOfNoKnownClassLeavesTheRestInBatches() {
    assumeTrue(db.product() == Product.POSTGRESQL, "the others class all errors of triggers");
    db.execute(
        "CREATE TABLE T (ID NUMBER GENERATED ALWAYS AS IDENTITY PRIMARY KEY, N NUMBER(9), A"
            + " NUMBER(9))");

    db.execute(
        "CREATE TRIGGER ODD BEFORE INSERT ON T FOR EACH ROW BEGIN IF :NEW.N = 3 THEN raise"
            + " exception 'no' using errcode = 'ZZ001'; END IF; END;");

    Written written = insert("T").run(many(300, n -> "{'N':" + n + (n % 2 == 0 ? ",'A':1}" : "}")));

    written.says(2, "REJECTED", "ZZ001");
    assertRows("SELECT COUNT(*) FROM T", "299");
    assertThat(singleInserts(db.tap().calls())).isBetween(1L, 10L);
    assertThat(written.outcome().log())
        .noneMatch(line -> line.contains("driver") || line.contains("of its own"));
  }
}
