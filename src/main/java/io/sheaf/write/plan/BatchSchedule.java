package io.sheaf.write.plan;

import io.sheaf.commit.work.Packing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Packs actions into as few batches as keep the outcome of running them one at a time. An action
 * joins its command's first batch that comes after its parent's and its own row's, unless it would
 * overtake a command whose {@link SideEffects} conflict with its own.
 */
public final class BatchSchedule {
  /** Actions that go to the database together. */
  public static final class Batch {
    public final Command command;
    public final List<RowAction> actions = new ArrayList<>();
    private final int index;

    private Batch(Command command, int index) {
      this.command = command;
      this.index = index;
    }
  }

  /**
   * Each new batch is compared with all commands that have open ones, so their number is limited.
   */
  private static final int MOST_OPEN = 1000;

  private final List<Batch> batches = new ArrayList<>();

  /** The batches that can still be joined, in order. No two of their commands conflict. */
  private final Map<Command, List<Batch>> open = new HashMap<>();

  private final Function<Command, SideEffects> effects;
  private final RowHistory roots = new RowHistory(null);
  private boolean reordered;

  public BatchSchedule(
      List<RowAction> actions, Packing packing, Function<Command, SideEffects> effects) {
    this.effects = packing == Packing.REORDERED ? effects : unused -> SideEffects.ANYTHING;
    if (packing == Packing.ONE_BY_ONE || actions.size() == 1) {
      actions.forEach(action -> newBatch(action.command).actions.add(action));
    } else if (isOneBatch(actions)) {
      newBatch(actions.get(0).command).actions.addAll(actions);
    } else {
      actions.forEach(this::add);
    }
  }

  public List<Batch> batches() {
    return batches;
  }

  /** Whether any action runs before one that preceded it. */
  public boolean isReordered() {
    return reordered;
  }

  /** The usual case of flat rows, which so costs no look at their keys. */
  private static boolean isOneBatch(List<RowAction> actions) {
    for (RowAction action : actions) {
      if (action.after != null || !action.command.equals(actions.get(0).command)) {
        return false;
      }
    }
    return !actions.isEmpty() && actions.get(0).command.takesRowTwice();
  }

  private void add(RowAction action) {
    Command command = action.command;
    RowAction after = action.after;
    RowHistory history = history(action);
    int earliest =
        Math.max(
            after == null ? 0 : after.batchIndex + (canFollowInBatch(after, command) ? 0 : 1),
            history == null ? 0 : history.earliestBatch(command));
    Batch batch = firstOpen(command, earliest);
    if (batch == null) {
      batch = openBatch(command);
    }
    reordered |=
        batch.index < batches.size() - 1
            || (command.kind.runsInPasses() && !batch.actions.isEmpty());
    batch.actions.add(action);
    action.batchIndex = batch.index;
    action.history = history;
    if (history != null) {
      history.note(command, batch.index);
    }
  }

  /** In a hierarchy, a row can follow its parent in one batch, unless it awaits a key from that. */
  private static boolean canFollowInBatch(RowAction parent, Command command) {
    return parent.command.equals(command)
        && command.kind == Command.Kind.INSERT
        && command.fetched.isEmpty();
  }

  /** Null for a new row, unless an ancestor is found by its key and may come again. */
  private @Nullable RowHistory history(RowAction action) {
    RowAction after = action.after;
    if (after != null && after.row.equals(action.row)) {
      return after.history;
    }

    RowHistory above = after == null ? null : after.history;
    if (action.command.kind == Command.Kind.INSERT) {
      return above == null ? null : new RowHistory(above);
    }
    return (above == null ? roots : above).child(action.row);
  }

  private @Nullable Batch firstOpen(Command command, int earliest) {
    List<Batch> candidates = open.getOrDefault(command, Collections.emptyList());
    int low = 0;
    for (int high = candidates.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (candidates.get(middle).index < earliest) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < candidates.size() ? candidates.get(low) : null;
  }

  private Batch openBatch(Command command) {
    if (open.size() == MOST_OPEN) {
      open.clear();
    }
    SideEffects own = effects.apply(command);
    open.keySet().removeIf(other -> effects.apply(other).conflictsWith(own));
    Batch batch = newBatch(command);
    if (!command.kind.runsInPasses() || !own.conflictsWith(own)) {
      open.computeIfAbsent(command, unused -> new ArrayList<>()).add(batch);
    }
    return batch;
  }

  private Batch newBatch(Command command) {
    Batch batch = new Batch(command, batches.size());
    batches.add(batch);
    return batch;
  }
}
