package io.sheaf.write.plan;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.write.input.Row;
import io.sheaf.write.mapping.TargetTable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives one command to all the rows that can share a batch. */
final class CommandCache {
  /** Limits memory, however many field sets occur. Forgetting one only costs an extra batch. */
  private static final int MOST_REMEMBERED = 5_000;

  private final Dialect dialect;
  private final Map<TargetTable, Map<Command.Kind, Shapes>> byTarget = new HashMap<>();
  private final Map<List<Object>, Command> childDeletes = new HashMap<>();

  /** The commands of one kind on one table. */
  private static final class Shapes {
    final BitSet optional;
    final Map<RowShape, Command> commands = new HashMap<>();

    Shapes(TargetTable target, Command.Kind kind) {
      optional = OptionalColumns.of(target, kind);
    }
  }

  CommandCache(Dialect dialect) {
    this.dialect = dialect;
  }

  /**
   * The command for a row. MERGE stands for any upsert, and may come back as another kind.
   *
   * @param needed the columns whose stored values the row's children need
   */
  Command of(Command.Kind kind, Row row, List<Column> needed) {
    return of(
        kind,
        row,
        needed,
        setsNothing(kind, row) ? RowShape.Change.NOTHING : RowShape.Change.USUAL);
  }

  /** As {@link #of}, for a row that must end up locked, since its children are changed next. */
  Command locking(Command.Kind kind, Row row, List<Column> needed) {
    return of(
        kind,
        row,
        needed,
        setsNothing(kind, row) ? RowShape.Change.ONLY_LOCKS : RowShape.Change.USUAL);
  }

  private static boolean setsNothing(Command.Kind kind, Row row) {
    return (kind == Command.Kind.UPDATE || kind == Command.Kind.MERGE)
        && row.given.cardinality() == row.target.match.size();
  }

  private Command of(Command.Kind kind, Row row, List<Column> needed, RowShape.Change change) {
    Shapes shapes =
        byTarget
            .computeIfAbsent(row.target, unused -> new EnumMap<>(Command.Kind.class))
            .computeIfAbsent(kind, unused -> new Shapes(row.target, kind));
    RowShape shape = new RowShape(kind, row, shapes.optional, needed, change);
    Command command = shapes.commands.get(shape);
    if (command == null) {
      if (shapes.commands.size() == MOST_REMEMBERED) {
        shapes.commands.clear();
      }
      command = new Command(shape, row, dialect);
      shapes.commands.put(shape, command);
    }
    return command;
  }

  /** The command that clears or prunes a child table under one root table. */
  Command deletingChildren(Command.Kind kind, TargetTable root, TargetTable child) {
    return childDeletes.computeIfAbsent(
        Arrays.asList(kind, root, child), unused -> new Command(kind, child));
  }
}
