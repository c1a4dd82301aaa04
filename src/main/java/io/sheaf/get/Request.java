package io.sheaf.get;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.database.type.ColumnType;
import io.sheaf.fetch.KeyParser;
import io.sheaf.format.NamePath;
import io.sheaf.format.RecordLimits;
import io.sheaf.format.json.JsonRecordReader;
import io.sheaf.name.DocumentProperty;
import io.sheaf.name.FieldNames;
import io.sheaf.operation.Document;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import io.sheaf.value.ValueMessages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * The fields of one input document, each matched to a parameter. Their types depend on their uses.
 */
final class Request implements RequestValues {
  /** Oracle and PostgreSQL take 65,535 values in a statement. */
  static final int MOST_VALUES = 65_000;

  private final KeyParser parser;
  private final Map<Parameters.Parameter, Given> fields = new HashMap<>();

  /** A field's value, or the values of its array, as the document has them. */
  private static final class Given {
    final String name;
    final List<JsonToken> tokens = new ArrayList<>(1);
    final List<String> texts = new ArrayList<>(1);
    boolean isArray;
    boolean isProperty;

    Given(String name) {
      this.name = name;
    }

    Problem problem(int index, ErrorCode code, String text) {
      return new Problem(code, "", path(index), text);
    }

    String path(int index) {
      return isProperty
          ? ""
          : "/" + NamePath.escape(name) + (isArray && index >= 0 ? "/" + index : "");
    }
  }

  private Request(KeyParser parser) {
    this.parser = parser;
  }

  /**
   * @throws Rejection unless the document gives every parameter, and nothing else
   */
  static Request read(
      Document document, JsonRecordReader reader, Parameters parameters, KeyParser parser)
      throws Rejection {
    Request request = new Request(parser);
    parser.values().numbers().beginDocument();
    try {
      reader.open(document);
      if (reader.next()) {
        request.readObject(reader, parameters);
      } else if (!reader.isEmpty()) {
        throw notOneObject();
      }
    } catch (IOException e) {
      throw reader.rejection(e);
    } catch (OutOfMemoryError e) {
      throw RecordLimits.shortOfMemory(reader.position());
    } finally {
      reader.close();
    }
    for (Parameters.Parameter parameter : parameters.all()) {
      if (!request.fields.containsKey(parameter)) {
        throw new Rejection(
            ErrorCode.MISSING_PARAMETER,
            "The request has no field "
                + ValueMessages.quoted(parameter.name)
                + ". Send each of "
                + parameters.names()
                + "; a map leaves out an empty field unless it has a default.");
      }
    }
    for (Parameters.Parameter parameter : parameters.properties()) {
      Given given = new Given(parameter.name);
      given.isProperty = true;
      given.tokens.add(JsonToken.VALUE_STRING);
      given.texts.add(DocumentProperty.require(document, parameter.name, "The SQL"));
      request.fields.put(parameter, given);
    }
    return request;
  }

