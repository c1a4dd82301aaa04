package io.sheaf.procedure.block;

import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.type.ColumnType;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** Writes the parts of a block that fill one call's variables, make it, and pack its outputs. */
final class CallStatements {
  /** The text of the error for an object of a subtype. The argument's position follows it. */
  static final String SUBTYPE = "sheaf$subtype in ";

  private final BlockText block;
  private final Callee callee;
  private final List<Argument> arguments;
  private final Set<String> shapes;

  CallStatements(BlockText block, Callee callee, Set<String> shapes) {
    this.block = block;
    this.callee = callee;
    this.shapes = shapes;
    arguments = callee.routine.arguments();
  }

  /** Opens a block of the call's own, so that nothing of one call is left for the next. */
  void declare() {
    block.add("DECLARE", "shape$ VARCHAR2(8000) := " + block.use(Helper.TAKE) + ";");
    for (int i = 0; i < arguments.size(); i++) {
      Argument argument = arguments.get(i);
      if (callee.cursors.contains(argument)) {
        block.declare(callee.variable(argument), argument.type().declaration());
      } else if (count(i, CallShape.LEFT_OUT) < shapes.size()) {
        block.add(callee.variable(argument) + " " + argument.type().declaration() + ";");
      }
    }
    block.add("BEGIN");
  }

  private long count(int position, char digit) {
    return shapes.stream().filter(shape -> shape.charAt(position) == digit).count();
  }

  /** Gives the number of parameters that it adds. */
  int assignInputs(MissingValues missingValues) throws SQLException {
    int parameters = 0;
    for (int i = 0; i < arguments.size(); i++) {
      Argument argument = arguments.get(i);
      long packed = count(i, CallShape.PACKED);
      if (count(i, CallShape.BOUND) > 0) {
        block.add(callee.variable(argument) + " := ?;");
        parameters++;
      } else if (packed > 0) {
        missingValues.find(argument.type());
        boolean isOptional = packed < shapes.size();
        if (isOptional) {
          block.add("IF SUBSTR(shape$, " + (i + 1) + ", 1) = '" + CallShape.PACKED + "' THEN");
        }
        PackedInput.fill(block, callee.variable(argument), argument.type(), missingValues, 1);
        if (isOptional) {
          block.add("END IF;");
        }
      }
    }
    return parameters;
  }

  void call() {
    if (shapes.size() == 1) {
      block.add(call(shapes.iterator().next()));
      return;
    }
    String keyword = "IF";
    for (String shape : shapes) {
      block.add(keyword + " shape$ = '" + shape + "' THEN", call(shape));
      keyword = "ELSIF";
    }
    block.add("END IF;");
  }

  private String call(String shape) {
    StringJoiner list = new StringJoiner(", ", "(", ")").setEmptyValue("");
    String result = "";
    for (int i = 0; i < arguments.size(); i++) {
      Argument argument = arguments.get(i);
      if (argument.mode() == Argument.Mode.RESULT) {
        result = callee.variable(argument) + " := ";
      } else if (shape.charAt(i) != CallShape.LEFT_OUT) {
        list.add(Names.quote(argument.name()) + " => " + callee.variable(argument));
      }
    }
    return result + callee.routine.sql() + list + ";";
  }

  void packOutputs() {
    for (Argument output : callee.routine.outputs()) {
      String name = callee.variable(output);
      boolean isNeeded = callee.outputs.contains(output);
      if (output.type().hasRows() && !isNeeded) {
        block.add("IF " + name + "%ISOPEN THEN", "CLOSE " + name + ";", "END IF;");
      } else if (!output.type().hasRows() && isNeeded) {
        dropPadding(name, output.type().values().kind());
        String onSubtype =
            callee.isReturned.test(output)
                ? "RAISE_APPLICATION_ERROR(-20999, '" + SUBTYPE + arguments.indexOf(output) + "');"
                : "";
        PackedOutput.put(block, name, output.type(), onSubtype, 1);
      }
    }
  }

  /** A CHAR argument is padded to the length of its variable, which is the most there is. */
  private void dropPadding(String name, ColumnType.Kind kind) {
    if (kind == ColumnType.Kind.CHAR || kind == ColumnType.Kind.NCHAR) {
      block.add(name + " := NVL(RTRIM(" + name + "), SUBSTR(" + name + ", 1, 1));");
    }
  }
}
