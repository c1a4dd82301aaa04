package io.sheaf.grouping;

import io.sheaf.format.RecordFormat;
import io.sheaf.grouping.settings.GroupingFields;
import io.sheaf.grouping.settings.GroupingFields.OversizeGroup;
import io.sheaf.grouping.settings.GroupingFields.Packing;
import io.sheaf.grouping.store.BatchMembers;
import io.sheaf.grouping.store.Groups;
import io.sheaf.operation.Call;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Settings;
import io.sheaf.operation.TrackedProperty;
import java.util.Arrays;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * GROUP and BATCH. Both read every document into a spool, share the groups out among outputs, put
 * the records in that order, and only then give results.
 */
public final class Grouping {
  private final Call call;
  private final boolean groupEach;
  private final KeyRule keyRule;
  private final SortRule sortRule;
  private final ParentRule parentRule;
  private final Supplier<RecordFormat> formats;

  private Grouping(Call call, boolean groupEach) {
    this.call = call;
    this.groupEach = groupEach;
    keyRule = new KeyRule(call.settings());
    sortRule = new SortRule(call.settings(), keyRule);
    parentRule = new ParentRule(call.settings(), keyRule, sortRule);
    formats = Formats.of(call.settings(), parentRule.paths(), groupEach);
  }

  /** Gives one output for each key. */
  public static void group(Call call) {
    try {
      new Grouping(call, true).group();
    } catch (OutOfMemoryError e) {
      throw GroupedRecords.shortOfMemory(e);
    }
  }

  /** Packs whole groups into outputs under a threshold. */
  public static void batch(Call call) {
    try {
      new Grouping(call, false).batch();
    } catch (OutOfMemoryError e) {
      throw GroupedRecords.shortOfMemory(e);
    }
  }

  private void group() {
    if (keyRule.isBlank()) {
      call.settings()
          .refuse(GroupingFields.KEY, "Say what to group by: a path, a column or a property.");
    }
    call.settings().check();
    try (Intake intake = newIntake()) {
      readAll(intake);
      report(
          intake,
          IntStream.range(0, intake.groups().size()).toArray(),
          (batch, tracked) -> {
            tracked.put(TrackedProperty.GROUP_KEY.id(), intake.records().key(batch.firstGroup));
            tracked.put(TrackedProperty.OVERSIZE.id(), "false");
          });
    }
  }

  private void batch() {
    Settings settings = call.settings();
    long maxRecords = settings.get(GroupingFields.MAX_RECORDS);
    long maxBytes = settings.get(GroupingFields.MAX_BYTES);
    Packing packing = settings.get(GroupingFields.PACKING);
    int units = packing == Packing.BALANCED ? settings.get(GroupingFields.BATCHES).intValue() : 1;
    OversizeGroup onOversize = settings.get(GroupingFields.OVERSIZE_GROUP);
    settings.check();
    try (Intake intake = newIntake()) {
      readAll(intake);
      RecordFormat format = intake.format();
      int frameBytes =
          format.opening().length + format.closing().length - format.separator().length;
      Threshold threshold = new Threshold(maxRecords, maxBytes, frameBytes);
      if (onOversize == OversizeGroup.FAIL) {
        failOnOversize(intake, threshold);
      }
      report(
          intake,
          new Packer(intake.groups(), threshold).pack(packing, units),
          (batch, tracked) ->
              tracked.put(
                  TrackedProperty.OVERSIZE.id(),
                  Boolean.toString(!threshold.allows(batch.records, batch.bytes))));
    }
  }

  private Intake newIntake() {
    boolean lines =
        call.settings().get(GroupingFields.OUTPUT_FORMAT) == GroupingFields.OutputFormat.JSON_LINES;
    Nesting nesting = parentRule.isActive() ? new Nesting(parentRule, lines, groupEach) : null;
    RecordFormat format = formats.get();
    return new Intake(
        format,
        new GroupedRecords(format.separator(), keyRule, sortRule, nesting),
        call.progress());
  }

  private void readAll(Intake intake) {
    intake.readAll(call.documents());
    Groups groups = intake.groups();
    if (!keyRule.isBlank() && groups.size() == 1 && groups.key(0).equals(KeyRule.MISSING)) {
      call.logger()
          .warning("No record has a value for Key (key), so all were collected in one group.");
    }
    if (groups.size() > 0) {
      sortRule.neverFound().forEach(path -> warnOfAbsent(path, "Sort By (sortBy)"));
      parentRule.neverFound().forEach(path -> warnOfAbsent(path, "Parent Fields (parentFields)"));
    }
  }

  private void warnOfAbsent(String path, String setting) {
    call.logger().warning("No record has a value for '" + path + "'. Check " + setting + ".");
  }

  private void report(
      Intake intake, int[] batchOf, BiConsumer<OutputBatch, Map<String, String>> tracker) {
    try (BatchMembers members = new BatchMembers(Arrays.stream(batchOf).max().orElse(-1) + 1)) {
      new Assembly(intake, batchOf, members, call.progress()).report(call.results(), tracker);
    }
  }

  /** The message reaches the log, so it points at the group without quoting its key. */
  private static void failOnOversize(Intake intake, Threshold threshold) {
    Groups groups = intake.groups();
    for (int group = 0; group < groups.size(); group++) {
      if (!threshold.allows(groups.records(group), groups.bytes(group))) {
        throw new CallException(
            "The group that begins with "
                + intake.describeFirstRecord(group)
                + " has "
                + threshold.describeExcess(groups.records(group), groups.bytes(group))
                + ". Raise that limit, choose a finer key, or set Oversize Group (oversizeGroup) to"
                + " ALONE.");
      }
    }
  }
}
