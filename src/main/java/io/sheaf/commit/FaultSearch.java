package io.sheaf.commit;

import io.sheaf.commit.work.Packing;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RecordWork;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes records up to the first one at fault. After a failure it keeps the clean run before the
 * suspect and then tries the suspect alone. A driver's hint only says where to cut; where there is
 * none, or it is wrong, halving finds the place.
 */
final class FaultSearch<P> {
  /** What is kept or dropped as one, and how clean runs are kept. */
  enum Mode {
    COMMIT_DOCUMENTS,
    COMMIT_RECORDS,
    HOLD_RECORDS
  }

  private final RunWriter<P> transaction;
  private final RecordWork<P> work;
  private final RunSizer documentSizer = new RunSizer();
  private final RunSizer recordSizer = new RunSizer();

  FaultSearch(RunWriter<P> transaction, RecordWork<P> work) {
    this.transaction = transaction;
    this.work = work;
  }

  /** Commits all but the documents or records at fault, and tells of each of those in its turn. */
  void writeAll(List<PlannedRecord<P>> records, Mode mode, Consumer<Fault> reject) {
    List<PlannedRecord<P>> rest = records;
    for (Fault fault = writeUntilFault(rest, mode);
        fault != null;
        fault = writeUntilFault(rest, mode)) {
      reject.accept(fault);
      int start = startOfUnit(rest, rest.indexOf(fault.record), mode);
      rest =
          records.subList(
              records.size() - rest.size() + endOfUnit(rest, start, mode), records.size());
    }
  }

  /**
   * Writes the records, or all before the document or record at fault.
   *
   * @return null, or the fault, which names its record
   */
  @Nullable Fault writeUntilFault(List<PlannedRecord<P>> records, Mode mode) {
    RunSizer sizer = mode == Mode.COMMIT_DOCUMENTS ? documentSizer : recordSizer;
    int from = 0;
    int failedUpTo = 0;
    int suspect = -1;
    while (from < records.size()) {
      boolean searching = from < failedUpTo;
      int limit =
          searching
              ? cut(from, failedUpTo, suspect)
              : from + Math.min(sizer.size(), records.size() - from);
      int unitEnd = endOfUnit(records, from, mode);
      int to = endOfRun(records, from, limit, mode);
      List<PlannedRecord<P>> run = records.subList(from, to);
      boolean alone = to == unitEnd && (searching ? suspect < to : isOneAction(run));
      Fault fault =
          alone
              ? writeAlone(run, mode)
              : transaction.write(run, Packing.REORDERED, ending(mode, to == unitEnd));
      if (fault == null) {
        sizer.passed(to - from, to > unitEnd);
        if (searching && isExplained(to >= failedUpTo, alone)) {
          // Only the reordering or an early check was at fault, which wastes runs just the same.
          sizer.failedInVain(to - from);
          failedUpTo = to;
        }
        from = to;
      } else if (fault.kind == Fault.Kind.CONTENTION) {
        failedUpTo = from;
        sizer.contended(to - from);
      } else if (alone || fault.kind == Fault.Kind.ALL_UNDONE) {
        sizer.failed();
        return fault.orOf(run.get(0));
      } else {
        failedUpTo = to;
        suspect = fault.record == null ? -1 : from + run.indexOf(fault.record);
      }
    }
    return null;
  }

  private int endOfRun(List<PlannedRecord<P>> records, int from, int limit, Mode mode) {
    int unitEnd = endOfUnit(records, from, mode);
    int end = startOfUnit(records, limit, mode);
    return end <= unitEnd
            || (mode != Mode.HOLD_RECORDS
                && work.needsCommitForEach(PlannedRecord.withPlans(records.subList(from, end))))
        ? unitEnd
        : end;
  }

  /** A suspect that passes alone was checked too early, if a constraint is deferred. */
  private boolean isExplained(boolean allPassed, boolean suspectPassed) {
    return allPassed || (suspectPassed && work.hasDeferredConstraint());
  }

  private static int cut(int from, int failedUpTo, int suspect) {
    return suspect >= from ? suspect : (from + failedUpTo) >>> 1;
  }

  private static RunWriter.Ending ending(Mode mode, boolean isOneUnit) {
    if (mode == Mode.HOLD_RECORDS) {
      return RunWriter.Ending.HOLD;
    }
    return isOneUnit ? RunWriter.Ending.COMMIT_ONE : RunWriter.Ending.COMMIT_SEVERAL;
  }

  /** Whether records that share a commit fare the same when they are committed piece by piece. */
  boolean canCommitInPieces(List<PlannedRecord<P>> records) {
    return records.size() == 1 || canCommitEarly();
  }

  boolean canCommitEarly() {
    return !work.hasDeferredConstraint();
  }

  private int startOfUnit(List<PlannedRecord<P>> records, int index, Mode mode) {
    return mode == Mode.COMMIT_DOCUMENTS && index < records.size()
        ? index - records.get(index).index
        : index;
  }

  private int endOfUnit(List<PlannedRecord<P>> records, int start, Mode mode) {
    return start + (mode == Mode.COMMIT_DOCUMENTS ? records.get(start).outcome.recordCount() : 1);
  }

  private boolean isOneAction(List<PlannedRecord<P>> run) {
    return run.size() == 1 && run.get(0).hasPlan() && work.isOneStatement(run.get(0).plan());
  }

  /** Writes one document or record so that a fault is certain, and certain of its row. */
  private @Nullable Fault writeAlone(List<PlannedRecord<P>> unit, Mode mode) {
    if (unit.size() > 1) {
      return transaction.finishDocument(unit.get(0), writeUntilFault(unit, Mode.HOLD_RECORDS));
    }
    Fault fault = transaction.write(unit, Packing.ONE_BY_ONE, ending(mode, true));
    // The session that won a race has committed by now, so the upsert finds its row.
    return fault != null && fault.kind == Fault.Kind.DATA_OR_RACE
        ? transaction.write(unit, Packing.ONE_BY_ONE, ending(mode, true))
        : fault;
  }
}
