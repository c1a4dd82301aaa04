package io.sheaf.commit.result;

import io.sheaf.operation.Problem;
import org.jspecify.annotations.Nullable;

/** Why one record failed by itself. */
public final class RecordError {
  final Problem problem;

  /** What Result Fields repeats of the record, as a JSON object. */
  final @Nullable String input;

  public RecordError(Problem problem, @Nullable String input) {
    this.problem = problem;
    this.input = input;
  }
}
