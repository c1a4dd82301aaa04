package io.sheaf.procedure.block;

import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.Routine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A routine, with all that the settings ask of the blocks that call it. */
public final class Callee {
  public final Routine routine;

  /** The outputs that leave a block, in order. */
  public final List<Argument> outputs = new ArrayList<>();

  /** The cursors among those. */
  public final List<Argument> cursors = new ArrayList<>();

  /** Whether a result holds the output, so that none of it may be lost. */
  final Predicate<Argument> isReturned;

  final @Nullable BlockCondition success;

  /** Whether each call gets a savepoint, and is watched for ending the transaction. */
  final boolean isGuarded;

  /** The outputs that are judged leave a block too, returned or not. */
  public Callee(
      Routine routine,
      Predicate<Argument> isReturned,
      Predicate<Argument> isJudged,
      @Nullable BlockCondition success,
      boolean isGuarded) {
    this.routine = routine;
    this.isReturned = isReturned;
    this.success = success;
    this.isGuarded = isGuarded;
    routine.outputs().stream().filter(isReturned.or(isJudged)).forEach(outputs::add);
    outputs.stream().filter(output -> output.type().hasRows()).forEach(cursors::add);
  }

  /** The name of an argument's variable in a block. */
  String variable(Argument argument) {
    return "arg$" + routine.arguments().indexOf(argument);
  }
}
