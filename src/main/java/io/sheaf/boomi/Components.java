package io.sheaf.boomi;

import com.boomi.connector.api.BrowseContext;
import com.boomi.connector.api.OperationType;
import com.boomi.connector.api.PropertyMap;
import io.sheaf.database.ConnectionFields;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Field;
import io.sheaf.operation.Settings;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The user's connection and operation components, as Boomi hands them over. */
final class Components {
  private final BrowseContext context;

  Components(BrowseContext context) {
    this.context = context;
  }

  OperationKind kind() {
    String id = context.getCustomOperationType();
    OperationKind kind = OperationKind.named(id);
    if (kind == null && context.getOperationType() == OperationType.LISTEN) {
      // Listen is a type of Boomi's own, and has no custom id.
      return OperationKind.LISTEN;
    }
    if (kind == null) {
      throw new CallException(
          (id == null ? "The operation names no action" : "Sheaf has no action '" + id + "'")
              + ". Set its Connector Action (customOperationType) to one of "
              + Arrays.toString(OperationKind.values())
              + ".");
    }
    return kind;
  }

  /** The connection alone, as Test Connection gets it. */
  Settings connectionSettings() {
    return settings("", Collections.emptyList());
  }

  Settings settings(@Nullable String objectType) {
    return settings(objectType == null ? "" : objectType, kind().definition().fields());
  }

  private Settings settings(String objectType, List<Field<?>> operationFields) {
    Map<String, Object> values = new HashMap<>();
    copy(ConnectionFields.all(), context.getConnectionProperties(), values);
    copy(operationFields, context.getOperationProperties(), values);
    return new Settings(objectType, values, context.getConnectorCache());
  }

  int maxObjectTypes() {
    return context.getConfig().getMaxNumberObjectTypes();
  }

  private static void copy(
      List<Field<?>> fields, @Nullable PropertyMap from, Map<String, Object> to) {
    if (from != null) {
      fields.forEach(field -> to.put(field.id(), from.get(field.id())));
    }
  }
}
