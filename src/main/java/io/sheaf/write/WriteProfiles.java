package io.sheaf.write;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.sheaf.commit.settings.ReceiptSettings;
import io.sheaf.format.NamePath;
import io.sheaf.operation.Settings;
import io.sheaf.profile.ImportFields;
import io.sheaf.profile.Schemas;
import io.sheaf.write.mapping.RecordShape;
import io.sheaf.write.settings.WriteKind;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The profiles that importing a write gives. */
public final class WriteProfiles {
  private WriteProfiles() {}

  public static String request(WriteKind kind, Settings settings) {
    boolean many = ImportFields.isArray(settings);
    return Schemas.document(withReceiptKey(record(RecordShape.of(kind, settings)), settings), many);
  }

  /** Adds the fields that Receipt Key reads to a record's schema, so that a map can fill them. */
  public static ObjectNode withReceiptKey(ObjectNode record, Settings settings) {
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

  public static String result(WriteKind kind, Settings settings) {
    RecordShape shape = RecordShape.of(kind, settings);
    ObjectNode own = Schemas.object();
    Schemas.fieldsOf(own).set("rowsAffected", Schemas.type("integer"));
    if (!shape.generatedKeys().isEmpty()) {
      ObjectNode key = Schemas.row(shape.generatedKeys());
      if (settings.objectType().equals("*")) {
        Schemas.fieldsOf(key).set("_table", Schemas.type("string"));
      }
      Schemas.fieldsOf(own).set("keys", Schemas.array(key));
    }
    return result(own, withReceiptKey(record(shape), settings));
  }

  /** The result of an operation whose records each give an entry of an array. */
  public static String result(String arrayName, ObjectNode entry, ObjectNode record) {
    ObjectNode own = Schemas.object();
    Schemas.fieldsOf(own).set(arrayName, Schemas.array(entry));
    return result(own, record);
  }

  /**
   * It leaves out the ranges of records, since a Boomi profile cannot hold arrays of arrays, and
   * what only a failure has, since that never leaves the step.
   */
  private static String result(ObjectNode own, ObjectNode record) {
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

  /**
   * Only requests have date-times: Boomi's one pattern for them does not fit all that Sheaf writes.
   */
  private static ObjectNode record(RecordShape shape) {
    ObjectNode record = Schemas.requestRow(shape.columns());
    shape
        .children()
        .forEach(
            (field, child) -> Schemas.fieldsOf(record).set(field, Schemas.array(record(child))));
    return record;
  }
}
