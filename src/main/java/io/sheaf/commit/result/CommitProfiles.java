package io.sheaf.commit.result;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.sheaf.commit.settings.CommitFields;
import io.sheaf.commit.settings.ReceiptSettings;
import io.sheaf.format.NamePath;
import io.sheaf.format.json.JsonKeyPaths;
import io.sheaf.name.FieldNames;
import io.sheaf.operation.Settings;
import io.sheaf.profile.Schemas;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What the profiles of writes and Call Procedure share. */
public final class CommitProfiles {
  private CommitProfiles() {}

  /** Adds the fields that Receipt Key and Result Fields read, so that a map can fill them. */
  public static ObjectNode request(ObjectNode record, Settings settings) {
    List<String> paths = new ArrayList<>(new ReceiptSettings(settings).paths);
    paths.addAll(resultFields(settings));
    paths.forEach(path -> addPath(record, NamePath.parse(path)));
    return record;
  }

  private static List<String> resultFields(Settings settings) {
    List<String> paths = settings.get(CommitFields.RESULT_FIELDS);
    JsonKeyPaths.check(settings, CommitFields.RESULT_FIELDS, paths, "");
    settings.check();
    return paths;
  }

  /** Whether every stored record has an entry, be it without keys. */
  public static boolean repeatsInput(Settings settings) {
    return !resultFields(settings).isEmpty();
  }

  /** The array of keys or outputs, whose entries have these fields, and say whose they are. */
  public static ObjectNode entries(ObjectNode entry, ObjectNode record, Settings settings) {
    Schemas.fieldsOf(entry).set(Entries.RECORD, Schemas.type("integer"));
    addInput(entry, record, settings);
    return Schemas.array(entry);
  }

  /** Each value has the type that the request gives it. */
  private static void addInput(ObjectNode entry, ObjectNode record, Settings settings) {
    for (String path : resultFields(settings)) {
      List<String> steps = NamePath.parse(path);
      ObjectNode holder = entry;
      String name = Entries.INPUT;
      JsonNode requested = record;
      for (String step : steps) {
        if (!Schemas.fieldsOf(holder).path(name).has("properties")) {
          Schemas.fieldsOf(holder).set(name, Schemas.object());
        }
        holder = (ObjectNode) Schemas.fieldsOf(holder).get(name);
        name = step;
        requested = fieldsIn(requested).path(spelling(step, fieldsIn(requested)));
      }
      boolean isValue =
          requested.isObject() && !requested.has("items") && !requested.has("properties");
      Schemas.fieldsOf(holder).set(name, isValue ? requested : Schemas.type("string"));
    }
  }

  /** The fields of an object, or of an array's elements; a missing node for a single value. */
  private static JsonNode fieldsIn(JsonNode schema) {
    return (schema.has("items") ? schema.get("items") : schema).path("properties");
  }

  /** The field that a step of a path means; the step itself if there is none. */
  private static String spelling(String step, JsonNode fields) {
    List<String> names = new ArrayList<>();
    fields.fieldNames().forEachRemaining(names::add);
    List<String> matches = FieldNames.matching(step, names);
    return matches.isEmpty() ? step : matches.get(0);
  }

  private static void addPath(JsonNode schema, List<String> steps) {
    if (steps.isEmpty() || !fieldsIn(schema).isObject()) {
      return;
    }
    ObjectNode fields = (ObjectNode) fieldsIn(schema);
    String name = spelling(steps.get(0), fields);
    fields.putIfAbsent(name, steps.size() == 1 ? Schemas.type("string") : Schemas.object());
    addPath(fields.get(name), steps.subList(1, steps.size()));
  }

  /**
   * A result with the operation's own fields. It leaves out the ranges of records, since a Boomi
   * profile cannot hold arrays of arrays, and what only a failure has, since that never leaves the
   * step.
   */
  public static String result(ObjectNode own, ObjectNode record, Settings settings) {
    ObjectNode result = Schemas.object();
    ObjectNode fields = Schemas.fieldsOf(result);
    fields.set("status", Schemas.type("string"));
    fields.set("dryRun", Schemas.type("boolean"));
    fields.setAll(Schemas.fieldsOf(own));
    fields.set("unchanged", Schemas.type("integer"));
    addProblem(result);
    ObjectNode error = Schemas.object();
    Schemas.fieldsOf(error).set("record", Schemas.type("integer"));
    addInput(error, record, settings);
    addProblem(error);
    fields.set("errorCount", Schemas.type("integer"));
    fields.set("errors", Schemas.array(error));
    fields.set("input", Schemas.array(record));
    fields.set("inputText", Schemas.type("string"));
    return Schemas.document(result);
  }

  private static void addProblem(ObjectNode object) {
    for (String field : Arrays.asList("errorCode", "errorMessage", "table", "path")) {
      Schemas.fieldsOf(object).set(field, Schemas.type("string"));
    }
  }
}
