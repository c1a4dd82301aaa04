package io.sheaf.format.json;

import com.fasterxml.jackson.core.JsonParser;
import io.sheaf.operation.Rejection;
import java.io.IOException;

/**
 * Hears of the objects on the way to the records, by their level from 0. As it stands, it passes
 * over their other fields.
 */
interface OtherFields {
  OtherFields SKIPPED = new OtherFields() {};

  /** The parser stands on the object's start. */
  default void beginObject(JsonParser json, int level) throws IOException {}

  /** The object has the path's next step here. */
  default void takeStep(String name, int level) throws IOException {}

  /** Reads from the name of any other field to the end of its value. */
  default void readField(JsonParser json, int level) throws IOException {
    json.nextToken();
    json.skipChildren();
  }

  default void endObject(int level) throws IOException, Rejection {}
}
