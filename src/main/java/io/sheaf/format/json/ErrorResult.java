package io.sheaf.format.json;

import com.fasterxml.jackson.core.JsonGenerator;
import io.sheaf.operation.Document;
import io.sheaf.operation.Output;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Results;
import io.sheaf.operation.Status;
import java.util.Collections;
import java.util.List;

/** The result of a document that GROUP, BATCH or LOOKUP could not handle. */
public final class ErrorResult {
  private ErrorResult() {}

  /**
   * Finishes an input as REJECTED or FAILED, keeping its properties.
   *
   * @param problem does not name the document yet; this adds the name
   */
  public static void add(Results results, Document input, Status status, Problem problem) {
    add(results, input, status, problem, Collections.emptyList());
  }

  /** Likewise, with further fields that are true. */
  public static void add(
      Results results, Document input, Status status, Problem problem, List<String> flags) {
    Problem named = problem.in(input);
    Output.Content payload =
        out -> {
          try (JsonGenerator json = Json.FACTORY.createGenerator(out)) {
            json.writeStartObject();
            json.writeStringField("status", status.name());
            for (String flag : flags) {
              json.writeBooleanField(flag, true);
            }
            named.writeFields(json);
            json.writeEndObject();
          }
        };
    results.add(input, status, named.message(status), new Output(payload, input.properties()));
  }
}