  private void readObject(JsonRecordReader reader, Parameters parameters)
      throws IOException, Rejection {
    JsonParser json = reader.parser();
    if (!json.getParsingContext().getParent().inRoot()) {
      throw notOneObject();
    }
    for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
      Given given = new Given(name);
      Parameters.Parameter parameter = parameterOf(given, parameters);
      Given earlier = fields.put(parameter, given);
      if (earlier != null) {
        throw new Rejection(
            given.problem(
                -1,
                ErrorCode.UNKNOWN_FIELD,
                "The fields "
                    + ValueMessages.quoted(earlier.name)
                    + " and "
                    + ValueMessages.quoted(name)
                    + " both give "
                    + parameter.name
                    + ". Send one."));
      }
      given.isArray = json.nextToken() == JsonToken.START_ARRAY;
      if (!given.isArray) {
        addValue(json, given);
      } else if (parameter.needsSingleValue) {
        throw new Rejection(
            given.problem(
                -1,
                ErrorCode.INVALID_VALUE,
                ":"
                    + parameter.name
                    + " takes a single value. For an array, the SQL must have it only as IN (:"
                    + parameter.name
                    + ")."));
      }
      while (given.isArray && json.nextToken() != JsonToken.END_ARRAY) {
        addValue(json, given);
      }
    }
    if (reader.next()) {
      throw notOneObject();
    }
  }

  private static Parameters.Parameter parameterOf(Given field, Parameters parameters)
      throws Rejection {
    List<Parameters.Parameter> found =
        FieldNames.matching(field.name, parameters.all(), parameter -> parameter.name);
    if (found.size() == 1) {
      return found.get(0);
    }
    String name = ValueMessages.quoted(field.name);
    throw new Rejection(
        field.problem(
            -1,
            ErrorCode.UNKNOWN_FIELD,
            found.isEmpty()
                ? name
                    + " is no key column or parameter, so it would not narrow the result. The"
                    + " request takes "
                    + (parameters.all().isEmpty() ? "no fields" : parameters.names())
                    + ". Name the field in "
                    + GetFields.KEY_COLUMNS
                    + " or "
                    + GetFields.WHERE
                    + ", or map the"
                    + " document to a request first."
                : name + " could be several of " + parameters.names() + ". Spell it exactly."));
  }

  private static void addValue(JsonParser json, Given given) throws IOException, Rejection {
    int index = given.tokens.size();
    if (json.currentToken().isStructStart()) {
      throw new Rejection(
          given.problem(
              index, ErrorCode.INVALID_VALUE, "Send a text, a number, a boolean or null here."));
    }
    if (index == MOST_VALUES) {
      throw tooManyValues(given.path(-1));
    }
    given.tokens.add(json.currentToken());
    given.texts.add(json.getText());
  }

  static Rejection tooManyValues(String path) {
    return new Rejection(
        new Problem(
            ErrorCode.TOO_MANY_VALUES,
            "",
            path,
            "One statement takes at most 65,000 values in its lists. Split them over several"
                + " requests."));
  }

  private static Rejection notOneObject() {
    return new Rejection(
        ErrorCode.NOT_AN_OBJECT,
        "A request is one JSON object. Split the document, or give its keys as an array in one"
            + " field, as in {\"ID\":[1,2]}.");
  }

  /** Roughly the heap that its values take. */
  long weight() {
    long weight = 0;
    for (Given given : fields.values()) {
      for (String text : given.texts) {
        weight += 100 + 2L * text.length();
      }
    }
    return weight;
  }

  boolean hasOneValueAtMost(Parameters.Parameter parameter) {
    return requireNonNull(fields.get(parameter)).texts.size() <= 1;
  }

  @Override
  public boolean isNull(Parameters.Parameter parameter) throws Rejection {
    return !requireNonNull(fields.get(parameter)).isArray
        && values(parameter, parameter.type).isEmpty();
  }

  @Override
  public List<Object> values(Parameters.Parameter parameter, ColumnType type) throws Rejection {
    return parse(parameter, type, false);
  }

  @Override
  public List<Object> keys(Parameters.Parameter parameter, ColumnType type) throws Rejection {
    return parse(parameter, type, true);
  }

  private List<Object> parse(Parameters.Parameter parameter, ColumnType type, boolean asKeys)
      throws Rejection {
    Given given = requireNonNull(fields.get(parameter));
    String name = given.isProperty ? DocumentProperty.written(parameter.name) : parameter.name;
    List<Object> values = new ArrayList<>();
    for (int i = 0; i < given.tokens.size(); i++) {
      int index = i;
      UnaryOperator<Problem> place =
          problem ->
              problem
                  .at("", given.path(index))
                  .withText("The value does not suit " + name + ": " + problem.text());
      try {
        JsonToken token = given.tokens.get(i);
        String text = given.texts.get(i);
        Object value =
            asKeys ? parser.parse(type, token, text) : parser.values().parse(type, token, text);
        if (value != null) {
          values.add(value);
        }
      } catch (Rejection e) {
        throw new Rejection(place.apply(e.problem()));
      }
      parser.values().numbers().placeGuess(place);
    }
    return values;
  }

  /** Once all values are read, rejects a number that the others leave in doubt. */
  void checkNumbers() throws Rejection {
    parser.values().numbers().endDocument();
  }
}
