package io.sheaf.listen;

import io.sheaf.operation.Call;
import io.sheaf.operation.Progress;
import io.sheaf.operation.Results;
import io.sheaf.testing.Step;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collections;

/** A listener that a test moves turn by turn, on a clock of its own. */
final class Turns implements AutoCloseable {
  private final Poller poller;
  private final DueRows table;
  private long now;

  Turns(Step step, FakeProcess process) {
    poller =
        new Poller(
            new ListenSettings(step.settings()), process, process.logger(), () -> false, () -> now);
    Progress progress = new Progress(Duration.ofDays(1), unused -> {});
    table =
        DueRows.open(
            new Call(
                step.settings(),
                Collections.emptyIterator(),
                Results.NONE,
                progress,
                process.logger()));
  }

  /** Takes turns until the listener would pause, and lets that time pass. Gives the pause. */
  long untilPause() throws SQLException, InterruptedException {
    long pause;
    do {
      pause = poller.pauseAfter(poller.turn(table));
    } while (pause == 0);
    now += pause;
    return pause;
  }

  @Override
  public void close() {
    table.close();
  }
}
