package io.sheaf.commit.faults;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.REJECTED;
import static io.sheaf.operation.Status.ROLLED_BACK;
import static io.sheaf.operation.Status.SKIPPED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.engine.OperationKind;
import io.sheaf.testing.Feature;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Product;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;

/** Constraints that the database checks only at the commit. */
class DeferredConstraintTest {
  private TestDatabase database;
  private Step step;

  @BeforeEach
  void createTable(TestDatabase fresh) {
    database = fresh;
    database.execute(
        """
        CREATE TABLE E (ID NUMBER(4) PRIMARY KEY CHECK (ID > 0), BOSS NUMBER(4),
          CONSTRAINT HAS_BOSS FOREIGN KEY (BOSS) REFERENCES E (ID) DEFERRABLE INITIALLY DEFERRED)
        """);
    step = database.step(OperationKind.INSERT, "E");
  }

  private static String employee(int id, int boss) {
    return "{\"ID\":%d,\"BOSS\":%d}".formatted(id, boss);
  }

  @OnEachDatabase(needs = Feature.DEFERRED_CONSTRAINTS)
  void underProfileEachDocumentMustSatisfyItAlone() {
    Outcome outcome =
        step.run(
            employee(1, 1),
            employee(2, 3),
            "[" + employee(4, 3) + "," + employee(3, 1) + "]",
            "[" + employee(5, 1) + "," + employee(6, 99) + "]");

    assertThat(outcome.statuses()).containsExactly(COMMITTED, REJECTED, COMMITTED, REJECTED);
    assertThat(outcome.result(1).message()).contains("HAS_BOSS");
    assertThat(outcome.result(3).message()).contains("HAS_BOSS");
    assertThat(database.table("E")).containsExactly("1|1", "3|1", "4|3");
  }

  /** The first document refers to the second. */
  private void assertOnlyTheSecondIsStored(Step indirect) {
    database.execute("DELETE FROM E");
    assertThat(indirect.run(employee(1, 2), employee(2, 2)).statuses())
        .containsExactly(REJECTED, COMMITTED);
    assertThat(database.table("E")).containsExactly("2|2");
  }

  @OnEachDatabase(needs = Feature.DEFERRED_CONSTRAINTS)
  void itIsFoundBehindAViewOrAStatement() {
    database.execute(
        "CREATE VIEW V AS SELECT * FROM E", "CREATE TABLE OTHER (ID NUMBER(4), BOSS NUMBER(4))");
    assertOnlyTheSecondIsStored(database.step(OperationKind.INSERT, "V"));
    assertOnlyTheSecondIsStored(
        database
            .step(OperationKind.INSERT, "OTHER")
            .set("query", database.sql("INSERT INTO E VALUES (:ID, :BOSS)")));
  }

  @OnEachDatabase(needs = Feature.DEFERRED_CONSTRAINTS)
  void itIsFoundBehindATriggerOrAProcedure() {
    assumeTrue(database.product() == Product.POSTGRESQL, "The routines are in PL/pgSQL.");
    database.execute(
        "CREATE TABLE INBOX (ID NUMBER(4), BOSS NUMBER(4))",
        "CREATE procedure HIRE(ID NUMBER, BOSS NUMBER) language plpgsql AS $$begin INSERT INTO E"
            + " VALUES (ID, BOSS); end$$",
        "CREATE function pass_on() returns trigger language plpgsql AS $$begin INSERT INTO E VALUES"
            + " (new.ID, new.BOSS); return new; end$$",
        "CREATE trigger pass_on after INSERT ON INBOX for each row execute function pass_on()");
    assertOnlyTheSecondIsStored(database.step(OperationKind.INSERT, "INBOX"));
    assertOnlyTheSecondIsStored(database.step(OperationKind.PROCEDURE, "HIRE"));
  }

  @OnEachDatabase(needs = Feature.DEFERRED_CONSTRAINTS)
  void itIsNotCheckedEarlyWhereUnseenCodeCouldSwallowTheError() {
    assumeTrue(database.product() == Product.POSTGRESQL, "The routine is in PL/pgSQL.");
    database.execute(
        "CREATE TABLE AUDITS (ID NUMBER(4) REFERENCES E (ID) DEFERRABLE INITIALLY DEFERRED)",
        "CREATE function note() returns trigger language plpgsql AS $$begin begin INSERT INTO"
            + " AUDITS VALUES (new.ID); exception when others then null; end; return new; end$$",
        "CREATE trigger note before INSERT ON E for each row execute function note()",
        "CREATE VIEW V AS SELECT * FROM E");

    database.step(OperationKind.INSERT, "V").run(employee(1, 1), employee(2, 1));
    step.set("query", database.sql("INSERT INTO E VALUES (:ID, :BOSS)"))
        .run(employee(3, 1), employee(4, 1));

    assertThat(database.table("AUDITS")).containsExactly("1", "2", "3", "4");
  }

