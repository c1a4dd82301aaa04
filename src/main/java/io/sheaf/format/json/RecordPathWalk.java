package io.sheaf.format.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.format.FormatFields;
import io.sheaf.format.NamePath;
import io.sheaf.format.WantedName;
import io.sheaf.name.FieldNames;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Leads a parser through one document's envelope, from each object at a path to the next. */
final class RecordPathWalk {
  private final List<String> path;
  private final List<WantedName> steps;
  private final JsonParser json;
  private final OtherFields others;

  /** For each step, whether the object now open at that level has it. */
  private final boolean[] found;

  private final boolean[] foundAnywhere;
  private final String[] otherSpelling;

  /** For each step that no object has had so far, the complaint about the first that lacked it. */
  private final @Nullable Rejection[] notFound;

  private int stepsTaken;
  private boolean empty = true;
  private boolean followsSibling;

  /** Whether the document is known to hold several values in a row. */
  private boolean severalValues;

  /** Whether null counts as a record. */
  private boolean stopsAtNulls;

  RecordPathWalk(List<String> path, List<WantedName> steps, JsonParser json, OtherFields others) {
    this.others = others;
    this.path = path;
    this.steps = steps;
    this.json = json;
    found = new boolean[path.size()];
    foundAnywhere = new boolean[path.size()];
    otherSpelling = new String[path.size()];
    notFound = new Rejection[path.size()];
  }

  /** Moves to a START_OBJECT at the path, from the document's start or the last one's end. */
  boolean next() throws IOException, Rejection {
    followsSibling = !empty;
    if (!empty) {
      leaveValue();
    }
    for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
      empty = false;
      boolean isRecord =
          token == JsonToken.START_OBJECT || (stopsAtNulls && token == JsonToken.VALUE_NULL);
      if (isRecord && stepsTaken == path.size()) {
        return true;
      }
      followsSibling = false;
      pass(token);
    }
    for (int step = 0; step < path.size(); step++) {
      Rejection rejection = notFound[step];
      if (rejection != null && !foundAnywhere[step]) {
        throw rejection;
      }
    }
    return false;
  }

  void stopAtNulls() {
    stopsAtNulls = true;
  }

  boolean hasSeveralValues() {
    return severalValues;
  }

  void noteSeveralValues() {
    severalValues = true;
  }

  boolean isEmpty() {
    return empty;
  }

  boolean followsSibling() {
    return followsSibling;
  }

  /** The JSON pointer of the value that an object, an array or the root is at. */
  String pointerInto(JsonStreamContext context) {
    if (context.inRoot()) {
      int index = context.getCurrentIndex();
      return index > 0 || severalValues ? "/" + index : "";
    }
    return pointerInto(context.getParent())
        + "/"
        + (context.inArray()
            ? Integer.toString(context.getCurrentIndex())
            : NamePath.escape(context.getCurrentName()));
  }

  private void pass(JsonToken token) throws IOException, Rejection {
    JsonStreamContext context = json.getParsingContext();
    switch (token) {
      case START_OBJECT:
        found[stepsTaken] = false;
        otherSpelling[stepsTaken] = "";
        others.beginObject(json, stepsTaken);
        break;
      case FIELD_NAME:
        takeOrSkipField(json.currentName());
        break;
      case END_OBJECT:
        if (!found[stepsTaken]) {
          noteMissingStep(context);
        }
        others.endObject(stepsTaken);
        leaveValue();
        break;
      case START_ARRAY:
        if (context.getParent().inArray()) {
          throw notAnObject(token, context.getParent());
        }
        break;
      case END_ARRAY:
        leaveValue();
        break;
      default:
        if (token != JsonToken.VALUE_NULL || !context.inObject()) {
          throw notAnObject(token, context);
        }
        leaveValue();
    }
  }

  private void takeOrSkipField(String name) throws IOException {
    if (name.equals(path.get(stepsTaken))) {
      others.takeStep(name, stepsTaken);
      foundAnywhere[stepsTaken] = true;
      found[stepsTaken++] = true;
      return;
    }
    if (!found[stepsTaken]
        && steps.get(stepsTaken).closenessOf(name) != FieldNames.Closeness.NONE) {
      otherSpelling[stepsTaken] = name;
    }
    others.readField(json, stepsTaken);
  }

  /** A map leaves out an empty array, but a name in another spelling would hide records. */
  private void noteMissingStep(JsonStreamContext context) throws Rejection {
    if (!otherSpelling[stepsTaken].isEmpty()) {
      throw pathNotFound(context);
    }
    if (!foundAnywhere[stepsTaken] && notFound[stepsTaken] == null) {
      notFound[stepsTaken] = pathNotFound(context);
    }
  }

  private void leaveValue() {
    if (json.getParsingContext().inObject()) {
      stepsTaken--;
    }
  }

  private Rejection notAnObject(JsonToken token, JsonStreamContext context) {
    return new Rejection(
        new Problem(
            ErrorCode.NOT_AN_OBJECT,
            "",
            pointerInto(context),
            "Found "
                + JsonErrors.describe(token)
                + " at "
                + JsonErrors.describe(json.currentTokenLocation())
                + ", where an object belongs. Send each record as a JSON object"
                + (path.isEmpty() ? "." : ", or correct " + FormatFields.RECORD_PATH + ".")));
  }

  private Rejection pathNotFound(JsonStreamContext context) {
    String similar = otherSpelling[stepsTaken];
    return new Rejection(
        new Problem(
            ErrorCode.RECORD_PATH_NOT_FOUND,
            "",
            pointerInto(context),
            "The object that ends at "
                + JsonErrors.describe(json.currentTokenLocation())
                + " has no field '"
                + path.get(stepsTaken)
                + "'"
                + (similar.isEmpty()
                    ? ""
                    : ", only '" + similar + "' in another letter case or spelling")
                + ". Correct "
                + FormatFields.RECORD_PATH
                + ", or send [] where there are no records."));
  }
}
