package io.sheaf.database.type;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.name.FieldNames;
import io.sheaf.name.NameSpelling;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import io.sheaf.value.ValueMessages;
import java.io.IOException;
import java.sql.Types;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Object and record types, as JSON objects whose fields match attributes as they match columns. */
final class ObjectCodec extends CompositeCodec {

  /** Limits memory, since documents can hold any number of unknown names. */
  private static final int MOST_REMEMBERED = 10_000;

  /** The attributes that each field matches. Threads share a type. */
  private final Map<String, List<String>> matches = new ConcurrentHashMap<>();

  ObjectCodec(ColumnType type) {
    super(type);
  }

  @Override
  Object parseNested(JsonParser json, ValueParser parser) throws IOException, Rejection {
    if (json.currentToken() != JsonToken.START_OBJECT) {
      throw new Rejection(ErrorCode.INVALID_VALUE, "it takes an object, not an array.");
    }
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    Map<String, String> fieldOfAttribute = new HashMap<>();
    for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
      json.nextToken();
      String name = attributeFor(field, fieldOfAttribute, parser);
      if (name == null) {
        json.skipChildren();
      } else {
        fieldOfAttribute.put(name, field);
        values.put(
            name, readPart(json, parser, requireNonNull(type.attributes().get(name)), field));
      }
    }
    return values;
  }

  @Override
  Object cut(Object value) {
    Map<?, ?> values = (Map<?, ?>) value;
    Map<String, @Nullable Object> cut = new LinkedHashMap<>();
    type.attributes()
        .forEach(
            (name, partType) -> {
              Object part = values.get(name);
              if (values.containsKey(name)) {
                cut.put(name, part == null ? null : partType.cut(part));
              }
            });
    return cut;
  }

  @Override
  int nullType() {
    return Types.STRUCT;
  }

  @Override
  void write(JsonGenerator json, Object value, ValueWriter writer) throws IOException {
    Map<?, ?> values = (Map<?, ?>) value;
    json.writeStartObject();
    for (Map.Entry<String, ColumnType> attribute : type.attributes().entrySet()) {
      if (values.containsKey(attribute.getKey())) {
        json.writeFieldName(attribute.getKey());
        writer.write(json, attribute.getValue(), values.get(attribute.getKey()));
      }
    }
    json.writeEndObject();
  }

  @Override
  public String jsonType() {
    return "object";
  }

  /** Null if the field is to be ignored. */
  private @Nullable String attributeFor(
      String field, Map<String, String> fieldOfAttribute, ValueParser parser) throws Rejection {
    List<String> names = matching(field);
    if (names.size() > 1) {
      throw new Rejection(
          ErrorCode.AMBIGUOUS_FIELD,
          ValueMessages.quoted(field) + " could be any of " + names + ". Spell it exactly.");
    }
    if (names.isEmpty()) {
      if (!parser.ignoresUnknownFields()) {
        throw unknown(field, NameSpelling.suggestion(field, type.attributes().keySet()));
      }
      return null;
    }
    String name = names.get(0);
    String earlier = fieldOfAttribute.get(name);
    if (earlier == null) {
      return name;
    }
    boolean isCloser = field.equalsIgnoreCase(name);
    if (isCloser == earlier.equalsIgnoreCase(name)) {
      throw new Rejection(
          ErrorCode.REPEATED_FIELD,
          name + " is given twice, perhaps in different spellings. Keep one.");
    }
    if (!parser.ignoresUnknownFields()) {
      throw unknown(isCloser ? earlier : field, " " + name + " is given by another field.");
    }
    return isCloser ? name : null;
  }

  private Rejection unknown(String field, String hint) {
    return new Rejection(
        ErrorCode.UNKNOWN_FIELD,
        type.name()
            + " has no field "
            + ValueMessages.quoted(field)
            + "."
            + hint
            + " Rename the field, or leave it out.");
  }

  private List<String> matching(String field) {
    List<String> names = matches.get(field);
    if (names == null) {
      names = FieldNames.matching(field, type.attributes().keySet());
      if (matches.size() < MOST_REMEMBERED) {
        matches.put(field, names);
      }
    }
    return names;
  }
}
