package io.sheaf.commit.faults;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.FAILED;
import static io.sheaf.operation.Status.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.sheaf.commit.settings.CommitFields.CommitOption;
import io.sheaf.testing.Fault;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Server;
import io.sheaf.testing.Step;
import io.sheaf.testing.Tap;
import io.sheaf.testing.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;

/** Faults that no wrapper makes up. It needs the server that {@code .ci/with-postgres} starts. */
class RealServerTest {
  private static final List<List<Integer>> SIX = Orders.each(1, 2, 3, 4, 5, 6);

  private Orders orders;
  private Tap tap;

  @BeforeEach
  void createTables(TestDatabase database) {
    assumeFalse(Server.setting("control").isEmpty(), "There is no server that may be killed.");
    orders = new Orders(database);
    tap = database.tap();
  }

  static void crashAndRecover() {
    Server.control("kill");
    Server.control("start");
  }

  private Step twoAtATime(CommitOption option) {
    return orders.insert(option, 2);
  }

  @OnEachDatabase
  void workLostInACrashIsRepeatedOnceTheServerIsBack() {
    tap.before(Orders::insertsLines).number(3).run(RealServerTest::crashAndRecover);

    assertThat(orders.run(twoAtATime(CommitOption.PROFILE), SIX).statuses())
        .containsOnly(COMMITTED);
    assertThat(tap.count("connect")).isEqualTo(2);
  }

  @OnEachDatabase
  void aCrashAtTheCommitIsUnknown() {
    tap.before("commit").number(2).run(RealServerTest::crashAndRecover);

    assertThat(orders.run(twoAtATime(CommitOption.ROWS), SIX).statuses())
        .containsExactly(COMMITTED, COMMITTED, UNKNOWN, UNKNOWN, FAILED, FAILED);
  }

  @OnEachDatabase
  void aServerThatStaysDownFailsTheRest() {
    Fault crash = tap.after("commit").run(() -> Server.control("kill"));
    Outcome outcome;
    try {
      outcome = twoAtATime(CommitOption.PROFILE).run(Orders.json(SIX));
    } finally {
      if (crash.hasActed()) {
        Server.control("start");
      }
    }

    orders.assertTrue(outcome, SIX);
    assertThat(outcome.statuses())
        .containsExactly(COMMITTED, COMMITTED, FAILED, FAILED, FAILED, FAILED);
  }

  @OnEachDatabase
  void aCrashAtAnyMomentLeavesTrueResults() {
    List<List<Integer>> documents =
        IntStream.range(1, 1000)
            .mapToObj(i -> List.of(3 * i, 3 * i + 1, i % 50 == 0 ? -i : 3 * i + 2))
            .toList();
    for (CommitOption option : CommitOption.values()) {
      orders.clear();
      CompletableFuture<Void> underWay = new CompletableFuture<>();
      CompletableFuture<Void> recovered = underWay.thenRunAsync(RealServerTest::crashAndRecover);
      tap.after(Orders::insertsLines).number(3).run(() -> underWay.complete(null));
      Outcome outcome;
      try {
        outcome = twoAtATime(option).run(Orders.json(documents));
      } finally {
        underWay.cancel(false);
        recovered.join();
      }

      orders.assertTrue(outcome, documents);
    }
  }

  @OnEachDatabase
  void aReadTimeoutBehindALockFailsTheCall(TestDatabase database) throws SQLException {
    Outcome outcome;
    try (Connection other = database.connect();
        Statement lock = other.createStatement()) {
      other.setAutoCommit(false);
      tap.after("commit").run(() -> lock.execute("LOCK TABLE \"L\""));
      outcome = twoAtATime(CommitOption.PROFILE).set("readTimeout", 2000).run(Orders.json(SIX));
    }

    orders.assertTrue(outcome, SIX);
    assertThat(outcome.statuses())
        .containsExactly(COMMITTED, COMMITTED, FAILED, FAILED, FAILED, FAILED);
    assertThat(tap.count("connect")).isOne();
  }
}
