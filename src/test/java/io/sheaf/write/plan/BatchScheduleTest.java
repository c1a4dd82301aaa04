package io.sheaf.write.plan;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.commit.work.Packing;
import io.sheaf.database.catalog.Table;
import io.sheaf.write.input.Row;
import io.sheaf.write.mapping.TableRules;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.plan.Command.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BatchScheduleTest {
  private final Table table = FieldSetsTest.table("T");
  private final TargetTable target =
      new TargetTable(
          table, TableRules.none(table), null, table.columns(List.of("ID")), List.of(), null);
  private final Map<Command, SideEffects> effects = new HashMap<>();
  private final List<RowAction> actions = new ArrayList<>();
  private final Command first = command(Kind.MERGE, harmless());
  private final Command second = command(Kind.MERGE, harmless());

  private static SideEffects harmless() {
    return new SideEffects(false);
  }

  private Command command(Kind kind, SideEffects itsEffects) {
    Command command = new Command(kind, target);
    effects.put(command, itsEffects);
    return command;
  }

  /** Without a key, it acts on a row of its own. */
  private RowAction add(Command command, RowAction after, String key) {
    return addOn(
        FieldSetsTest.row(target, "ID=" + (key == null ? -actions.size() : key.hashCode())),
        command,
        after);
  }

  private RowAction addOn(Row row, Command command, RowAction after) {
    actions.add(new RowAction(null, row, command, after));
    return actions.get(actions.size() - 1);
  }

  private void addAll(Command... commands) {
    Arrays.stream(commands).forEach(command -> add(command, null, null));
  }

  private String batches(Packing packing) {
    return new BatchSchedule(actions, packing, effects::get)
        .batches().stream()
            .map(batch -> batch.actions.stream().map(actions::indexOf).toList())
            .toList()
            .toString();
  }

  @Test
  void packsAsFreelyAsItIsAllowedTo() {
    addAll(first, first, second, first, second);

    assertThat(batches(Packing.REORDERED)).isEqualTo("[[0, 1, 3], [2, 4]]");
    assertThat(batches(Packing.INPUT_ORDER)).isEqualTo("[[0, 1], [2], [3], [4]]");
    assertThat(batches(Packing.ONE_BY_ONE)).isEqualTo("[[0], [1], [2], [3], [4]]");
  }

  @Test
  void aChildNeverOvertakesItsParent() {
    Command child = command(Kind.INSERT, harmless());
    add(child, add(first, null, null), null);
    add(child, add(second, null, null), null);
    add(child, add(first, null, null), null);

    assertThat(batches(Packing.REORDERED)).isEqualTo("[[0, 4], [1, 5], [2], [3]]");
  }

  @Test
  void stepsOnOneRowKeepTheirOrder() {
    add(first, null, "a");
    add(second, null, "b");
    add(first, null, "b");
    add(first, null, "b");

    assertThat(batches(Packing.REORDERED)).isEqualTo("[[0], [1], [2, 3]]");
  }

  @Test
  void aRepeatedKeyHoldsBackNoOtherRow() {
    add(first, null, "a");
    add(second, null, "a");
    add(first, null, "a");
    add(first, null, "b");
    add(second, null, "c");

    assertThat(batches(Packing.REORDERED)).isEqualTo("[[0, 3], [1, 4], [2]]");
  }

  @Test
  void aRepeatedParentWaitsForItsChildrenOnlyToDeleteThem() {
    Command insert = command(Kind.INSERT, harmless());
    Command clear = command(Kind.CLEAR, harmless());
    for (int i = 0; i < 2; i++) {
      add(insert, add(first, null, "a"), null);
    }
    RowAction parent = add(first, null, "a");
    add(insert, addOn(parent.row, clear, parent), null);

    assertThat(batches(Packing.REORDERED)).isEqualTo("[[0, 2, 4], [1, 3], [5], [6]]");
  }

  @Test
  void nothingPassesACommandThatCanDoAnything() {
    Command triggered = command(Kind.INSERT, SideEffects.ANYTHING);
    addAll(first, triggered, triggered, first, triggered);

    assertThat(batches(Packing.REORDERED)).isEqualTo("[[0], [1, 2], [3], [4]]");
  }

  @Test
  void aTwoPassUpsertTakesEachKeyOnce() {
    Command twoPass = command(Kind.UPDATE_OR_INSERT, harmless());
    List.of("a", "b", "a").forEach(key -> add(twoPass, null, key));

    assertThat(batches(Packing.REORDERED)).isEqualTo("[[0, 1], [2]]");
  }

  @Test
  void endlessCommandsDoNotAllStayOpen() {
    addAll(first);
    for (int i = 0; i < 2000; i++) {
      addAll(command(Kind.INSERT, harmless()));
    }
    addAll(first, second, first);

    assertThat(batches(Packing.REORDERED)).startsWith("[[0], ").endsWith("[2001, 2003], [2002]]");
  }
}
