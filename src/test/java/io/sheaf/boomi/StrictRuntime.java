package io.sheaf.boomi;

import static org.assertj.core.api.Assertions.assertThat;

import com.boomi.connector.api.AtomConfig;
import com.boomi.connector.api.Browser;
import com.boomi.connector.api.ExtendedPayload;
import com.boomi.connector.api.ObjectData;
import com.boomi.connector.api.OperationContext;
import com.boomi.connector.api.OperationResponse;
import com.boomi.connector.api.OperationStatus;
import com.boomi.connector.api.PayloadMetadata;
import com.boomi.connector.api.PropertyMap;
import com.boomi.connector.api.UpdateRequest;
import io.sheaf.testing.Payload;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.logging.Logger;

/**
 * Holds a connector to the rules of Boomi's runtime. Its SDK objects are proxies, so that it
 * compiles against any version of the API.
 */
final class StrictRuntime implements BoomiRuntime {
  private final List<String> log = Collections.synchronizedList(new ArrayList<>());

  private final List<List<Integer>> owners = Collections.synchronizedList(new ArrayList<>());

  /** For each partial result, the inputs that it belongs to, from 0. */
  List<List<Integer>> owners() {
    return owners;
  }

  /** The process log of all executions. */
  List<String> log() {
    return log;
  }

  @Override
  public Browser browser(BoomiStep step) {
    return step.connector().createBrowser(context(step));
  }

  @Override
  public Reply execute(BoomiStep step, List<Sent> documents) {
    Exchange exchange = new Exchange(documents);
    step.connector()
        .createOperation(context(step))
        .execute(exchange.request(), exchange.response());
    assertThat(exchange.unfinished).as("documents without a result").isEmpty();
    assertThat(exchange.openStreams).as("streams left open").isEmpty();
    return new Reply(exchange.results, exchange.outputs);
  }

  @Override
  public OperationContext context(BoomiStep step) {
    AtomConfig config =
        fake(AtomConfig.class, Map.of("getMaxNumberObjectTypes", a -> BoomiStep.MAX_OBJECT_TYPES));
    return fake(
        OperationContext.class,
        Map.of(
            "getConfig", a -> config,
            "getConnectorCache", a -> step.accountCache(),
            "getConnectionProperties", a -> properties(step.connection()),
            "getOperationProperties", a -> properties(step.fields()),
            "getOperationType", a -> step.type(),
            "getCustomOperationType", a -> step.customType(),
            "getObjectTypeId", a -> step.objectType()));
  }

  /** Offers no typed getter: those throw on a field of another type. */
  private static PropertyMap properties(Map<String, Object> values) {
    return fake(PropertyMap.class, Map.of("get", a -> values.get(a[0])));
  }

  interface Answer {
    Object to(Object[] arguments) throws IOException;
  }

