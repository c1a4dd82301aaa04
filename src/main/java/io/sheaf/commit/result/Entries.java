package io.sheaf.commit.result;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import io.sheaf.format.json.Json;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Writes one record's entries of a result's keys or outputs. They count once it is closed. */
public final class Entries implements Closeable {
  static final String RECORD = "_record";
  static final String INPUT = "_input";

  /** Only in the outputs of a call that is not known to be stored. */
  public static final String STATUS = "_status";

  private static final SerializedString COMMA = new SerializedString(",");

  private final DocumentOutcome outcome;
  private final ResultEntries store;
  private final int record;
  private final @Nullable String input;
  private final JsonGenerator json;
  private boolean saysSomething;

  Entries(DocumentOutcome outcome, ResultEntries store, int record, @Nullable String input)
      throws IOException {
    this.outcome = outcome;
    this.store = store;
    this.record = record;
    this.input = input;
    json = Json.FACTORY.createGenerator(store.begin());
    json.setRootValueSeparator(COMMA);
  }

  /** Begins an entry's object with the fields that say whose it is. The caller ends it. */
  public JsonGenerator start() throws IOException {
    saysSomething = true;
    return startPlaceholder();
  }

  /** Likewise for one that only keeps a position. A result leaves out keys if all are such. */
  public JsonGenerator startPlaceholder() throws IOException {
    saysSomething |= input != null;
    json.writeStartObject();
    if (outcome.recordCount() > 1) {
      json.writeNumberField(RECORD, record);
    }
    writeInput(json, input);
    return json;
  }

  static void writeInput(JsonGenerator json, @Nullable String input) throws IOException {
    if (input != null) {
      json.writeFieldName(INPUT);
      json.writeRawValue(input);
    }
  }

  @Override
  public void close() throws IOException {
    json.close();
    store.end(
        outcome.entryOf(record),
        saysSomething ? ResultEntries.Kind.CONTENT : ResultEntries.Kind.PLACEHOLDER);
  }
}
