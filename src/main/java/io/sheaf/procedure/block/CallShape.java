package io.sheaf.procedure.block;

import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.Routine;
import io.sheaf.procedure.input.Arguments;
import java.util.List;

/**
 * How a call passes its routine's arguments, as a text with a digit for each. An argument takes its
 * default only if the call does not name it, so a block has one statement for each shape.
 */
final class CallShape {
  static final char LEFT_OUT = '0';
  static final char PACKED = '1';

  /** A long LOB is a parameter of its own, since packing would make several copies of it. */
  static final char BOUND = '2';

  static final char OUTPUT = '3';

  private static final int LONGEST_PACKED = 32_767;

  private CallShape() {}

  static String of(Arguments call) {
    List<Argument> arguments = call.routine().arguments();
    char[] shape = new char[arguments.size()];
    for (int i = 0; i < shape.length; i++) {
      Argument argument = arguments.get(i);
      shape[i] = isLongLob(argument, call) ? BOUND : digit(argument, call.passes(argument));
    }
    return new String(shape);
  }

  static String of(Routine routine, List<Argument> passed) {
    StringBuilder shape = new StringBuilder();
    routine
        .arguments()
        .forEach(argument -> shape.append(digit(argument, passed.contains(argument))));
    return shape.toString();
  }

  private static char digit(Argument argument, boolean isPassed) {
    return !argument.isInput() ? OUTPUT : isPassed ? PACKED : LEFT_OUT;
  }

  private static boolean isLongLob(Argument argument, Arguments call) {
    Object value = argument.type().values().isLob() ? call.value(argument) : null;
    return value != null
        && (value instanceof String ? ((String) value).length() : ((byte[]) value).length)
            > LONGEST_PACKED;
  }
}
