package io.sheaf.procedure;

import static io.sheaf.procedure.Invoices.invoice;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.commit.faults.Sweep;
import io.sheaf.database.ShortPauses;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.operation.Status;
import io.sheaf.testing.Fault;
import io.sheaf.testing.Feature;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.ReceiptTables;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Fails each JDBC call of a few procedure calls in turn, and compares the results with the table.
 */
@ExtendWith(ShortPauses.class)
class EveryCallTest {
  private interface Check extends BiConsumer<Outcome, List<List<Integer>>> {}

  /** The documents' invoices. Number 2 does not succeed, and 5 raises an error. */
  private static final List<List<Integer>> MIXED =
      List.of(List.of(1), List.of(2), List.of(3, 4), List.of(5));

  private static final List<List<Integer>> SHORT = MIXED.subList(0, 2);
  private static final List<List<Integer>> CLEAN = List.of(List.of(1), List.of(3, 4));

  private TestDatabase database;
  private Invoices invoices;

  @BeforeEach
  void createTheApi(TestDatabase fresh) {
    database = fresh;
    invoices = new Invoices(database);
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aDeadConnection() {
    assertThat(sweepEachOption(Fault::kill, this::assertRecovered))
        .contains(Status.UNKNOWN, Status.FAILED);
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aDeadlock() {
    for (String option : List.of("PROFILE", "RECORD", "TRANSACTION")) {
      List<List<Integer>> documents = option.equals("TRANSACTION") ? CLEAN : MIXED;
      database.execute("DELETE FROM INVOICES");
      database.tap().reset();
      invoices.step().set("commitOption", option).run(documents(documents, "ok"));
      long trips = database.tap().calls().stream().filter(Invoices::isCall).count();
      assertThat(trips).isGreaterThan(1);
      for (int call = 1; call <= trips; call++) {
        database.execute("DELETE FROM INVOICES");
        database.tap().reset();
        Fault deadlock =
            database
                .tap()
                .before(Invoices::isCall)
                .number(call)
                .times(2)
                .fail(database.product().error(ErrorClass.TRANSIENT));
        Outcome outcome =
            invoices.step().set("commitOption", option).run(documents(documents, "ok"));
        assertThat(deadlock.hasActed()).isTrue();
        assertRecovered(outcome, documents);
        assertThat(outcome.statuses()).doesNotContain(Status.UNKNOWN);
      }
    }
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void anErrorOfNoKnownClass() {
    assertThat(
            sweepEachOption(
                fault -> fault.fail(database.product().error(ErrorClass.UNCLASSIFIED)),
                this::assertTrue))
        .contains(Status.UNKNOWN, Status.FAILED);
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aTimeoutOrAnUncheckedException() {
    Consumer<Fault> crash =
        fault ->
            fault.run(
                () -> {
                  throw new IllegalStateException("A bug in the driver.");
                });

    assertThat(sweep(invoices.step(), MIXED, crash, this::assertTrue))
        .contains(Status.UNKNOWN, Status.FAILED);
    assertThat(
            sweep(
                invoices.step(),
                MIXED,
                fault -> fault.fail(database.product().error(ErrorClass.TIMEOUT)),
                this::assertTrue))
        .contains(Status.UNKNOWN, Status.FAILED);
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aDeadConnectionUnderReceipts() {
    database.execute(ReceiptTables.DDL);
    Step step = invoices.step().set("receiptTable", "RECEIPTS").set("receiptKey", "P_ID");

    Set<Status> seen =
        new Sweep(
                database,
                step,
                () -> database.execute("DELETE FROM INVOICES", "DELETE FROM RECEIPTS"))
            .onlyWork()
            .run(documents(MIXED, "ok"), Fault::kill, outcome -> assertRecovered(outcome, MIXED));

    assertThat(seen).containsOnly(Status.COMMITTED, Status.REJECTED);
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aDeadConnectionWhileTheProcedureCommits() {
    Step step = invoices.step().set("commitOption", "RECORD").set("procedureCommits", true);

    Set<Status> seen =
        sweep(step)
            .onlyWork()
            .run(documents(CLEAN, "commit"), Fault::kill, outcome -> assertTrue(outcome, CLEAN));

    assertThat(seen).contains(Status.COMMITTED, Status.UNKNOWN, Status.FAILED);
  }

  private Set<Status> sweepEachOption(Consumer<Fault> failure, Check check) {
    Set<Status> seen =
        sweep(invoices.step())
            .run(documents(SHORT, "ok"), failure, outcome -> check.accept(outcome, SHORT));
    seen.addAll(
        sweep(
            invoices.step().set("commitOption", "RECORD").set("batchCount", 3),
            MIXED,
            failure,
            check));
    seen.addAll(sweep(invoices.step().set("commitOption", "TRANSACTION"), CLEAN, failure, check));
    return seen;
  }

  private Set<Status> sweep(
      Step step, List<List<Integer>> documents, Consumer<Fault> failure, Check check) {
    return sweep(step)
        .onlyWork()
        .run(documents(documents, "ok"), failure, outcome -> check.accept(outcome, documents));
  }

  private Sweep sweep(Step step) {
    return new Sweep(database, step, () -> database.execute("DELETE FROM INVOICES"));
  }

  private static List<String> documents(List<List<Integer>> documents, String note) {
    return documents.stream()
        .map(
            ids ->
                Invoices.document(
                    ids.stream()
                        .map(id -> invoice(id, id == 2 ? "refuse" : id == 5 ? "raise" : note))
                        .toArray(String[]::new)))
        .toList();
  }

  /** Only a commit without an answer may change a result, and then ends the writing. */
  private void assertRecovered(Outcome outcome, List<List<Integer>> documents) {
    assertTrue(outcome, documents);
    for (int i = 0; i < documents.size(); i++) {
      Outcome.Result result = outcome.result(i);
      if (result.status() == Status.UNKNOWN) {
        assertThat(result.message()).contains("The commit got no answer");
        return;
      }
      boolean isBad = documents.get(i).contains(2) || documents.get(i).contains(5);
      assertThat(result.status())
          .as(result.message())
          .isEqualTo(isBad ? Status.REJECTED : Status.COMMITTED);
    }
  }

  private void assertTrue(Outcome outcome, List<List<Integer>> documents) {
    List<Integer> stored = invoices.ids();
    assertThat(stored).doesNotContain(2, 5);
    for (int i = 0; i < documents.size(); i++) {
      Outcome.Result result = outcome.result(i);
      List<Integer> ids = documents.get(i);
      List<Integer> found = ids.stream().filter(stored::contains).toList();
      switch (result.status()) {
        case COMMITTED -> {
          assertThat(found).as(result.message()).isEqualTo(ids);
          assertThat(result.json().findValuesAsText("X_STATUS"))
              .hasSameSizeAs(ids)
              .containsOnly("S");
        }
        case PARTIAL ->
            assertThat(found)
                .as(result.message())
                .containsExactly(ids.get(1 - result.json().at("/notStored/0/0").asInt()));
        case UNKNOWN -> {}
        default -> assertThat(found).as(result.message()).isEmpty();
      }
    }
  }
}
