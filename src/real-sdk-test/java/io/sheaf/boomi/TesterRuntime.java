package io.sheaf.boomi;

import com.boomi.connector.api.Browser;
import com.boomi.connector.api.OperationContext;
import com.boomi.connector.testutil.ConnectorTester;
import com.boomi.connector.testutil.SimpleAtomConfig;
import com.boomi.connector.testutil.SimpleOperationContext;
import com.boomi.connector.testutil.SimpleOperationResult;
import com.boomi.connector.testutil.SimplePayloadMetadata;
import com.boomi.connector.testutil.SimpleTrackedData;
import io.sheaf.testing.Payload;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.ConcurrentMap;

/** Runs the connector through Boomi's own test harness. */
final class TesterRuntime implements BoomiRuntime {
  @Override
  public Reply execute(BoomiStep step, List<Sent> documents) {
    List<SimpleTrackedData> inputs = new ArrayList<>();
    for (Sent sent : documents) {
      InputStream data = new ByteArrayInputStream(sent.text().getBytes(StandardCharsets.UTF_8));
      inputs.add(new SimpleTrackedData(inputs.size() + 1, data, new HashMap<>(sent.properties())));
    }
    Reply reply = new Reply(new ArrayList<>(), new ArrayList<>());
    for (SimpleOperationResult result :
        tester(step).executeExecuteOperationWithTrackedData(inputs)) {
      reply
          .results()
          .add(new Result(result.getStatus(), result.getStatusCode(), result.getMessage()));
      for (int i = 0; i < result.getPayloads().size(); i++) {
        List<SimplePayloadMetadata> all = result.getPayloadMetadatas();
        // A result can hold the metadata of the whole response, not only its own.
        int index = all.size() > result.getPayloads().size() ? reply.outputs().size() : i;
        SimplePayloadMetadata metadata =
            index < all.size() && all.get(index) != null
                ? all.get(index)
                : new SimplePayloadMetadata();
        String text = new String(result.getPayloads().get(i), StandardCharsets.UTF_8);
        reply
            .outputs()
            .add(new Payload(text, metadata.getUserDefProps(), metadata.getTrackedProps()));
      }
    }
    return reply;
  }

  @Override
  public Browser browser(BoomiStep step) {
    return step.connector().createBrowser(new Context(step));
  }

  @Override
  public OperationContext context(BoomiStep step) {
    return new Context(step);
  }

  static ConnectorTester tester(BoomiStep step) {
    ConnectorTester tester = new ConnectorTester(step.connector());
    tester.setOperationContext(new Context(step));
    tester.setBrowseContext(new Context(step));
    return tester;
  }

  private static final class Context extends SimpleOperationContext {
    private final BoomiStep step;

    Context(BoomiStep step) {
      super(
          new SimpleAtomConfig(
              SimpleAtomConfig.DEFAULT_MAX_PAGE_SIZE,
              BoomiStep.MAX_OBJECT_TYPES,
              SimpleAtomConfig.DEFAULT_MAX_OBJECT_TYPE_COOKIE_LENGTH),
          step.connector(),
          step.type(),
          new HashMap<>(step.connection()),
          new HashMap<>(step.fields()),
          step.objectType(),
          new HashMap<>());
      this.step = step;
    }

    @Override
    public String getCustomOperationType() {
      return step.customType();
    }

    @Override
    public ConcurrentMap<Object, Object> getConnectorCache() {
      return step.accountCache();
    }
  }
}
