package io.sheaf.profile;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.type.ColumnType;
import java.util.List;

/**
 * Builds the JSON Schemas that Boomi turns into profiles. They hold no maxLength, required, oneOf
 * or list of types, with which Boomi would fail a document before it arrives, or fail the import.
 */
public final class Schemas {
  /** Who writes the values that a schema describes. */
  private enum Writer {
    SHEAF,
    MAP
  }

  private Schemas() {}

  /** The whole schema, of one record or an array of them. */
  public static String document(ObjectNode record, boolean many) {
    ObjectNode schema =
        JsonNodeFactory.instance
            .objectNode()
            .put("$schema", "http://json-schema.org/draft-04/schema#");
    return schema.setAll(many ? array(record) : record).toPrettyString();
  }

  /** An object with a field for each column. */
  public static ObjectNode row(List<Column> columns) {
    return row(columns, Writer.SHEAF);
  }

  /** As {@link #row}, for values that a Boomi map writes and Sheaf reads. */
  public static ObjectNode requestRow(List<Column> columns) {
    return row(columns, Writer.MAP);
  }

  /** A value that Sheaf writes, nested as deep as its type. */
  public static ObjectNode value(ColumnType type) {
    return value(type, Writer.SHEAF);
  }

  /** As {@link #value}, for one that a Boomi map writes and Sheaf reads. */
  public static ObjectNode requestValue(ColumnType type) {
    return value(type, Writer.MAP);
  }

  private static ObjectNode row(List<Column> columns, Writer writer) {
    ObjectNode row = object();
    columns.forEach(column -> addField(row, column.name(), column.type(), writer));
    return row;
  }

  /**
   * A profile cannot hold an array of arrays, and one would fail the import of the other fields.
   */
  private static void addField(ObjectNode object, String name, ColumnType type, Writer writer) {
    if (type.kind() != ColumnType.Kind.COLLECTION
        || type.element().kind() != ColumnType.Kind.COLLECTION) {
      fieldsOf(object).set(name, value(type, writer));
    }
  }

  private static ObjectNode value(ColumnType type, Writer writer) {
    if (type.kind() == ColumnType.Kind.COLLECTION) {
      return array(value(type.element(), writer));
    }
    if (type.kind() == ColumnType.Kind.OBJECT) {
      ObjectNode object = object();
      type.attributes().forEach((name, part) -> addField(object, name, part, writer));
      return object;
    }
    ObjectNode scalar = type(type.codec().jsonType());
    // For a column without a zone, a map would add the runtime's offset and shift the date.
    return writer == Writer.MAP && type.hasZone() ? scalar.put("format", "date-time") : scalar;
  }

  public static ObjectNode type(String name) {
    return JsonNodeFactory.instance.objectNode().put("type", name);
  }

  public static ObjectNode object() {
    return type("object").set("properties", JsonNodeFactory.instance.objectNode());
  }

  public static ObjectNode fieldsOf(ObjectNode object) {
    return (ObjectNode) object.get("properties");
  }

  public static ObjectNode array(ObjectNode item) {
    return type("array").set("items", item);
  }
}
