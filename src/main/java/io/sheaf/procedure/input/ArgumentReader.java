package io.sheaf.procedure.input;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.Routine;
import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.ValueParser;
import io.sheaf.name.FieldNames;
import io.sheaf.operation.Document;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads records as the arguments of one routine. */
final class ArgumentReader {
  final Routine routine;
  private final List<Argument> inputs;
  private final ArgumentValues supplied;
  private final ColumnType record;
  private final ValueParser values;
  private final Predicate<String> isReadElsewhere;

  ArgumentReader(ArgumentValues supplied, ValueParser values, Predicate<String> isReadElsewhere) {
    this.supplied = supplied;
    this.routine = supplied.routine;
    this.inputs = routine.inputs();
    this.values = values;
    this.isReadElsewhere = isReadElsewhere;
    record = supplied.inputs;
  }

  boolean hasInput(String field) {
    return !FieldNames.matching(field, inputs, Argument::name).isEmpty();
  }

  Arguments read(JsonParser json, Document document, int position) throws IOException, Rejection {
    Map<?, ?> given;
    try {
      Object own = requireNonNull(values.read(new ArgumentFields(json), record));
      supplied.fill(own, document, position);
      given = (Map<?, ?>) record.cut(own);
      PartSizes.check(inputs, given);
    } catch (Rejection e) {
      throw new Rejection(named(e.problem()));
    }
    List<Argument> missing = new ArrayList<>();
    for (int i = 0; i < inputs.size(); i++) {
      Argument input = inputs.get(i);
      if (!given.containsKey(input.name())
          && (input.isRequired() || comesBeforeAGivenOne(i, given))) {
        missing.add(input);
      }
    }
    if (!missing.isEmpty()) {
      throw new Rejection(
          ErrorCode.MISSING_ARGUMENT,
          routine
              + " needs "
              + missing.stream().map(Argument::name).collect(Collectors.joining(", "))
              + ", which the record leaves out. Give a value, or null. A Boomi map leaves out empty"
              + " fields, so map the Null Marker there.");
    }
    return new Arguments(routine, given);
  }

  private boolean comesBeforeAGivenOne(int index, Map<?, ?> given) {
    return routine.is(Routine.Trait.POSITIONAL)
        && inputs.subList(index, inputs.size()).stream()
            .anyMatch(later -> given.containsKey(later.name()));
  }

  private static Problem named(Problem problem) {
    return problem.path().isEmpty()
        ? problem
        : problem.withText("Argument " + problem.path().substring(1) + ": " + problem.text());
  }

  /**
   * Passes over the fields that only a receipt or a result needs, or that Argument Values replaces.
   */
  private final class ArgumentFields extends JsonParserDelegate {
    private final int depth;

    /** Whether it stands on a value that its reader has yet to ask for. */
    private boolean isAhead;

    ArgumentFields(JsonParser json) {
      super(json);
      depth = json.getParsingContext().getNestingDepth();
    }

    @Override
    public @Nullable String nextFieldName() throws IOException {
      for (String field = delegate.nextFieldName();
          field != null;
          field = delegate.nextFieldName()) {
        boolean isNoInput =
            getParsingContext().getNestingDepth() == depth
                && isReadElsewhere.test(field)
                && !hasInput(field);
        delegate.nextToken();
        if (!isNoInput && !(supplied.mayName(field) && supplied.replace(delegate, depth))) {
          isAhead = true;
          return field;
        }
        delegate.skipChildren();
      }
      return null;
    }

    @Override
    public JsonToken nextToken() throws IOException {
      boolean wasAhead = isAhead;
      isAhead = false;
      return wasAhead ? delegate.currentToken() : delegate.nextToken();
    }
  }
}