  @OnEachDatabase(needs = Feature.DEFERRED_CONSTRAINTS)
  void aStatementOnATableWithoutTriggersSharesItsCommits() {
    step.set("query", database.sql("INSERT INTO E VALUES (:ID, :BOSS)"));

    assertThat(step.run(employee(1, 1), employee(2, 1)).statuses()).containsOnly(COMMITTED);
    assertThat(database.tap().count("commit")).isEqualTo(1);
    assertOnlyTheSecondIsStored(step);
  }

  @OnEachDatabase(needs = Feature.DEFERRED_CONSTRAINTS)
  void underTransactionItRollsBackAllAndIsNamed() {
    Outcome outcome = step.set("commitOption", "TRANSACTION").run(employee(1, 1), employee(2, 99));

    assertThat(outcome.statuses()).containsOnly(ROLLED_BACK);
    assertThat(outcome.results()).allMatch(result -> result.message().contains("HAS_BOSS"));
    assertThat(database.table("E")).isEmpty();
  }

  @OnEachDatabase(needs = Feature.DEFERRED_CONSTRAINTS)
  void underTransactionALaterDocumentMaySatisfyIt() {
    step.set("commitOption", "TRANSACTION").set("batchCount", 1);

    assertThat(step.run(employee(1, 2), employee(2, 2)).statuses()).containsOnly(COMMITTED);
    assertThat(database.table("E")).hasSize(2);
  }

  @OnEachDatabase(needs = Feature.DEFERRED_CONSTRAINTS)
  void underRowsItSkipsItsBatchAndBlamesNoRecordThatTheBatchSatisfies() {
    Outcome outcome =
        step.set("commitOption", "ROWS")
            .set("batchCount", 3)
            .run(employee(1, 2), employee(2, 2), employee(3, 99), employee(4, 5), employee(5, 5));

    assertThat(outcome.statuses()).containsExactly(SKIPPED, SKIPPED, SKIPPED, COMMITTED, COMMITTED);
    assertThat(outcome.result(0).message()).contains("HAS_BOSS");
    assertThat(database.table("E")).containsExactly("4|5", "5|5");
  }

  @OnEachDatabase(needs = Feature.DEFERRED_CONSTRAINTS)
  void underRowsTheRecordsBeforeAFaultAreCommittedTogether() {
    database.tap().before("executeBatch").fail(database.product().error(ErrorClass.DATA));

    Outcome outcome =
        step.set("commitOption", "ROWS").run(employee(1, 2), employee(2, 2), employee(-3, 2));

    assertThat(outcome.statuses()).containsExactly(COMMITTED, COMMITTED, REJECTED);
    assertThat(database.table("E")).containsExactly("1|2", "2|2");
  }

  @OnEachDatabase(needs = Feature.DEFERRED_CONSTRAINTS)
  void underRowsABatchOfOneRecordIsRejected() {
    Outcome outcome =
        step.set("commitOption", "ROWS").set("batchCount", 1).run(employee(1, 9), employee(2, 2));

    assertThat(outcome.statuses()).containsExactly(REJECTED, COMMITTED);
    assertThat(database.table("E")).containsExactly("2|2");
  }

  @OnEachDatabase(needs = Feature.DEFERRED_CONSTRAINTS)
  void documentsThatBreakNothingShareTheirCommits() {
    List<String> documents =
        IntStream.rangeClosed(1, 5000).mapToObj(id -> employee(id, 1)).toList();

    assertThat(Set.copyOf(step.run(documents).statuses())).containsOnly(COMMITTED);
    assertThat(database.tap().count("commit")).isEqualTo(5);
    assertThat(database.tap().work())
        .hasSize(15)
        .startsWith("SET CONSTRAINTS ALL IMMEDIATE", "INSERT E", "commit");
  }

  @OnEachDatabase(needs = Feature.DEFERRED_CONSTRAINTS)
  void documentsThatAllNeedTheDeferralCostLittleMoreThanACommitEach() {
    List<String> documents =
        IntStream.rangeClosed(1, 200)
            .mapToObj(
                id -> "[" + employee(2 * id, 2 * id + 1) + "," + employee(2 * id + 1, 2 * id) + "]")
            .toList();

    assertThat(Set.copyOf(step.run(documents).statuses())).containsOnly(COMMITTED);
    assertThat(database.tap().count("commit")).isEqualTo(200);
    assertThat(database.tap().work())
        .filteredOn(work -> work.startsWith("SET CONSTRAINTS"))
        .hasSizeLessThan(10);
  }

  @OnEachDatabase(needs = Feature.DEFERRED_CONSTRAINTS)
  void underRecordEachRecordMustSatisfyItAlone() {
    Outcome outcome =
        step.set("commitOption", "RECORD").run(employee(1, 1) + employee(2, 3) + employee(3, 1));

    assertThat(outcome.result(0).json().get("notStored")).hasToString("[[1,1]]");
    assertThat(database.table("E")).containsExactly("1|1", "3|1");
  }
}
