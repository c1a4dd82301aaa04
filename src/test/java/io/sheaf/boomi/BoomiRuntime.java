package io.sheaf.boomi;

import com.boomi.connector.api.Browser;
import com.boomi.connector.api.OperationContext;
import com.boomi.connector.api.OperationStatus;
import io.sheaf.testing.Payload;
import java.util.List;
import java.util.Map;

/** What runs the connector in a test: a strict runtime of ours, or Boomi's own ConnectorTester. */
interface BoomiRuntime {
  /** An input document. */
  record Sent(String text, Map<String, String> properties) {}

  record Result(OperationStatus status, String code, String message) {}

  /** The results and the output documents, each in the order that they were given. */
  record Reply(List<Result> results, List<Payload> outputs) {
    List<String> codes() {
      return results.stream().map(Result::code).toList();
    }

    List<String> texts() {
      return outputs.stream().map(Payload::text).toList();
    }
  }

  Reply execute(BoomiStep step, List<Sent> documents);

  Browser browser(BoomiStep step);

  OperationContext context(BoomiStep step);

  /** ConnectorTester in a build with the real SDK. */
  static BoomiRuntime ofThisBuild() {
    try {
      Class.forName("com.boomi.connector.testutil.ConnectorTester");
    } catch (ClassNotFoundException e) {
      return new StrictRuntime();
    }
    try {
      return (BoomiRuntime)
          Class.forName("io.sheaf.boomi.TesterRuntime").getDeclaredConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
