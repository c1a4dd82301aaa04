package io.sheaf.commit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Call;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Document;
import io.sheaf.operation.Output;
import io.sheaf.operation.Progress;
import io.sheaf.operation.Results;
import io.sheaf.operation.Settings;
import io.sheaf.operation.Status;
import io.sheaf.testing.Input;
import io.sheaf.testing.Step;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;

class GuardedWriteTest {
  private final List<Document> inputs =
      List.of(Input.of("{}"), Input.of("{}"), Input.of("{}"), Input.of("{}"));
  private final List<Status> statuses = new ArrayList<>();
  private final List<String> payloads = new ArrayList<>();
  private final List<String> log = new ArrayList<>();
  private int refusedResults;

  private void run(Consumer<Call> write) {
    Results results =
        (Results)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Results.class},
                (proxy, method, args) -> {
                  if (refusedResults-- > 0) {
                    throw new IllegalStateException("no room");
                  }
                  ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                  ((Output) args[3]).writeTo(bytes);
                  assertThat(args[0]).isSameAs(inputs.get(statuses.size()));
                  statuses.add((Status) args[1]);
                  payloads.add(bytes.toString(StandardCharsets.UTF_8));
                  return null;
                });
    Logger logger = Logger.getAnonymousLogger();
    logger.setFilter(entry -> !log.add(entry.getMessage()));
    GuardedWrite guard = new GuardedWrite(inputs.iterator(), results);
    Settings settings = new Step(OperationKind.INSERT, "T").settings();
    guard.run(
        write,
        new Call(settings, guard, guard, new Progress(Duration.ofDays(1), unused -> {}), logger));
  }

  private static void commitOneAndReadAnother(Call call) {
    Document first = call.documents().next();
    call.documents().next();
    call.results().add(first, Status.COMMITTED, "", new Output(out -> {}, Map.of()));
  }

  @Test
  void anErrorAfterACommitKeepsItsResultsAndFinishesTheRest() {
    run(
        call -> {
          commitOneAndReadAnother(call);
          throw new OutOfMemoryError("while reading SECRET");
        });

    assertThat(statuses)
        .containsExactly(Status.COMMITTED, Status.UNKNOWN, Status.FAILED, Status.FAILED);
    assertThat(payloads.get(3)).startsWith("{\"status\":\"FAILED\",\"errorCode\":\"STOPPED\"");
    assertThat(log)
        .singleElement()
        .asString()
        .contains("OutOfMemoryError")
        .doesNotContain("SECRET");
  }

  @Test
  void aDeliberateStopAfterACommitFailsTheRest() {
    run(
        call -> {
          commitOneAndReadAnother(call);
          throw new CallException("The disk is full.");
        });

    assertThat(statuses)
        .containsExactly(Status.COMMITTED, Status.FAILED, Status.FAILED, Status.FAILED);
    assertThat(payloads.get(1)).contains("The disk is full.");
  }

  @Test
  void aCommittedDocumentWhoseResultIsRefusedIsNeverCalledFailed() {
    refusedResults = 1;

    run(GuardedWriteTest::commitOneAndReadAnother);

    assertThat(statuses)
        .containsExactly(Status.UNKNOWN, Status.UNKNOWN, Status.FAILED, Status.FAILED);
  }

  @Test
  void aStopBeforeAnyResultStopsTheCall() {
    CallException stop = new CallException("Wrong settings.");

    assertThatThrownBy(
            () ->
                run(
                    call -> {
                      call.documents().next();
                      throw stop;
                    }))
        .isSameAs(stop);
    assertThat(statuses).isEmpty();
  }
}
