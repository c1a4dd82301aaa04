package io.sheaf.profile;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.type.ColumnType;
import io.sheaf.value.FetchedDates;
import java.util.List;
import java.util.function.Predicate;

/**
 * Builds the JSON Schemas that Boomi turns into profiles. They hold no maxLength, required, oneOf
 * or list of types, with which Boomi would fail a document before it arrives, or fail the import.
 */
public final class Schemas {
  /** For a column without a zone, a map would add the runtime's offset and shift the date. */
  private static final Predicate<ColumnType> DATES_OF_A_MAP = ColumnType::hasZone;

  private Schemas() {}

  /** The whole schema, of one record or an array of them. */
  public static String document(ObjectNode record, boolean many) {
    return document(many ? array(record) : record);
  }

  public static String document(ObjectNode root) {
    ObjectNode schema =
        JsonNodeFactory.instance
            .objectNode()
            .put("$schema", "http://json-schema.org/draft-04/schema#");
    return schema.setAll(root).toPrettyString();
  }

  /** An object with a field for each column. */
  public static ObjectNode row(List<Column> columns, FetchedDates dates) {
    return row(columns, datesOfSheaf(dates));
  }

  /** As {@link #row}, for values that a Boomi map writes and Sheaf reads. */
  public static ObjectNode requestRow(List<Column> columns) {
    return row(columns, DATES_OF_A_MAP);
  }

  /** A value that Sheaf writes, nested as deep as its type. */
  public static ObjectNode value(ColumnType type, FetchedDates dates) {
    return value(type, datesOfSheaf(dates));
  }

  /** As {@link #value}, for one that a Boomi map writes and Sheaf reads. */
  public static ObjectNode requestValue(ColumnType type) {
    return value(type, DATES_OF_A_MAP);
  }

  private static Predicate<ColumnType> datesOfSheaf(FetchedDates dates) {
    return type -> dates == FetchedDates.BOOMI && type.isDate();
  }

  private static ObjectNode row(List<Column> columns, Predicate<ColumnType> isDateTime) {
    ObjectNode row = object();
    columns.forEach(column -> addField(row, column.name(), column.type(), isDateTime));
    return row;
  }

  /**
   * A profile cannot hold an array of arrays, and one would fail the import of the other fields.
   */
  private static void addField(
      ObjectNode object, String name, ColumnType type, Predicate<ColumnType> isDateTime) {
    if (type.kind() != ColumnType.Kind.COLLECTION
        || type.element().kind() != ColumnType.Kind.COLLECTION) {
      fieldsOf(object).set(name, value(type, isDateTime));
    }
  }

  private static ObjectNode value(ColumnType type, Predicate<ColumnType> isDateTime) {
    if (type.kind() == ColumnType.Kind.COLLECTION) {
      return array(value(type.element(), isDateTime));
    }
    if (type.kind() == ColumnType.Kind.OBJECT) {
      ObjectNode object = object();
      type.attributes().forEach((name, part) -> addField(object, name, part, isDateTime));
      return object;
    }
    ObjectNode scalar = type(type.codec().jsonType());
    return isDateTime.test(type) ? scalar.put("format", "date-time") : scalar;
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
