package io.sheaf.commit;

import io.sheaf.commit.transaction.Ending;
import io.sheaf.commit.transaction.Fault;
import io.sheaf.commit.work.Bisection;
import io.sheaf.commit.work.Packing;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RecordWork;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes many records together. After a failure it keeps the clean run before the suspect, and then
 * tries the suspect alone.
 */
final class FaultSearch<P> implements WindowWriter<P> {
  /** How clean runs are kept. */
  private enum Keeping {
    COMMIT,
    HOLD
  }

  private final RunWriter<P> runs;
  private final RecordWork<P> work;
  private final RunSizer documentSizer = new RunSizer();
  private final RunSizer recordSizer = new RunSizer();

  FaultSearch(RunWriter<P> runs, RecordWork<P> work) {
    this.runs = runs;
    this.work = work;
  }

  @Override
  public void commitAll(List<PlannedRecord<P>> records, Unit unit, Consumer<Fault> reject) {
    int from = 0;
    while (from < records.size()) {
      List<PlannedRecord<P>> rest = records.subList(from, records.size());
      Fault fault = new Search(rest, unit, Keeping.COMMIT).untilFault();
      if (fault == null) {
        return;
      }
      reject.accept(fault);
      from += unit.end(rest, unit.start(rest, rest.indexOf(fault.record)));
    }
  }

  @Override
  public @Nullable Fault holdUntilFault(List<PlannedRecord<P>> records) {
    return new Search(records, Unit.RECORD, Keeping.HOLD).untilFault();
  }

  @Override
  public @Nullable Fault keepUntilFault(List<PlannedRecord<P>> records) {
    return new Search(records, Unit.RECORD, Keeping.COMMIT).untilFault();
  }

  /** The writing of some records up to the first unit at fault. */
  private final class Search {
    private final List<PlannedRecord<P>> records;
    private final Unit unit;
    private final Keeping keeping;
    private final RunSizer sizer;
    private final Bisection bisection = new Bisection();

    Search(List<PlannedRecord<P>> records, Unit unit, Keeping keeping) {
      this.records = records;
      this.unit = unit;
      this.keeping = keeping;
      sizer = unit == Unit.DOCUMENT ? documentSizer : recordSizer;
    }

    @Nullable Fault untilFault() {
      while (bisection.from() < records.size()) {
        int from = bisection.from();
        int to = endOfRun(from);
        List<PlannedRecord<P>> run = records.subList(from, to);
        boolean isOneUnit = to == unit.end(records, from);
        boolean isOnTrial = isOneUnit && isLikelyAtFault(run, to);
        Fault fault =
            isOnTrial
                ? writeAlone(run)
                : runs.write(
                    run,
                    Packing.REORDERED,
                    ending(isOneUnit ? Ending.COMMIT_ONE : Ending.COMMIT_SEVERAL));
        if (fault == null) {
          sizer.passed(run.size());
          if (!isOneUnit) {
            sizer.endPause();
          }
          boolean wasSearching = bisection.isSearching();
          bisection.passed(to);
          if (wasSearching
              && (!bisection.isSearching() || (isOnTrial && work.hasDeferredConstraint()))) {
            // Only the reordering was at fault, or a deferred constraint that was checked early.
            // That wastes runs just the same.
            sizer.failedInVain(run.size());
            bisection.callOff();
          }
        } else if (fault.kind == Fault.Kind.CONTENTION) {
          sizer.contended(run.size());
          bisection.callOff();
        } else if (isOnTrial || fault.kind == Fault.Kind.ALL_UNDONE) {
          sizer.failed();
          return fault.orOf(run.get(0));
        } else {
          bisection.failed(
              to, fault.record == null ? Bisection.NO_SUSPECT : from + run.indexOf(fault.record));
        }
      }
      return null;
    }

    /** A run has whole units, and at least one. */
    private int endOfRun(int from) {
      int limit =
          bisection.isSearching()
              ? bisection.cut()
              : from + Math.min(sizer.size(), records.size() - from);
      int end = unit.start(records, limit);
      int unitEnd = unit.end(records, from);
      return end <= unitEnd || needsCommitForEach(records.subList(from, end)) ? unitEnd : end;
    }

    private boolean needsCommitForEach(List<PlannedRecord<P>> run) {
      return keeping == Keeping.COMMIT && work.needsCommitForEach(PlannedRecord.withPlans(run));
    }

    /** A single statement is treated as a suspect at once, since that costs it nothing. */
    private boolean isLikelyAtFault(List<PlannedRecord<P>> oneUnit, int to) {
      if (bisection.isSearching()) {
        return bisection.suspectsNoneFrom(to);
      }
      PlannedRecord<P> first = oneUnit.get(0);
      return oneUnit.size() == 1 && first.hasPlan() && work.isOneStatement(first.plan());
    }

    private Ending ending(Ending ifCommitting) {
      return keeping == Keeping.HOLD ? Ending.HOLD : ifCommitting;
    }

    /** Writes one unit so that a fault is certain, and certain of its row. */
    private @Nullable Fault writeAlone(List<PlannedRecord<P>> oneUnit) {
      if (oneUnit.size() > 1) {
        return runs.finishDocument(oneUnit.get(0), holdUntilFault(oneUnit));
      }
      Fault fault = runs.write(oneUnit, Packing.ONE_BY_ONE, ending(Ending.COMMIT_ONE));
      // The session that won a race has committed by now, so the upsert finds its row.
      return fault != null && fault.kind == Fault.Kind.DATA_OR_RACE
          ? runs.write(oneUnit, Packing.ONE_BY_ONE, ending(Ending.COMMIT_ONE))
          : fault;
    }
  }
}
