package io.sheaf.format.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import io.sheaf.format.EnvelopeLayer;
import io.sheaf.format.EnvelopeSink;
import io.sheaf.format.RecordLimits;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.util.Arrays;

/** Copies each object around the records, without white space, as a layer of their envelope. */
final class JsonEnvelope implements OtherFields {
  private final EnvelopeSink sink;
  private final EnvelopeLayer[] layers;
  private final JsonGenerator[] writers;

  /** For each level, whether its object has had the path's step. One may have it twice. */
  private final boolean[] placed;

  JsonEnvelope(int levels, EnvelopeSink sink) {
    this.sink = sink;
    layers = new EnvelopeLayer[levels];
    Arrays.setAll(layers, level -> new EnvelopeLayer());
    writers = new JsonGenerator[levels];
    placed = new boolean[levels];
  }

  @Override
  public void beginObject(JsonParser json, int level) throws IOException {
    layers[level].begin(sink);
    placed[level] = false;
    writers[level] = Json.FACTORY.createGenerator(layers[level]);
    if (json.getParsingContext().getParent().inArray()) {
      writers[level].writeStartArray();
    }
    writers[level].writeStartObject();
  }

  @Override
  public void takeStep(String name, int level) throws IOException {
    if (!placed[level]) {
      placed[level] = true;
      writers[level].writeFieldName(name);
      // The next layer, or the array of records, will be this field's value.
      writers[level].writeRawValue("");
      writers[level].flush();
      layers[level].placeRecords();
    }
  }

  @Override
  public void readField(JsonParser json, int level) throws IOException {
    writers[level].writeFieldName(json.currentName());
    json.nextToken();
    try {
      JsonText.copy(json, writers[level]);
    } catch (StreamConstraintsException e) {
      throw e.getOriginalMessage().startsWith("String value length")
          ? new RecordLimits.EnvelopeOverflow()
          : e;
    }
  }

  @Override
  public void endObject(int level) throws IOException, Rejection {
    // Closing writes the open brackets' ends.
    writers[level].close();
    layers[level].finishAndGiveTo(sink);
  }
}
