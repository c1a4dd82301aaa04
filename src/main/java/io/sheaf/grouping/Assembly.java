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
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Builds the batches that a packing describes, and gives every input its result. */
final class Assembly {
  private final Intake intake;
  private final int[] batchOf;
  private final BatchMembers members;
  private final List<OutputBatch> batches = new ArrayList<>();
  private final Placement placement;

  /** The inputs that have records in a batch, and those that have them in several. */
  private final BitSet used = new BitSet();

  private final BitSet split = new BitSet();

  /** Does all that can fill the disk, so that this happens before any result. */
  Assembly(Intake intake, int[] batchOf, BatchMembers members, Progress progress) {
    this.intake = intake;
    this.batchOf = batchOf;
    this.members = members;
    RecordLog log = intake.records().log();
    sumBatches();
    placement = new Placement(intake.records(), batchOf, batches);
    RecordLog.Cursor records = log.cursor(0, log.end());
    for (int input = 0; input < intake.inputs().size(); input++) {
      arrange(input, records);
      progress.tick();
    }
    members.arrange();
  }

  /** Finishes all inputs. The tracker adds the tracked properties that depend on the operation. */
  void report(Results results, BiConsumer<OutputBatch, Map<String, String>> tracker) {
    RecordFormat format = intake.format();
    byte[] opening = format.opening();
    byte[] closing = format.closing();
    int lastSeparator = format.separator().length;
    BitSet finished = new BitSet();
    for (int number = 0; number < batches.size(); number++) {
      OutputBatch batch = batches.get(number);
      Map<String, String> tracked = new LinkedHashMap<>();
      tracker.accept(batch, tracked);
      tracked.put(TrackedProperty.GROUP_COUNT.id(), Integer.toString(batch.groups()));
      tracked.put(TrackedProperty.RECORD_COUNT.id(), Long.toString(batch.records()));
      tracked.put(TrackedProperty.BATCH_NUMBER.id(), Integer.toString(number + 1));
      tracked.put(TrackedProperty.BATCH_TOTAL.id(), Integer.toString(batches.size()));
      int index = number;
      Output.Content content =
          out -> {
            out.write(opening);
            placement.copy(index, batch.bytes() - lastSeparator, out);
            out.write(closing);
          };
      give(new Output(content, batch.properties(), tracked), members.of(number), results, finished);
    }
    List<Document> inputs = intake.inputs();
    for (int input = 0; input < inputs.size(); input++) {
      if (intake.isRejected(input)) {
        ErrorResult.add(results, inputs.get(input), Status.REJECTED, intake.nextProblem());
      } else if (!used.get(input)) {
        results.addEmpty(inputs.get(input));
      } else if (!finished.get(input)) {
        results.finishPartial(inputs.get(input));
      }
    }
  }

  private void give(Output output, int[] inputs, Results results, BitSet finished) {
    List<Document> owners = new ArrayList<>(inputs.length);
    boolean anySplit = false;
    for (int input : inputs) {
      owners.add(intake.inputs().get(input));
      anySplit |= split.get(input);
    }
    if (!anySplit) {
      results.addCombined(owners, output);
      Arrays.stream(inputs).forEach(finished::set);
    } else if (owners.size() == 1) {
      results.addPartial(owners.get(0), output);
    } else {
      results.addShared(owners, output);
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

  private void arrange(int input, RecordLog.Cursor records) {
    long end = intake.end(input);
    while (records.next(end)) {
      int batch = batchOf[records.group()];
      if (placement.place(records) && !batches.get(batch).endsWith(input)) {
        join(batch, input);
      }
    }
  }

  private void join(int batch, int input) {
    batches.get(batch).addInput(input, intake.inputs().get(input).properties());
    members.add(batch, input);
    (used.get(input) ? split : used).set(input);
  }
}
