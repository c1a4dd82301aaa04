package io.sheaf.engine;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Field;
import io.sheaf.operation.Settings;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** An operation's JSON Schemas as an adapter hands them out: named, and small enough for Boomi. */
public final class Profiles {
  private static final int MOST_NODES = 5000;

  /** The fields that choose what a profile holds, where an operation has them. */
  private static final List<String> NARROWING = Arrays.asList("childTables", "columns", "outputs");

  private final OperationKind kind;
  private final Settings settings;

  public Profiles(OperationKind kind, Settings settings) {
    this.kind = kind;
    this.settings = settings;
  }

  /** Empty where the user chooses the profile. */
  public Optional<String> request() {
    return kind.definition().requestProfile(settings).map(schema -> finish(schema, "request"));
  }

  /** Empty where the user chooses the profile. */
  public Optional<String> response() {
    return kind.definition().responseProfile(settings).map(schema -> finish(schema, "response"));
  }

  private String finish(String text, String role) {
    ObjectNode schema;
    try {
      schema = (ObjectNode) new ObjectMapper().readTree(text);
    } catch (JsonProcessingException e) {
      throw new IllegalStateException(e);
    }
    if (nodes(schema) > MOST_NODES) {
      throw tooLarge(schema, role);
    }
    ObjectNode titled = schema.objectNode().set("$schema", schema.get("$schema"));
    return titled.put("title", subject() + "_" + role).setAll(schema).toPrettyString();
  }

  /** The object type as one word, without an overload's arguments. */
  private String subject() {
    String name = settings.objectType().replaceFirst("(?s)\\(.*", "").replaceAll("[\"*]", "");
    return name.isEmpty() ? kind.name() : name.replaceAll("(?U)\\W", "_");
  }

  /** A profile has a node for each value, and one more inside each object and array. */
  private static int nodes(JsonNode schema) {
    if (schema.has("items")) {
      return 2 + nodes(schema.get("items"));
    }
    int count = schema.has("properties") ? 2 : 1;
    for (JsonNode field : schema.path("properties")) {
      count += nodes(field);
    }
    return count;
  }

  private CallException tooLarge(JsonNode schema, String role) {
    String largest =
        parts(schema)
            .propertyStream()
            .filter(part -> nodes(part.getValue()) > 1)
            .sorted(Comparator.comparingInt(part -> -nodes(part.getValue())))
            .limit(5)
            .map(part -> part.getKey() + " (" + grouped(nodes(part.getValue())) + ")")
            .collect(Collectors.joining(", "));
    String fields =
        kind.definition().fields().stream()
            .filter(field -> NARROWING.contains(field.id()))
            .map(Field::toString)
            .collect(Collectors.joining(" or "));
    return new CallException(
        "The "
            + role
            + " profile would have "
            + grouped(nodes(schema))
            + " nodes, and Boomi stops at "
            + grouped(MOST_NODES)
            + "."
            + (largest.isEmpty() ? "" : " Its largest parts are " + largest + ".")
            + (fields.isEmpty() ? " Import" : " Name less in " + fields + ", or import")
            + " a view or a procedure of your own that has only what you need.");
  }

  /** The fields among which the size is spread: below any that is too large by itself. */
  private static JsonNode parts(JsonNode schema) {
    JsonNode fields = (schema.has("items") ? schema.get("items") : schema).path("properties");
    for (JsonNode field : fields) {
      if (nodes(field) > MOST_NODES && parts(field).valueStream().anyMatch(f -> nodes(f) > 1)) {
        return parts(field);
      }
    }
    return fields;
  }

  private static String grouped(int count) {
    return String.format(Locale.ROOT, "%,d", count);
  }
}
