package io.sheaf.database.type;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Arrays, VARRAYs and nested tables, as JSON arrays. */
final class CollectionCodec extends CompositeCodec {

  CollectionCodec(ColumnType type) {
    super(type);
  }

  @Override
  Object parseNested(JsonParser json, ValueParser parser) throws IOException, Rejection {
    if (json.currentToken() == JsonToken.START_OBJECT) {
      if (type.element().kind() != ColumnType.Kind.OBJECT) {
        throw new Rejection(ErrorCode.INVALID_VALUE, "it takes an array, not an object.");
      }
      // As for child rows: converters from XML give a single repeat without its array.
      return Collections.singletonList(parser.read(json, type.element()));
    }
    List<@Nullable Object> elements = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      if (type.size() > 0 && elements.size() == type.size()) {
        throw new Rejection(
            ErrorCode.INVALID_VALUE,
            type.name()
                + " holds at most "
                + type.size()
                + " elements. Send fewer, or raise the type's limit.");
      }
      elements.add(readPart(json, parser, type.element(), elements.size()));
    }
    return elements;
  }

  @Override
  Object cut(Object value) {
    List<@Nullable Object> cut = new ArrayList<>();
    for (Object element : (List<?>) value) {
      cut.add(element == null ? null : type.element().cut(element));
    }
    return cut;
  }

  @Override
  int nullType() {
    return Types.ARRAY;
  }

  @Override
  void write(JsonGenerator json, Object value, ValueWriter writer) throws IOException {
    json.writeStartArray();
    for (Object element : (List<?>) value) {
      writer.write(json, type.element(), element);
    }
    json.writeEndArray();
  }

  @Override
  public String jsonType() {
    return "array";
  }
}