  /** An SDK object with only these methods, which only the calling thread may touch. */
  private static <T> T fake(Class<T> type, Map<String, Answer> methods) {
    Thread caller = Thread.currentThread();
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> {
              assertThat(Thread.currentThread()).isSameAs(caller);
              return switch (method.getName()) {
                case "hashCode" -> System.identityHashCode(proxy);
                case "equals" -> proxy == arguments[0];
                case "toString" -> type.getSimpleName();
                default -> {
                  assertThat(methods).containsKey(method.getName());
                  yield methods.get(method.getName()).to(arguments);
                }
              };
            }));
  }

  /** One request and its response. */
  private final class Exchange {
    private final List<ObjectData> inputs = new ArrayList<>();
    private final Set<Object> unfinished = new HashSet<>();
    private final Set<InputStream> openStreams = new HashSet<>();
    private final Map<PayloadMetadata, Payload> metadata = new HashMap<>();
    private final List<Result> results = new ArrayList<>();
    private final List<Payload> outputs = new ArrayList<>();
    private boolean iterated;

    /** The input, or the list of them, that has partial results and is not finished. */
    private Object openList;

    private Result partialResult;

    Exchange(List<Sent> documents) {
      for (Sent sent : documents) {
        inputs.add(
            fake(
                ObjectData.class,
                Map.of(
                    "getData",
                    a -> open(sent),
                    "getUserDefinedProperties",
                    a -> sent.properties())));
      }
      unfinished.addAll(inputs);
    }

    private InputStream open(Sent sent) {
      InputStream stream =
          new ByteArrayInputStream(sent.text().getBytes(StandardCharsets.UTF_8)) {
            @Override
            public void close() {
              openStreams.remove(this);
            }
          };
      openStreams.add(stream);
      return stream;
    }

    UpdateRequest request() {
      Answer once =
          a -> {
            assertThat(iterated).as("iterated before").isFalse();
            iterated = true;
            return inputs.iterator();
          };
      return fake(UpdateRequest.class, Map.of("iterator", once));
    }

    OperationResponse response() {
      Logger logger = Logger.getAnonymousLogger();
      // Like the process log, it takes the bare message and ignores parameters.
      logger.setFilter(entry -> !log.add(entry.getMessage()));
      return fake(
          OperationResponse.class,
          Map.of(
              "getLogger", a -> logger,
              "createMetadata", a -> createMetadata(),
              "addResult", a -> finish(List.of(a[0]), take(a)),
              "addCombinedResult", a -> finish((Iterable<?>) a[0], take(a)),
              "addEmptyResult", a -> finish(List.of(a[0]), result(a)),
              "addPartialResult", this::addPartial,
              "finishPartialResult", this::finishPartial));
    }

    private PayloadMetadata createMetadata() {
      Payload values = new Payload("", new HashMap<>(), new HashMap<>());
      PayloadMetadata created =
          fake(
              PayloadMetadata.class,
              Map.of(
                  "setUserDefinedProperty",
                      a -> values.properties().put((String) a[0], (String) a[1]),
                  "setTrackedProperty", a -> values.tracked().put((String) a[0], (String) a[1])));
      metadata.put(created, values);
      return created;
    }

    private Object addPartial(Object[] arguments) throws IOException {
      if (openList == null) {
        openList = arguments[0];
        assertThat(unfinished).as("unfinished at a partial result").containsAll(members(openList));
      }
      assertThat(arguments[0]).as("the one list of partial results").isEqualTo(openList);
      partialResult = take(arguments);
      owners.add(members(openList).stream().map(inputs::indexOf).toList());
      return null;
    }

    private Object finishPartial(Object[] arguments) {
      assertThat(arguments[0]).as("finished as it was listed").isEqualTo(openList);
      openList = null;
      return finish(members(arguments[0]), partialResult);
    }

    private List<?> members(Object oneOrSeveral) {
      return oneOrSeveral instanceof List<?> several ? several : List.of(oneOrSeveral);
    }

    private Object finish(Iterable<?> members, Result result) {
      assertThat(openList).as("inputs whose outputs this result would overtake").isNull();
      for (Object member : members) {
        assertThat(unfinished.remove(member)).as("finished for the first time").isTrue();
        results.add(result);
      }
      return null;
    }

    private Result result(Object[] arguments) {
      return new Result(
          (OperationStatus) arguments[1], (String) arguments[2], (String) arguments[3]);
    }

    /** Takes the payload of an add method, and returns its result. */
    private Result take(Object[] arguments) throws IOException {
      try (ExtendedPayload payload = (ExtendedPayload) arguments[4]) {
        assertThat(payload.readFrom()).as("a stream, which costs more than writeTo").isNull();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        payload.writeTo(bytes);
        Payload values =
            payload.getMetadata() == null
                ? new Payload("", Map.of(), Map.of())
                : metadata.get(payload.getMetadata());
        outputs.add(
            new Payload(
                bytes.toString(StandardCharsets.UTF_8), values.properties(), values.tracked()));
      }
      return result(arguments);
    }
  }
}
