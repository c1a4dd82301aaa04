package io.sheaf.write.input;

import com.fasterxml.jackson.core.JsonParser;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.type.ValueParser;
import io.sheaf.name.NameSpelling;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import io.sheaf.operation.SettingException;
import io.sheaf.value.ValueMessages;
import io.sheaf.write.settings.WriteFields;
import io.sheaf.write.settings.WriteKind;
import io.sheaf.write.settings.WriteSettings;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a record's fields as the parameters of a standard statement. */
public final class ParameterReader {
  private final WriteSettings settings;
  private final Table parameters;
  private final ValueParser values;
  private final BitSet everGiven = new BitSet();
  private final Map<String, FieldMeaning> meanings = new HashMap<>();
  private boolean hasReadWholeRecord;

  /** The parameters stand as the columns of a table that is named like the object type. */
  public ParameterReader(WriteSettings settings, Table parameters, ValueParser values) {
    this.settings = settings;
    this.parameters = parameters;
    this.values = values;
  }

  /**
   * Reads from the record's START_OBJECT to its END_OBJECT, or to the first fault.
   *
   * @return the values by the parameters' index
   */
  public @Nullable Object[] read(JsonParser json) throws IOException, Rejection {
    @Nullable Object[] bound = new Object[parameters.columns().size()];
    try {
      BitSet given = readFields(json, bound);
      everGiven.or(given);
      hasReadWholeRecord = true;
      requireParameters(given);
    } catch (Rejection e) {
      throw new Rejection(placed(e.problem()));
    }
    return bound;
  }

  private BitSet readFields(JsonParser json, @Nullable Object[] bound)
      throws IOException, Rejection {
    BitSet given = new BitSet(bound.length);
    RivalFields rivals = new RivalFields(bound.length, settings.ignoresUnknownFields);
    for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
      FieldMeaning meaning = meaning(field);
      Column parameter = meaning.column;
      json.nextToken();
      if (meaning.refusal != null) {
        throw new Rejection(meaning.refusal);
      }
      if (parameter != null && rivals.isClosest(field, meaning, given)) {
        bound[parameter.index()] = readValue(json, parameter);
        given.set(parameter.index());
      } else {
        json.skipChildren();
      }
    }
    return given;
  }

  private @Nullable Object readValue(JsonParser json, Column parameter)
      throws IOException, Rejection {
    try {
      return values.read(json, parameter.type());
    } catch (Rejection e) {
      throw new Rejection(named(parameter, e.problem()));
    }
  }

  private static Problem named(Column parameter, Problem problem) {
    return problem.withText("Parameter " + parameter + ": " + problem.text());
  }

  /** In Insert, a parameter that is left out is NULL, as a column would be. */
  private void requireParameters(BitSet given) throws Rejection {
    List<Column> all = parameters.columns();
    if (given.isEmpty() && !all.isEmpty()) {
      throw new Rejection(RowReader.EMPTY_RECORD);
    }
    if (settings.kind != WriteKind.INSERT && given.cardinality() < all.size()) {
      throw new Rejection(
          ErrorCode.MISSING_PARAMETER,
          "The statement needs the field "
              + all.get(given.nextClearBit(0))
              + ". Send it, as null or the null marker if it is empty.");
    }
  }

  /** For the log: the parameters that no record has had. */
  public List<String> warnings() {
    return parameters.columns().stream()
        .filter(parameter -> hasReadWholeRecord && !everGiven.get(parameter.index()))
        .map(
            parameter ->
                AbsentFields.warning(
                    parameter.name(), WriteFields.QUERY, "Check the parameter's name."))
        .collect(Collectors.toList());
  }

  /** The problem as one of the whole record. */
  public Problem placed(Problem problem) {
    return new Problem(problem.code(), parameters.toString(), "", problem.text());
  }

  private FieldMeaning meaning(String field) {
    if (meanings.size() == FieldResolver.MOST_REMEMBERED) {
      meanings.clear();
    }
    return meanings.computeIfAbsent(field, this::resolve);
  }

  private FieldMeaning resolve(String field) {
    Column parameter;
    try {
      parameter = FieldResolver.column(parameters, field);
    } catch (SettingException e) {
      return FieldMeaning.refused(ErrorCode.AMBIGUOUS_FIELD, String.valueOf(e.getMessage()));
    }
    if (parameter != null) {
      return FieldMeaning.column(parameter, field);
    }
    if (settings.ignoresUnknownFields || settings.commit.readsField(field)) {
      return FieldMeaning.IGNORED;
    }
    return FieldMeaning.refused(
        ErrorCode.UNKNOWN_FIELD,
        "The statement has no parameter for the field "
            + ValueMessages.quoted(field)
            + "."
            + FieldResolver.remedyForUnknown(
                NameSpelling.suggestion(field, FieldResolver.names(parameters.columns()))));
  }
}
