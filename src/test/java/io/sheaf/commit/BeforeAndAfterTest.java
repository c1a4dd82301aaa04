package io.sheaf.commit;

import static io.sheaf.operation.Status.FAILED;
import static io.sheaf.operation.Status.REJECTED;
import static io.sheaf.operation.Status.ROLLED_BACK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Status;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Product;
import io.sheaf.testing.Step;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import org.junit.jupiter.api.BeforeEach;

class BeforeAndAfterTest extends WriteBehaviour {
  @BeforeEach
  void createTables() {
    createBooks();
    fill("BOOKS", "1, 'old'", "9, 'old'");
    db.execute("CREATE TABLE LOADS (N NUMBER(9) CHECK (N < 4))");
  }

  private Write refresh() {
    return insert("BOOKS")
        .inOneTransaction()
        .set("batchCount", 1)
        .set("beforeStatement", db.sql("DELETE FROM BOOKS;"))
        .set("afterStatement", db.sql("INSERT INTO LOADS SELECT COUNT(*) FROM BOOKS"));
  }

  private void assertNothingChanged() {
    assertTable("BOOKS", "1|old", "9|old");
    assertTable("LOADS");
  }

  @OnEachDatabase
  void eachRunsOnceInTheRecordsTransaction() {
    refresh().run(book(1), book(2)).commitsAll().has(0, "{'rowsAffected':1}");

    assertThat(db.tap().work())
        .containsExactly("DELETE BOOKS", "INSERT BOOKS", "INSERT BOOKS", "INSERT LOADS", "commit");
    assertTable("BOOKS", "1|ok", "2|ok");
    assertTable("LOADS", "2");
  }

  @OnEachDatabase
  void aBadDocumentUndoesTheBeforeStatement() {
    refresh().run(book(1), badBook(2)).gives(ROLLED_BACK, REJECTED);
    refresh().run(badBook(1)).gives(REJECTED);
    refresh().run("").gives(REJECTED);
    assertNothingChanged();
  }

  @OnEachDatabase
  void anEmptyArrayRunsThemAndNoDocumentDoesNot() {
    refresh().run(new String[0]);
    assertNothingChanged();
    refresh().run("[]").commitsAll();
    assertTable("LOADS", "0");
  }

  @OnEachDatabase
  void ifOneFailsNothingIsStoredAndEachResultNamesIt() {
    refresh()
        .run(many(4, WriteBehaviour::book))
        .gives(ROLLED_BACK, ROLLED_BACK, ROLLED_BACK, ROLLED_BACK)
        .says(0, "After Statement")
        .says(3, "afterStatement");
    refresh()
        .set("beforeStatement", db.sql("INSERT INTO LOADS VALUES (7)"))
        .run(book(2), book(3))
        .gives(ROLLED_BACK, ROLLED_BACK)
        .says(1, "Before Statement");
    refresh()
        .set("afterStatement", db.sql("DELETE FROM MISSING"))
        .run(book(2), book(3))
        .gives(FAILED, FAILED)
        .says(0, "After Statement")
        .says(1, "After Statement");
    assertNothingChanged();
  }

  @OnEachDatabase
  void aConnectionLostAfterTheBeforeStatementNeverGoesOnWithoutIt() {
    db.tap().before(call -> call.summary().equals("INSERT BOOKS")).kill();
    Step step =
        db.step(OperationKind.INSERT, "BOOKS")
            .set("commitOption", "TRANSACTION")
            .set("beforeStatement", db.sql("DELETE FROM BOOKS"));

    assertThat(step.run("{\"ID\":2}").statuses()).containsExactly(FAILED);
    assertNothingChanged();
  }

  @OnEachDatabase
  void theyNeedOneTransactionAndHaveAStatementsRefusals() {
    refresh().set("commitOption", "PROFILE").isRefused("Before Statement", "Whole Transaction");
    refresh()
        .set("beforeStatement", "")
        .byRows(5)
        .isRefused("After Statement", "Whole Transaction");
    refresh()
        .set("beforeStatement", "TRUNCATE TABLE BOOKS")
        .isRefused("Before Statement", "remove TRUNCATE", "DELETE");
    refresh()
        .set("afterStatement", "DELETE FROM BOOKS WHERE ID = :ID")
        .isRefused("After Statement", "no parameters");
  }

  @OnEachDatabase
  void postgresTakesTheEndOfABlockForACommitAndThatIsNoticed() {
    assumeTrue(db.product() == Product.POSTGRESQL);
    refresh()
        .set("afterStatement", "BEGIN; " + db.sql("DELETE FROM LOADS") + "; END;")
        .run(book(2))
        .gives(Status.UNKNOWN)
        .says(0, "After Statement", "stored in part");
    assertTable("BOOKS", "2|ok");
  }
}
