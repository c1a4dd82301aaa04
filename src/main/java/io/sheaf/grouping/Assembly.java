package io.sheaf.grouping;

import io.sheaf.format.RecordFormat;
import io.sheaf.format.json.ErrorResult;
import io.sheaf.grouping.store.BatchMembers;
import io.sheaf.grouping.store.Groups;
import io.sheaf.grouping.store.RecordLog;
import io.sheaf.operation.Document;
import io.sheaf.operation.Output;
import io.sheaf.operation.Progress;
import io.sheaf.operation.Results;
import io.sheaf.operation.Status;
import io.sheaf.operation.TrackedProperty;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Builds the batches that a packing describes, and gives every input its result. */
final class Assembly {
  private static final int RECORDS_PER_TICK = 1024;

  private final Intake intake;
  private final int[] batchOf;
  private final BatchMembers members;
  private final List<OutputBatch> batches = new ArrayList<>();
  private final Placement placement;
  private long arranged;

  /** For each input, how many batches come out up to its last; 0 if it has a record in none. */
  private final int[] batchesUntilDone;

  /** Does all that can fill the disk, so that this happens before any result. */
  Assembly(Intake intake, int[] batchOf, BatchMembers members, Progress progress) {
    this.intake = intake;
    this.batchOf = batchOf;
    this.members = members;
    batchesUntilDone = new int[intake.inputs().size()];
    RecordLog log = intake.records().log();
    sumBatches();
    placement = new Placement(intake.records(), batchOf, batches);
    RecordLog.Cursor records = log.cursor(0, log.end());
    for (int input = 0; input < intake.inputs().size(); input++) {
      arrange(input, records, progress);
    }
    members.arrange();
  }

  /** Finishes all inputs. The tracker adds the tracked properties that depend on the operation. */
  void report(Results results, BiConsumer<OutputBatch, Map<String, String>> tracker) {
    RecordFormat format = intake.format();
    EnvelopeRule envelopes = intake.records().envelopes();
    byte[] opening = format.opening();
    byte[] closing = format.closing();
    int lastSeparator = format.separator().length;
    IntFunction<Output> output =
        index -> {
          OutputBatch batch = batches.get(index);
          Output.Content content =
              out -> {
                envelopes.writeHead(batch.firstGroup(), out);
                out.write(opening);
                placement.copy(index, batch.bytes() - lastSeparator, out);
                out.write(closing);
                envelopes.writeTail(batch.firstGroup(), out);
              };
          return new Output(content, batch.properties(), tracked(index, tracker));
        };
    giveOutputs(output, results);
    List<Document> inputs = intake.inputs();
    for (int input = 0; input < inputs.size(); input++) {
      if (intake.isRejected(input)) {
        ErrorResult.add(results, inputs.get(input), Status.REJECTED, intake.nextProblem());
      } else if (batchesUntilDone[input] == 0) {
        results.addEmpty(inputs.get(input));
      }
    }
  }

  private Map<String, String> tracked(
      int index, BiConsumer<OutputBatch, Map<String, String>> tracker) {
    OutputBatch batch = batches.get(index);
    Map<String, String> tracked = new LinkedHashMap<>();
    tracker.accept(batch, tracked);
    tracked.put(TrackedProperty.GROUP_COUNT.id(), Integer.toString(batch.groups()));
    tracked.put(TrackedProperty.RECORD_COUNT.id(), Long.toString(batch.records()));
    tracked.put(TrackedProperty.BATCH_NUMBER.id(), Integer.toString(index + 1));
    tracked.put(TrackedProperty.BATCH_TOTAL.id(), Integer.toString(batches.size()));
    return tracked;
  }

  /** Gives the outputs in order, in the shortest stretches that no input reaches out of. */
  private void giveOutputs(IntFunction<Output> output, Results results) {
    BitSet given = new BitSet();
    for (int from = 0, to; from < batches.size(); from = to) {
      IntStream.Builder owners = IntStream.builder();
      to = from + 1;
      for (int batch = from; batch < to; batch++) {
        for (int input : members.of(batch)) {
          if (!given.get(input)) {
            given.set(input);
            owners.add(input);
            to = Math.max(to, batchesUntilDone[input]);
          }
        }
      }
      results.addAll(
          owners.build().sorted().mapToObj(intake.inputs()::get).collect(Collectors.toList()),
          IntStream.range(from, to).mapToObj(output).iterator());
    }
  }

  private void sumBatches() {
    Groups groups = intake.groups();
    for (int group = 0; group < batchOf.length; group++) {
      if (batchOf[group] == batches.size()) {
        batches.add(new OutputBatch(group));
      }
      batches.get(batchOf[group]).addGroup(groups.records(group), groups.bytes(group));
    }
  }

  private void arrange(int input, RecordLog.Cursor records, Progress progress) {
    long end = intake.end(input);
    while (records.next(end)) {
      if (++arranged % RECORDS_PER_TICK == 0) {
        progress.tick();
      }
      int batch = batchOf[records.group()];
      if (placement.place(records) && !batches.get(batch).endsWith(input)) {
        join(batch, input);
      }
    }
  }

  private void join(int batch, int input) {
    batches.get(batch).addInput(input, intake.inputs().get(input).properties());
    members.add(batch, input);
    batchesUntilDone[input] = Math.max(batchesUntilDone[input], batch + 1);
  }
}
