package io.sheaf.commit.result;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.sheaf.commit.settings.ReceiptSettings;
import io.sheaf.format.NamePath;
import io.sheaf.operation.Settings;
import io.sheaf.profile.Schemas;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** What the profiles of writes and Call Procedure share. */
public final class CommitProfiles {
  private CommitProfiles() {}

  /** Adds the fields that Receipt Key reads to a record's schema, so that a map can fill them. */
  public static ObjectNode request(ObjectNode record, Settings settings) {
    for (String path : new ReceiptSettings(settings).paths) {
      addPath(record, NamePath.parse(path));
    }
    return record;
  }

  private static void addPath(JsonNode schema, List<String> steps) {
    JsonNode object = schema.has("items") ? schema.get("items") : schema;
    if (steps.isEmpty() || !object.has("properties")) {
      return;
    }
    ObjectNode fields = Schemas.fieldsOf((ObjectNode) object);
    String name = steps.get(0);
    for (Map.Entry<String, JsonNode> field : fields.properties()) {
      name = field.getKey().equalsIgnoreCase(name) ? field.getKey() : name;
    }
    fields.putIfAbsent(name, steps.size() == 1 ? Schemas.type("string") : Schemas.object());
    addPath(fields.get(name), steps.subList(1, steps.size()));
  }

  /**
   * A result with the operation's own fields. It leaves out the ranges of records, since a Boomi
   * profile cannot hold arrays of arrays, and what only a failure has, since that never leaves the
   * step.
   */
  public static String result(ObjectNode own, ObjectNode record) {
    ObjectNode result = Schemas.object();
    ObjectNode fields = Schemas.fieldsOf(result);
    fields.set("status", Schemas.type("string"));
    fields.setAll(Schemas.fieldsOf(own));
    fields.set("unchanged", Schemas.type("integer"));
    addProblem(result);
    ObjectNode error = Schemas.object();
    Schemas.fieldsOf(error).set("record", Schemas.type("integer"));
    addProblem(error);
    fields.set("errorCount", Schemas.type("integer"));
    fields.set("errors", Schemas.array(error));
    fields.set("input", Schemas.array(record));
    fields.set("inputText", Schemas.type("string"));
    return Schemas.document(result, false);
  }

  private static void addProblem(ObjectNode object) {
    for (String field : Arrays.asList("errorCode", "errorMessage", "table", "path")) {
      Schemas.fieldsOf(object).set(field, Schemas.type("string"));
    }
  }
}
