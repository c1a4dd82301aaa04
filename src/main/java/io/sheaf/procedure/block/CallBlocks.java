package io.sheaf.procedure.block;

import io.sheaf.database.Database;
import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.Routine;
import io.sheaf.procedure.input.Arguments;
import java.sql.CallableStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The blocks of one routine, and the choice of the calls that go into one round trip. */
public final class CallBlocks {
  /** A block with its parameters set, ready to be executed. */
  public static final class Loaded {
    public final CallBlock block;
    public final CallableStatement statement;

    /** How many calls it carries. */
    public final int size;

    Loaded(CallBlock block, CallableStatement statement, int size) {
      this.block = block;
      this.statement = statement;
      this.size = size;
    }
  }

  private static final int MOST_BLOCKS = 256;
  private static final int MOST_CHARACTERS = 500_000;

  /** The arguments of all of a block's shapes together, which keeps its text to some 30 KB. */
  private static final int MOST_ARGUMENTS = 800;

  private final Callee callee;
  private final Database database;
  private final MissingValues missingValues;
  private final Map<Set<String>, CallBlock> blocks = new HashMap<>();

  public CallBlocks(Callee callee, Database database) {
    this.callee = callee;
    this.database = database;
    missingValues = new MissingValues(database);
  }

  /** The block for a call with these arguments. */
  public String sql(List<Argument> passed) throws SQLException {
    return blockFor(Collections.singleton(CallShape.of(callee.routine, passed))).sql();
  }

  /**
   * Loads a block with the first of these calls, and those after it that can travel with it.
   *
   * @param firstNumber tells the first call from all before it, and is counted on for the others
   */
  public Loaded load(List<Arguments> calls, long firstNumber) throws SQLException {
    Routine routine = callee.routine;
    Set<String> shapes = new TreeSet<>();
    PackedInput packed = new PackedInput();
    if (callee.success != null) {
      callee.success.packConstants(packed);
    }
    List<Argument> bound = new ArrayList<>();
    int size = 0;
    for (Arguments call : calls) {
      String shape = CallShape.of(call);
      if (size > 0 && !(call.routine().equals(routine) && fits(shape, shapes))) {
        break;
      }
      shapes.add(shape);
      packed.token(Long.toString(firstNumber + size++));
      packed.token(shape);
      for (int i = 0; i < shape.length(); i++) {
        Argument argument = routine.arguments().get(i);
        if (shape.charAt(i) == CallShape.PACKED) {
          packed.add(argument.type(), call.value(argument));
        } else if (shape.charAt(i) == CallShape.BOUND) {
          bound.add(argument);
        }
      }
      if (!bound.isEmpty() || !callee.cursors.isEmpty() || packed.length() > MOST_CHARACTERS) {
        break;
      }
    }
    CallBlock block = blockFor(shapes);
    CallableStatement statement = database.prepareCall(block.sql());
    block.bind(statement, packed, size);
    for (int i = 0; i < bound.size(); i++) {
      Argument lob = bound.get(i);
      database
          .binder()
          .bind(statement, CallBlock.FIRST_BOUND + i, lob.type().values(), calls.get(0).value(lob));
    }
    return new Loaded(block, statement, size);
  }

  private static boolean fits(String shape, Set<String> shapes) {
    return shapes.contains(shape)
        || (shape.indexOf(CallShape.BOUND) < 0
            && (shapes.size() + 1) * shape.length() <= MOST_ARGUMENTS);
  }

  private CallBlock blockFor(Set<String> shapes) throws SQLException {
    CallBlock block = blocks.get(shapes);
    if (block == null) {
      if (blocks.size() == MOST_BLOCKS) {
        blocks.clear();
      }
      block = new CallBlock(callee, shapes, missingValues);
      blocks.put(shapes, block);
    }
    return block;
  }
}
