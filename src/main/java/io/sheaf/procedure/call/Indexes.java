package io.sheaf.procedure.call;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.ArgumentType;
import io.sheaf.profile.Schemas;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The field of a call's outputs that gives the indexes of PL/SQL tables, where an array's order
 * does not: those that have gaps, or do not start at 1.
 */
public final class Indexes {
  private static final String FIELD = "_indexes";
  private static final String PATH = "path";
  private static final String INDEXES = "indexes";

  private Indexes() {}

  static void write(JsonGenerator json, Map<String, List<Integer>> byPath) throws IOException {
    if (byPath.isEmpty()) {
      return;
    }
    json.writeArrayFieldStart(FIELD);
    for (Map.Entry<String, List<Integer>> table : byPath.entrySet()) {
      json.writeStartObject();
      json.writeStringField(PATH, table.getKey());
      json.writeArrayFieldStart(INDEXES);
      for (int index : table.getValue()) {
        json.writeNumber(index);
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  /** Adds the field to an entry's schema, if one of the outputs holds a table. */
  public static void addToProfile(ObjectNode entry, Stream<Argument> outputs) {
    if (outputs.map(Argument::type).anyMatch(Indexes::holdsTable)) {
      ObjectNode table = Schemas.object();
      Schemas.fieldsOf(table).set(PATH, Schemas.type("string"));
      Schemas.fieldsOf(table).set(INDEXES, Schemas.array(Schemas.type("integer")));
      Schemas.fieldsOf(entry).set(FIELD, Schemas.array(table));
    }
  }

  private static boolean holdsTable(ArgumentType type) {
    return type.form() == ArgumentType.Form.INDEX_BY
        || type.form() == ArgumentType.Form.NESTED
        || type.fields().values().stream().anyMatch(Indexes::holdsTable);
  }
}
