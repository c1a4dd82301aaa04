package io.sheaf.commit;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.commit.result.DocumentOutcome;
import io.sheaf.commit.transaction.Ending;
import io.sheaf.commit.transaction.Fault;
import io.sheaf.commit.work.Packing;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.operation.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FaultSearchTest {
  private static final Problem BAD = new Problem("BAD", "It is bad.");

  private final List<PlannedRecord<Integer>> records =
      IntStream.range(0, 256)
          .mapToObj(i -> new PlannedRecord<Integer>(new DocumentOutcome(null), 0))
          .toList();
  private final List<PlannedRecord<Integer>> kept = new ArrayList<>();
  private int runs;

  /** Searches on a database that fails each run that holds the bad record, and gives a hint. */
  private Fault search(
      int bad,
      Function<List<PlannedRecord<Integer>>, PlannedRecord<Integer>> hint,
      boolean deferred) {
    kept.clear();
    runs = 0;
    RunWriter<Integer> database =
        new RunWriter<>() {
          @Override
          public Fault write(List<PlannedRecord<Integer>> run, Packing packing, Ending ending) {
            runs++;
            if (bad >= 0 && run.contains(records.get(bad))) {
              return new Fault(hint.apply(run), BAD);
            }
            kept.addAll(run);
            return null;
          }

          @Override
          public Fault finishDocument(PlannedRecord<Integer> anyRecord, Fault fault) {
            throw new AssertionError("Each run commits itself.");
          }
        };
    PlayedWork work =
        new PlayedWork() {
          @Override
          public boolean hasDeferredConstraint() {
            return deferred;
          }

          @Override
          public boolean needsCommitForEach(List<PlannedRecord<Integer>> run) {
            return deferred;
          }
        };
    return new FaultSearch<>(database, work).keepUntilFault(records);
  }

  private void assertFindsEach(
      BiFunction<Integer, List<PlannedRecord<Integer>>, PlannedRecord<Integer>> hint,
      int mostRuns) {
    for (int i = 0; i < records.size(); i++) {
      int bad = i;
      assertThat(search(bad, run -> hint.apply(bad, run), false).record).isSameAs(records.get(bad));
      assertThat(kept).isEqualTo(records.subList(0, bad));
      assertThat(runs).as("runs to find record %d", bad).isLessThanOrEqualTo(mostRuns);
    }
  }

  @Test
  void cleanRecordsAreOneRun() {
    assertThat(search(-1, null, false)).isNull();
    assertThat(kept).isEqualTo(records);
    assertThat(runs).isOne();
  }

  @Test
  void aTrueHintCostsTwoMoreRuns() {
    assertFindsEach((bad, run) -> records.get(bad), 3);
  }

  @Test
  void withoutAHintItHalves() {
    assertFindsEach((bad, run) -> null, 11);
  }

  @Test
  void aWrongHintNeverBlamesAGoodRecord() {
    assertFindsEach((bad, run) -> run.get(run.size() / 2), 20);
  }

  @Test
  void aConstraintThatOnlyACommitChecksGivesEachDocumentItsOwnRun() {
    assertThat(search(9, run -> null, true).record).isSameAs(records.get(9));
    assertThat(kept).isEqualTo(records.subList(0, 9));
    assertThat(runs).isBetween(10, 11);
  }
}
