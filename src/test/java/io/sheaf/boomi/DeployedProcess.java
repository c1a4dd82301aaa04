package io.sheaf.boomi;

import static org.assertj.core.api.Assertions.assertThat;

import com.boomi.connector.api.ExtendedPayload;
import com.boomi.connector.api.OperationContext;
import com.boomi.connector.api.PayloadMetadata;
import com.boomi.connector.api.listen.ListenConnector;
import com.boomi.connector.api.listen.ListenManager;
import com.boomi.connector.api.listen.ListenOperation;
import com.boomi.connector.api.listen.Listener;
import com.boomi.connector.api.listen.ListenerExecutionResult;
import com.boomi.connector.api.listen.PayloadBatch;
import com.boomi.connector.api.listen.SubmitOptions;
import com.boomi.connector.api.listen.options.WaitMode;
import io.sheaf.testing.Payload;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;

/** A process that starts with Listen, under the rules of the SDK's Javadoc for listeners. */
final class DeployedProcess implements AutoCloseable {
  /** It runs until the test ends it. */
  record Execution(List<Payload> documents, CompletableFuture<ListenerExecutionResult> result) {
    List<String> texts() {
      return documents.stream().map(Payload::text).toList();
    }

    void end(boolean success) {
      result.complete(proxy(ListenerExecutionResult.class, (self, method, arguments) -> success));
    }
  }

  final BlockingQueue<Execution> executions = new LinkedBlockingQueue<>();
  final BlockingQueue<Throwable> errors = new LinkedBlockingQueue<>();

  /** The document, counted from 1, that the runtime has no room for. */
  volatile int refusedDocument;

  private final ListenManager manager;
  private final ListenOperation<ListenManager> operation;
  private List<Payload> batch = new ArrayList<>();
  private Map<String, String> tracked;
  private int added;

  @SuppressWarnings("unchecked")
  DeployedProcess(BoomiStep step) {
    ListenConnector<ListenManager> connector = (ListenConnector<ListenManager>) step.connector();
    OperationContext context = step.runtime().context(step);
    manager = connector.createListenManager(context);
    operation = connector.createListenOperation(context);
    manager.start();
  }

  void start() {
    operation.start(
        proxy(
            Listener.class,
            (self, method, arguments) ->
                switch (method.getName()) {
                  case "createMetadata" -> metadata();
                  case "getBatch" ->
                      proxy(PayloadBatch.class, (b, call, given) -> onBatch(given[0]));
                  default -> errors.add((Throwable) arguments[0]);
                }),
        manager);
  }

  void pause() {
    operation.stop();
  }

  private PayloadMetadata metadata() {
    Map<String, String> values = new HashMap<>();
    tracked = values;
    return proxy(
        PayloadMetadata.class,
        (self, method, arguments) -> {
          assertThat(method.getName()).isEqualTo("setTrackedProperty");
          return values.put((String) arguments[0], (String) arguments[1]);
        });
  }

  private Object onBatch(Object argument) throws IOException {
    if (argument instanceof ExtendedPayload payload) {
      if (++added == refusedDocument) {
        throw new IllegalStateException("No space left on device");
      }
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      payload.writeTo(bytes);
      return batch.add(new Payload(bytes.toString(StandardCharsets.UTF_8), Map.of(), tracked));
    }
    Execution execution = new Execution(batch, new CompletableFuture<>());
    batch = new ArrayList<>();
    if (argument instanceof Throwable error) {
      return errors.add(error);
    }
    if (((SubmitOptions) argument).getWaitMode() != WaitMode.PROCESS_COMPLETION) {
      execution.end(true);
    }
    executions.add(execution);
    return execution.result();
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  @Override
  public void close() {
    operation.stop();
    manager.stop();
  }
}
