package io.sheaf.commit;

import io.sheaf.commit.transaction.Ending;
import io.sheaf.commit.transaction.Fault;
import io.sheaf.commit.transaction.Transaction;
import io.sheaf.commit.transaction.WorkLost;
import io.sheaf.commit.work.Packing;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.operation.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes records that must not run twice in search of a fault. Each is undone by itself, so a fault
 * names its record. Records run again only when a deadlock or a lost connection has undone them.
 */
final class OncePerRecord<P> implements WindowWriter<P> {
  /** Bounds what is handed to the work again after each fault. */
  private static final int MOST_IN_A_RUN = 1000;

  private final Runs<P> runs;
  private final Transaction transaction;
  private final RecordWork<P> work;
  private final RunSizer sizer = new RunSizer();
  private boolean sharesCommits = true;

  OncePerRecord(Runs<P> runs, Transaction transaction, RecordWork<P> work) {
    this.runs = runs;
    this.transaction = transaction;
    this.work = work;
  }

  @Override
  public void commitAll(List<PlannedRecord<P>> records, Unit unit, Consumer<Fault> reject) {
    for (int from = 0, to; from < records.size(); from = to) {
      to = endOfShare(records, unit, from);
      List<PlannedRecord<P>> share = records.subList(from, to);
      if (to > unit.end(records, from)) {
        commitTogether(new ArrayList<>(share), reject);
      } else {
        Fault fault = commitAlone(share);
        if (fault == null) {
          sizer.passed(share.size());
        } else {
          reject.accept(fault);
        }
      }
    }
  }

  /** The end of the units that share a commit with the first. */
  private int endOfShare(List<PlannedRecord<P>> records, Unit unit, int from) {
    int to = from;
    while (to < records.size() && to - from < sizer.size() && canShare(records, unit, to)) {
      to++;
    }
    return Math.max(to, unit.end(records, from));
  }

  /**
   * Only a transaction of its own lets a late fault undo a document's earlier records. And running
   * out of memory costs the connection, with all that is not committed. A deferred constraint must
   * hold for each unit, and checking it early could change what the code does.
   */
  private boolean canShare(List<PlannedRecord<P>> records, Unit unit, int index) {
    return sharesCommits
        && !work.hasDeferredConstraint()
        && work.guard() != RecordWork.Guard.IMPOSSIBLE
        && unit.end(records, index) == index + 1
        && !records.get(index).isLarge();
  }

  private void commitTogether(List<PlannedRecord<P>> open, Consumer<Fault> reject) {
    int size = open.size();
    try {
      int from = 0;
      while (from < open.size()) {
        List<PlannedRecord<P>> rest = open.subList(from, open.size());
        Fault fault = hold(rest, Ending.HOLD_OR_GIVE_WAY);
        if (fault == null) {
          break;
        }
        from += rest.indexOf(fault.record);
        open.remove(from);
        reject.accept(fault);
      }
      sharesCommits = transaction.commitOrSettle(OncePerRecord::refusedTogether);
      sizer.passed(size);
    } catch (WorkLost e) {
      transaction.startOver(e);
      // The shares get shorter, down to one record, whose repeats are counted.
      sizer.contended(size);
      commitAll(open, Unit.RECORD, reject);
    }
  }

  private @Nullable Fault commitAlone(List<PlannedRecord<P>> unit) {
    PlannedRecord<P> first = unit.get(0);
    if (work.guard() == RecordWork.Guard.IMPOSSIBLE) {
      return runs.writeIrrevocably(first);
    }
    if (unit.size() > 1) {
      return transaction.repeatIfLost(
          () -> transaction.finishDocument(first, hold(unit, Ending.HOLD_OR_GIVE_WAY)));
    }
    Fault fault = runs.write(unit, Packing.ONE_BY_ONE, Ending.COMMIT_ONE);
    return fault == null ? null : fault.orOf(first);
  }

  @Override
  public @Nullable Fault holdUntilFault(List<PlannedRecord<P>> records) {
    return transaction.holdsWork()
        ? hold(records, Ending.HOLD)
        : transaction.repeatIfLost(() -> hold(records, Ending.HOLD_OR_GIVE_WAY));
  }

  private @Nullable Fault hold(List<PlannedRecord<P>> records, Ending ending) {
    Fault fault = null;
    for (int from = 0, to; from < records.size() && fault == null; from = to) {
      to = endOfRun(records, from);
      fault = runs.holdInTurn(records.subList(from, to), ending);
    }
    transaction.checkNotEnded();
    if (fault != null && fault.kind == Fault.Kind.CONTENTION) {
      throw new WorkLost(ErrorClass.TRANSIENT, fault.problem);
    }
    return fault;
  }

  /** A large record runs alone, so that it can be blamed if memory runs out. */
  private int endOfRun(List<PlannedRecord<P>> records, int from) {
    int to = from;
    while (to < records.size() && to - from < MOST_IN_A_RUN && !records.get(to).isLarge()) {
      to++;
    }
    return Math.max(to, from + 1);
  }

  private static Problem refusedTogether(Problem refusal) {
    return refusal.withText(
        "Not stored, because a constraint failed at a commit that several calls shared: "
            + refusal.text()
            + " Batch Count 1 names the call at fault.");
  }
}
