package io.sheaf.procedure.input;

import com.fasterxml.jackson.core.JsonParser;
import io.sheaf.database.type.ValueParser;
import io.sheaf.format.json.Json;
import io.sheaf.format.json.JsonText;
import io.sheaf.operation.Document;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import io.sheaf.value.NumberParser;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Reads each record as a call. Where the object type names several overloads, the record chooses.
 */
public final class CallReader {
  private final List<ArgumentReader> overloads = new ArrayList<>();
  private final ValueParser values;

  public CallReader(
      List<ArgumentValues> routines, ValueParser values, Predicate<String> isReadElsewhere) {
    this.values = values;
    routines.forEach(
        routine -> overloads.add(new ArgumentReader(routine, values, isReadElsewhere)));
  }

  /**
   * Reads from the record's START_OBJECT to its END_OBJECT, or to the first fault. Its position in
   * its document counts from 1.
   */
  public Arguments read(JsonParser json, Document document, int position)
      throws IOException, Rejection {
    return overloads.size() == 1
        ? overloads.get(0).read(json, document, position)
        : choose(JsonText.copy(json), document, position);
  }

  public NumberParser numbers() {
    return values.numbers();
  }

  private Arguments choose(String record, Document document, int position)
      throws IOException, Rejection {
    List<Arguments> fitting = new ArrayList<>();
    List<Rejection> refusals = new ArrayList<>();
    for (ArgumentReader overload : knowingMostFields(record)) {
      try (JsonParser json = open(record)) {
        fitting.add(overload.read(json, document, position));
      } catch (Rejection e) {
        refusals.add(e);
      }
    }
    if (fitting.isEmpty()) {
      // A wrong value says more than an argument that only some other overload needs.
      throw refusals.stream()
          .filter(refusal -> !refusal.problem().path().isEmpty())
          .findFirst()
          .orElse(refusals.get(0));
    }
    if (fitting.size() > 1) {
      throw new Rejection(
          ErrorCode.AMBIGUOUS_OVERLOAD,
          "The record fits "
              + fitting.stream()
                  .map(call -> call.routine() + call.routine().signature())
                  .collect(Collectors.joining(" and "))
              + ". Make one of these the object type.");
    }
    return fitting.get(0);
  }

  /** Names decide before values, or a wrong value could lead to an overload that ignores it. */
  private List<ArgumentReader> knowingMostFields(String record) throws IOException {
    List<String> fields = new ArrayList<>();
    try (JsonParser json = open(record)) {
      for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
        fields.add(field);
        json.nextToken();
        json.skipChildren();
      }
    }
    TreeMap<Long, List<ArgumentReader>> byCount = new TreeMap<>();
    for (ArgumentReader overload : overloads) {
      byCount
          .computeIfAbsent(
              fields.stream().filter(overload::hasInput).count(), unused -> new ArrayList<>())
          .add(overload);
    }
    return byCount.lastEntry().getValue();
  }

  private static JsonParser open(String record) throws IOException {
    JsonParser json = Json.FACTORY.createParser(record);
    json.nextToken();
    return json;
  }
}
