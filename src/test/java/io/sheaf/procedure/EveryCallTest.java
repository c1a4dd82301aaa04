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
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Fails each JDBC call of a few procedure calls in turn, and compares the results with the table.
 */
@ExtendWith(ShortPauses.class)
class EveryCallTest {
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
    assertThat(sweepEachOption(Fault::kill)).contains(Status.UNKNOWN, Status.FAILED);
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void anErrorOfNoKnownClass() {
    assertThat(
            sweepEachOption(fault -> fault.fail(database.product().error(ErrorClass.UNCLASSIFIED))))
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

    assertThat(sweep(invoices.step(), MIXED, crash)).contains(Status.UNKNOWN, Status.FAILED);
    assertThat(
            sweep(
                invoices.step(),
                MIXED,
                fault -> fault.fail(database.product().error(ErrorClass.TIMEOUT))))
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
            .run(documents(MIXED, "ok"), Fault::kill, outcome -> assertTrue(outcome, MIXED));

    assertThat(seen).contains(Status.COMMITTED).doesNotContain(Status.UNKNOWN);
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

  private Set<Status> sweepEachOption(Consumer<Fault> failure) {
    Set<Status> seen =
        sweep(invoices.step())
            .run(documents(SHORT, "ok"), failure, outcome -> assertTrue(outcome, SHORT));
    seen.addAll(
        sweep(invoices.step().set("commitOption", "RECORD").set("batchCount", 3), MIXED, failure));
    seen.addAll(sweep(invoices.step().set("commitOption", "TRANSACTION"), CLEAN, failure));
    return seen;
  }

  private Set<Status> sweep(Step step, List<List<Integer>> documents, Consumer<Fault> failure) {
    return sweep(step)
        .onlyWork()
        .run(documents(documents, "ok"), failure, outcome -> assertTrue(outcome, documents));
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
