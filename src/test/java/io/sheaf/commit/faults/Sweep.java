package io.sheaf.commit.faults;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.operation.Status;
import io.sheaf.testing.Fault;
import io.sheaf.testing.Input;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Server;
import io.sheaf.testing.Step;
import io.sheaf.testing.Tap;
import io.sheaf.testing.TestDatabase;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Makes each JDBC call of a small run fail in turn, before it and after it. */
public final class Sweep {
  /** Counted apart, so that the work's many runs need not read the catalog, which is slow. */
  private enum Kind {
    WORK(call -> !readsCatalog(call)),
    /** The queries that are asked only once a record needs their answer. */
    CATALOG(call -> readsCatalog(call) && call.method().matches("execute.*|get.*"));

    final Predicate<JdbcCall> calls;

    Kind(Predicate<JdbcCall> calls) {
      this.calls = calls;
    }
  }

  private final TestDatabase database;
  private final Step step;
  private final Runnable clearTables;
  private boolean onlyWork = !Server.setting("url").isEmpty();

  public Sweep(TestDatabase database, Step step, Runnable clearTables) {
    this.database = database;
    this.step = step;
    this.clearTables = clearTables;
  }

  /** Fails only the calls that write or end a transaction, as on a server, where runs are slow. */
  public Sweep onlyWork() {
    onlyWork = true;
    return this;
  }

  /** The number of calls that the step makes before it opens a document. */
  int callsToSetUp() {
    startAfresh();
    int[] calls = new int[1];
    step.runInputs(
        List.of(
            Input.from(
                () -> {
                  calls[0] = database.tap().calls().size();
                  return InputStream.nullInputStream();
                })));
    return calls[0];
  }

  /**
   * Runs the documents once for each place of the failure.
   *
   * @param check compares a run's results with the tables; it gets the undisturbed run's first
   * @return all statuses that were met
   */
  public Set<Status> run(List<String> documents, Consumer<Fault> failure, Consumer<Outcome> check) {
    Tap tap = database.tap();
    database.settleDdl();
    int setUp = callsToSetUp();
    startAfresh();
    clearTables.run();
    Outcome undisturbed = step.run(documents);
    List<JdbcCall> calls = tap.calls();
    check.accept(undisturbed);
    Set<Status> seen = EnumSet.noneOf(Status.class);
    List<JdbcCall> afterSetUp = calls.subList(setUp, calls.size());
    for (Kind kind : Kind.values()) {
      List<JdbcCall> swept = afterSetUp.stream().filter(kind.calls).toList();
      for (int number = 1; number <= swept.size(); number++) {
        if (onlyWork && !changesTheTransaction(swept.get(number - 1))) {
          continue;
        }
        for (boolean before : List.of(true, false)) {
          if (kind == Kind.CATALOG) {
            startAfresh();
          }
          tap.reset();
          clearTables.run();
          AtomicBoolean isSetUp = new AtomicBoolean();
          Predicate<JdbcCall> chosen = kind.calls.and(call -> isSetUp.get());
          Fault fault = (before ? tap.before(chosen) : tap.after(chosen)).number(number);
          failure.accept(fault);
          try {
            seen.addAll(runAndCheck(telling(documents, isSetUp), check));
            assertThat(fault.hasActed() || !before).as("the fault was met").isTrue();
          } catch (AssertionError e) {
            throw new AssertionError(
                "%s call %d of %s"
                    .formatted(
                        before ? "before" : "after",
                        number,
                        swept.stream().map(JdbcCall::summary).toList()),
                e);
          }
        }
      }
    }
    return seen;
  }

  /** With a kept catalog, a run would number its calls differently. */
  private void startAfresh() {
    database.tap().reset();
    step.settings().accountCache().clear();
  }

  private static List<Input> telling(List<String> documents, AtomicBoolean isOpened) {
    return documents.stream()
        .map(
            text ->
                Input.from(
                    () -> {
                      isOpened.set(true);
                      return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
                    }))
        .toList();
  }

  private List<Status> runAndCheck(List<Input> documents, Consumer<Outcome> check) {
    Outcome outcome;
    try {
      outcome = step.runInputs(documents);
    } finally {
      Thread.interrupted();
    }
    assertThat(database.tap().openConnections()).as("open connections").isZero();
    assertThat(database.tap().openStatements()).isEmpty();
    check.accept(outcome);
    return outcome.statuses();
  }

  private static boolean readsCatalog(JdbcCall call) {
    return call.isCatalog()
        || (call.type() == Connection.class && call.method().equals("getMetaData"));
  }

  private static boolean changesTheTransaction(JdbcCall call) {
    return (call.method().startsWith("execute") && !call.isCatalog())
        || call.method().matches("commit|rollback|.*Savepoint");
  }
}
