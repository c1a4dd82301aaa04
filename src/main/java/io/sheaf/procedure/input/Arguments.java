package io.sheaf.procedure.input;

import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.Routine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One call: the routine, and the values that a record gives its arguments. */
public final class Arguments {
  private final Routine routine;
  private final Map<?, ?> given;

  Arguments(Routine routine, Map<?, ?> given) {
    this.routine = routine;
    this.given = given;
  }

  public Routine routine() {
    return routine;
  }

  /**
   * The routine's arguments, its result included, but for those that are to take their defaults.
   */
  public List<Argument> passed() {
    List<Argument> passed = new ArrayList<>(routine.arguments().size());
    for (Argument argument : routine.arguments()) {
      if (passes(argument)) {
        passed.add(argument);
      }
    }
    return passed;
  }

  public boolean passes(Argument argument) {
    return !argument.isInput() || given.containsKey(argument.name());
  }

  public @Nullable Object value(Argument argument) {
    return argument.isInput() ? given.get(argument.name()) : null;
  }
}
