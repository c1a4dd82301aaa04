package io.sheaf.boomi;

import com.boomi.connector.api.Browser;
import com.boomi.connector.api.ConnectionTester;
import com.boomi.connector.api.Connector;
import com.boomi.connector.api.ObjectDefinition;
import com.boomi.connector.api.ObjectDefinitionRole;
import com.boomi.connector.api.ObjectType;
import com.boomi.connector.api.OperationType;
import io.sheaf.boomi.BoomiRuntime.Reply;
import io.sheaf.boomi.BoomiRuntime.Sent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.stream.Stream;

/** A connector step of a process. Values are a String, a Boolean or a Long, as Boomi's are. */
record BoomiStep(
    BoomiRuntime runtime,
    Connector connector,
    ConcurrentMap<Object, Object> accountCache,
    Map<String, Object> connection,
    String action,
    String objectType,
    Map<String, Object> fields) {
  static final int MAX_OBJECT_TYPES = 20;

  /** A connection that has no operation yet. */
  BoomiStep(BoomiRuntime runtime, Connector connector, Map<String, Object> connection) {
    this(runtime, connector, new ConcurrentHashMap<>(), connection, null, null, Map.of());
  }

  /** An operation in the same account, with its fields as ids and values by turns. */
  BoomiStep operation(String newAction, String newObjectType, Object... idsAndValues) {
    Map<String, Object> values = new HashMap<>();
    for (int i = 0; i < idsAndValues.length; i += 2) {
      values.put((String) idsAndValues[i], idsAndValues[i + 1]);
    }
    return new BoomiStep(
        runtime, connector, accountCache, connection, newAction, newObjectType, values);
  }

  OperationType type() {
    return "LISTEN".equals(action) ? OperationType.LISTEN : OperationType.EXECUTE;
  }

  String customType() {
    return type() == OperationType.LISTEN ? null : action;
  }

  /** Runs documents that are written with ' for ". */
  Reply run(String... documents) {
    return send(
        Stream.of(documents).map(text -> new Sent(text.replace('\'', '"'), Map.of())).toList());
  }

  Reply send(List<Sent> documents) {
    return runtime.execute(this, documents);
  }

  Browser browser() {
    return runtime.browser(this);
  }

  void testConnection() {
    ((ConnectionTester) browser()).testConnection();
  }

  List<String> objectTypes() {
    return browser().getObjectTypes().getTypes().stream().map(ObjectType::getId).toList();
  }

  /** The request's definition, then the response's. */
  List<ObjectDefinition> profiles() {
    return browser()
        .getObjectDefinitions(
            objectType, List.of(ObjectDefinitionRole.INPUT, ObjectDefinitionRole.OUTPUT))
        .getDefinitions();
  }
}
