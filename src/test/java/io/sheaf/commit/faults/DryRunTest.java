package io.sheaf.commit.faults;

import static io.sheaf.operation.Status.FAILED;
import static io.sheaf.operation.Status.PARTLY_VALID;
import static io.sheaf.operation.Status.REJECTED;
import static io.sheaf.operation.Status.ROLLED_BACK;
import static io.sheaf.operation.Status.UNCHANGED;
import static io.sheaf.operation.Status.VALID;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.database.ShortPauses;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Status;
import io.sheaf.testing.Fault;
import io.sheaf.testing.Feature;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.ReceiptTables;
import io.sheaf.testing.Step;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import io.sheaf.testing.Written;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;

/** The model test compares dry runs with real ones under all settings. */
@ExtendWith(ShortPauses.class)
class DryRunTest extends WriteBehaviour {
  @BeforeEach
  void createTables() {
    createBooks();
  }

  private Write tryBooks() {
    return insert("BOOKS").set("dryRun", true);
  }

  @OnEachDatabase
  void laterDocumentsSeeEarlierOnesAndNothingStays() {
    Written written =
        tryBooks()
            .set("batchCount", 2)
            .run(book(1), badBook(2), book(3), book(1))
            .gives(VALID, REJECTED, VALID, REJECTED)
            .says(0, "VALID: 1 row")
            .has(1, "{'dryRun':true}");

    assertThat(written.payload(0))
        .hasToString("{\"status\":\"VALID\",\"dryRun\":true,\"rowsAffected\":1}");
    assertThat(db.tap().count("commit")).isZero();
    assertTable("BOOKS");
  }

  @OnEachDatabase
  void noMessageSaysThatAnythingIsStored() {
    Written written =
        tryBooks()
            .set("commitOption", "RECORD")
            .set("ifExists", "SKIP")
            .run(array(book(1), badBook(2)), array(book(1), book(3)), book(3))
            .gives(PARTLY_VALID, VALID, UNCHANGED)
            .says(0, "PARTLY_VALID: ", "would leave out record 1")
            .has(0, "{'notStored':[[1,1]]}");

    assertThat(written.outcome().results())
        .extracting(Outcome.Result::message)
        .allSatisfy(message -> assertThat(message).doesNotContain("stored", "COMMITTED"));
  }

  @OnEachDatabase(needs = Feature.DEFERRED_CONSTRAINTS)
  void constraintsAreCheckedWhenARealRunWouldCheckThem() {
    db.execute(
        "CREATE TABLE E (ID NUMBER(4) PRIMARY KEY, BOSS NUMBER(4) REFERENCES E (ID) DEFERRABLE"
            + " INITIALLY DEFERRED, PEER NUMBER(4) REFERENCES E (ID) DEFERRABLE)");
    Write write = insert("E").set("dryRun", true).set("batchCount", 2);

    write
        .run(
            "{'ID':1}",
            "{'ID':2}",
            "{'ID':3,'BOSS':4}",
            "{'ID':4}",
            "[{'ID':5,'BOSS':6},{'ID':6}]",
            "[{'ID':7,'PEER':8},{'ID':8}]")
        .gives(VALID, VALID, REJECTED, VALID, VALID, REJECTED);
    write.inOneTransaction().run("{'ID':1,'BOSS':9}", "{'ID':2}").gives(ROLLED_BACK, ROLLED_BACK);
    assertTable("E");
  }

  @OnEachDatabase
  void aPooledConnectionComesBackClean() {
    try {
      Write pooled = tryBooks().set("enablePooling", true);
      pooled.run(book(1)).gives(VALID);
      int dry = connectionThatInserted();
      pooled.set("dryRun", false).run(book(2)).commitsAll();

      // Oracle's session could no longer commit in stored code.
      assertThat(connectionThatInserted() != dry).isEqualTo(db.product().speaksOracle());
      assertTable("BOOKS", "2|ok");
    } finally {
      db.tap().closeConnections();
    }
  }

  private int connectionThatInserted() {
    return db.tap().calls().stream()
        .filter(call -> call.summary().equals("INSERT BOOKS"))
        .findFirst()
        .orElseThrow()
        .connection();
  }

  @OnEachDatabase
  void nothingStaysWhereverItIsCutOrInterrupted() {
    db.execute(ReceiptTables.DDL);
    Step step =
        db.step(OperationKind.INSERT, "BOOKS")
            .set("dryRun", true)
            .set("batchCount", 1)
            .set("receiptTable", "RECEIPTS")
            .set("receiptKey", "ID");
    List<String> documents = List.of("{\"ID\":1}", "{\"ID\":1}");
    List<Consumer<Fault>> failures =
        List.of(
            Fault::kill,
            fault -> fault.fail(db.product().error(ErrorClass.TIMEOUT)),
            fault -> fault.run(Thread.currentThread()::interrupt),
            fault ->
                fault.run(
                    () -> {
                      throw new IllegalStateException("A bug in the driver.");
                    }));

    for (Consumer<Fault> failure : failures) {
      Set<Status> seen =
          new Sweep(db, step, () -> {})
              .run(
                  documents,
                  failure,
                  outcome -> {
                    assertTable("BOOKS");
                    assertTable("RECEIPTS");
                    assertThat(outcome.statuses())
                        .isIn(
                            List.of(VALID, UNCHANGED),
                            List.of(VALID, FAILED),
                            List.of(FAILED, FAILED));
                    assertThat(outcome.results())
                        .allMatch(result -> result.json().get("dryRun").asBoolean());
                  });
      assertThat(seen).contains(VALID, FAILED);
    }
  }
}
