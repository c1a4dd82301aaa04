package io.sheaf.commit.faults;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.commit.settings.CommitFields.CommitOption;
import io.sheaf.engine.Execution;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Document;
import io.sheaf.operation.Results;
import io.sheaf.operation.Status;
import io.sheaf.testing.Input;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The runtime throws when it is given a result, or asked for a document. */
class RefusedResultTest {
  private final Map<Document, Status> taken = new HashMap<>();

  @OnEachDatabase
  void aStoredDocumentWhoseResultIsRefusedIsNeverCalledSafeToResend(TestDatabase database) {
    Orders orders = new Orders(database);
    for (Throwable refusal :
        List.of(
            new IllegalStateException("no room"),
            new CallException("The temporary file could not be read."),
            new OutOfMemoryError())) {
      orders.clear();
      List<Document> inputs = threeOrders();

      run(orders.insert(CommitOption.PROFILE), inputs.iterator(), Map.of(inputs.get(1), refusal));

      assertThat(inputs)
          .map(taken::get)
          .as("%s", refusal)
          .containsExactly(COMMITTED, UNKNOWN, COMMITTED);
      assertThat(orders.stored()).containsOnlyKeys(1, 2, 3);
    }
  }

  @OnEachDatabase
  void inputThatBreaksOffCommitsNoPartOfAWholeTransaction(TestDatabase database) {
    Orders orders = new Orders(database);
    List<Document> inputs = threeOrders();
    Stream<Document> breakingOff =
        Stream.concat(inputs.stream(), Stream.of(0))
            .map(Document.class::cast); // The fourth is no document.

    run(
        orders.insert(CommitOption.TRANSACTION).set("batchCount", 1),
        breakingOff.iterator(),
        Map.of());

    assertThat(inputs).map(taken::get).containsOnly(Status.FAILED);
    assertThat(database.tap().work()).contains("INSERT H");
    assertThat(orders.stored()).isEmpty();
  }

  private static List<Document> threeOrders() {
    return IntStream.of(1, 2, 3).<Document>mapToObj(i -> Input.of(Orders.order(i))).toList();
  }

  /** Each refusal is thrown once. */
  private void run(Step step, Iterator<Document> documents, Map<Document, Throwable> refusals) {
    Map<Document, Throwable> left = new HashMap<>(refusals);
    Object results =
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {Results.class},
            (proxy, method, arguments) -> {
              Document document = (Document) arguments[0];
              if (left.containsKey(document)) {
                throw left.remove(document);
              }
              assertThat(taken.put(document, (Status) arguments[1])).isNull();
              return null;
            });
    Logger logger = Logger.getAnonymousLogger();
    logger.setUseParentHandlers(false);
    Execution execution = new Execution(OperationKind.INSERT, step.settings(), logger);
    execution.run(documents, (Results) results, execution.loggedProgress());
  }
}
