package io.sheaf.benchmark;

import com.boomi.connector.api.ObjectData;
import com.boomi.connector.api.OperationContext;
import com.boomi.connector.api.OperationResponse;
import com.boomi.connector.api.OperationStatus;
import com.boomi.connector.api.PayloadMetadata;
import com.boomi.connector.api.PropertyMap;
import com.boomi.connector.api.UpdateRequest;
import com.boomi.connector.api.listen.ListenManager;
import com.boomi.connector.api.listen.ListenOperation;
import com.boomi.connector.api.listen.Listener;
import com.boomi.connector.api.listen.ListenerExecutionResult;
import com.boomi.connector.api.listen.PayloadBatch;
import io.sheaf.boomi.SheafConnector;
import io.sheaf.engine.OperationKind;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;

/** Runs an operation through the connector as Boomi does, writing every output and keeping none. */
final class SheafRun {
  private static final SheafConnector CONNECTOR = new SheafConnector();

  private final OperationContext context;
  private final OperationResponse response;
  private final OutputStream outputs;

  /** Its executions share an account's cache, and so a pool. */
  SheafRun(OperationKind kind, String objectType, Map<String, ?> fields, OutputStream outputs) {
    this.outputs = outputs;
    PropertyMap properties =
        proxy(PropertyMap.class, (self, method, arguments) -> fields.get(arguments[0]));
    Map<String, Object> answers =
        Map.of(
            "getConnectorCache",
            new ConcurrentHashMap<>(),
            "getConnectionProperties",
            properties,
            "getOperationProperties",
            properties,
            "getCustomOperationType",
            kind.name(),
            "getObjectTypeId",
            objectType);
    context =
        proxy(OperationContext.class, (self, method, arguments) -> answers.get(method.getName()));
    Logger logger = Logger.getAnonymousLogger();
    logger.setLevel(Level.WARNING);
    PayloadMetadata metadata = proxy(PayloadMetadata.class, (self, method, arguments) -> null);
    response =
        proxy(
            OperationResponse.class,
            (self, method, arguments) -> {
              if (arguments == null) {
                return method.getName().equals("getLogger") ? logger : metadata;
              }
              if (arguments.length > 3 && arguments[1] == OperationStatus.FAILURE) {
                throw new AssertionError(arguments[3]);
              }
              if (arguments[arguments.length - 1]
                  instanceof com.boomi.connector.api.Payload payload) {
                payload.writeTo(outputs);
              }
              return null;
            });
  }

  static void run(
      OperationKind kind,
      String objectType,
      Map<String, ?> fields,
      int count,
      IntFunction<InputStream> content,
      OutputStream outputs) {
    new SheafRun(kind, objectType, fields, outputs).execute(count, content);
  }

  void execute(int count, IntFunction<InputStream> content) {
    Iterator<ObjectData> documents =
        IntStream.range(0, count).mapToObj(number -> document(number, content)).iterator();
    CONNECTOR
        .createOperation(context)
        .execute(proxy(UpdateRequest.class, (self, method, arguments) -> documents), response);
  }

  /**
   * Listens, with a process that succeeds at once, until the latch opens. Documents count on it.
   */
  void listenUntil(CountDownLatch done) throws InterruptedException {
    ListenerExecutionResult success =
        proxy(ListenerExecutionResult.class, (self, method, none) -> true);
    PayloadBatch batch =
        proxy(
            PayloadBatch.class,
            (self, method, arguments) -> {
              if (arguments[0] instanceof com.boomi.connector.api.Payload payload) {
                payload.writeTo(outputs);
                done.countDown();
                return null;
              }
              return CompletableFuture.completedFuture(success);
            });
    PayloadMetadata metadata = response.createMetadata();
    ListenOperation<ListenManager> operation = CONNECTOR.createListenOperation(context);
    operation.start(
        proxy(
            Listener.class,
            (self, method, none) -> method.getName().equals("getBatch") ? batch : metadata),
        CONNECTOR.createListenManager(context));
    boolean ended = done.await(10, TimeUnit.MINUTES);
    operation.stop();
    if (!ended) {
      throw new AssertionError("The listener did not get to its end.");
    }
  }

  private static ObjectData document(int number, IntFunction<InputStream> content) {
    return proxy(
        ObjectData.class,
        (self, method, arguments) ->
            method.getName().equals("getData") ? content.apply(number) : Map.of());
  }

  /** Proxies compile against any version of Boomi's API. */
  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
