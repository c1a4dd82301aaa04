package io.sheaf.commit;

import static io.sheaf.operation.Status.FAILED;
import static io.sheaf.operation.Status.REJECTED;
import static io.sheaf.operation.Status.ROLLED_BACK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sheaf.commit.faults.Together;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Status;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Product;
import io.sheaf.testing.Server;
import io.sheaf.testing.Step;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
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
        .filteredOn(work -> !work.startsWith("LOCK TABLE"))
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
  void aCallWithoutRecordsChangesNothingUnlessThatIsAllowed() {
    refresh().run(new String[0]);
    refresh()
        .run("[]", "[]")
        .gives(ROLLED_BACK, ROLLED_BACK)
        .says(1, "TOO_FEW_RECORDS", "0 records", "minimumRecords");
    assertThat(db.tap().work()).isEmpty();
    refresh().set("beforeStatement", "").run("[]").gives(ROLLED_BACK);
    insert("*")
        .inOneTransaction()
        .set("beforeStatement", db.sql("DELETE FROM BOOKS"))
        .run("{'BOOKS':[]}")
        .gives(ROLLED_BACK);
    assertNothingChanged();

    refresh().set("minimumRecords", "0").run("[]").commitsAll();
    assertTable("BOOKS");
    assertTable("LOADS", "0");
  }

  @OnEachDatabase
  void theMinimumIsANumberOrAShareOfTheRowsChanged() {
    refresh()
        .set("minimumRecords", "3")
        .run(book(1), "[]", book(2))
        .gives(ROLLED_BACK, ROLLED_BACK, ROLLED_BACK)
        .says(0, "2 records", "asks for 3");
    refresh().set("minimumRecords", "51%").run(book(1)).gives(ROLLED_BACK).says(0, "asks for 2");
    refresh().set("minimumRecords", "50%").run("[]").gives(ROLLED_BACK);
    assertNothingChanged();

    refresh().set("minimumRecords", "50 %").run("[]", book(1)).commitsAll();
    insert("*")
        .inOneTransaction()
        .set("beforeStatement", db.sql("DELETE FROM BOOKS"))
        .set("minimumRecords", "2")
        .run("{'BOOKS':" + array(book(3), book(4)) + "}")
        .commitsAll();
    assertTable("BOOKS", "3|ok", "4|ok");
  }

  @OnEachDatabase
  void aRecordThatIsLeftAloneCouldNotUndoTheBeforeStatement() {
    refresh().set("ifExists", "SKIP").isRefused("If Exists", "Before Statement");
    upsert("LOADS")
        .set("keyColumns", "N")
        .inOneTransaction()
        .set("beforeStatement", "UPDATE LOADS SET N = 0")
        .set("versionColumn", "V")
        .isRefused("Version Column", "Before Statement");
  }

  @OnEachDatabase
  void aMinimumThatCouldGuardNothingIsRefused() {
    insert("BOOKS").set("minimumRecords", "5").isRefused("Minimum Records", "there is none");
    refresh().set("beforeStatement", "").set("minimumRecords", "80%").isRefused("a share needs");
    refresh()
        .set("beforeStatement", "BEGIN CLEAR; END;")
        .set("minimumRecords", "80%")
        .isRefused("a share needs");
    refresh().set("minimumRecords", "120%").isRefused("100 percent at most");
    refresh().set("minimumRecords", "many").isRefused("Minimum Records", "like 80%");
  }

  @OnEachDatabase
  void aStatementWithoutAConditionLocksItsTableFirst() {
    assumeTrue(db.product() != Product.H2, "H2 cannot lock a table.");
    refresh().run(book(1)).commitsAll();
    assertThat(db.tap().work().get(0)).matches("LOCK TABLE .*BOOKS. IN EXCLUSIVE MODE");

    refresh()
        .set("beforeStatement", db.sql("DELETE FROM BOOKS WHERE ID = 1"))
        .set("receiptTable", "NONE")
        .run(book(1))
        .commitsAll();
    assertThat(db.tap().work()).startsWith("DELETE BOOKS");
  }

  @OnEachDatabase
  void twoRefreshesAtOnceLeaveOneSetOfRows() throws Exception {
    assumeTrue(!Server.setting("url").isEmpty(), "It needs a server's locks.");
    CountDownLatch bothHaveDeleted = new CountDownLatch(2);
    db.tap()
        .after(call -> call.summary().equals("DELETE LOADS"))
        .times(2)
        .run(
            () -> {
              bothHaveDeleted.countDown();
              assertDoesNotThrow(() -> bothHaveDeleted.await(300, TimeUnit.MILLISECONDS));
            });
    Callable<Outcome> refresh =
        () ->
            db.step(OperationKind.INSERT, "LOADS")
                .set("commitOption", "TRANSACTION")
                .set("beforeStatement", db.sql("DELETE FROM LOADS"))
                .run("{\"N\":1}", "{\"N\":2}");

    assertThat(Together.run(List.of(refresh, refresh))).containsOnly(Status.COMMITTED);
    assertTable("LOADS", "1", "2");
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
