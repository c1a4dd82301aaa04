package io.sheaf.grouping;

import io.sheaf.format.EnvelopeSink;
import io.sheaf.format.RecordFormat;
import io.sheaf.grouping.settings.BatchSettings;
import io.sheaf.grouping.settings.BusinessDocumentFields;
import io.sheaf.grouping.settings.FormatSettings;
import io.sheaf.grouping.settings.GroupingFields;
import io.sheaf.grouping.settings.GroupingFields.OversizeGroup;
import io.sheaf.grouping.store.BatchMembers;
import io.sheaf.grouping.store.Groups;
import io.sheaf.operation.Call;
import io.sheaf.operation.CallException;
import io.sheaf.operation.TrackedProperty;
import java.util.Arrays;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * GROUP and BATCH. Both read every document into a spool, share the groups out among outputs, put
 * the records in that order, and only then give results.
 */
public final class Grouping {
  private final Call call;
  private final GroupsPerOutput groupsPerOutput;
  private final FormatSettings formatSettings;
  private final KeyRule keyRule;
  private final SortRule sortRule;
  private final ParentRule parentRule;
  private final Function<EnvelopeSink, RecordFormat> formats;

  private Grouping(Call call, GroupsPerOutput groupsPerOutput) {
    this.call = call;
    this.groupsPerOutput = groupsPerOutput;
    formatSettings = new FormatSettings(call.settings());
    keyRule = new KeyRule(call.settings());
    sortRule = new SortRule(call.settings(), keyRule);
    parentRule = new ParentRule(call.settings(), keyRule, sortRule);
    formats = Formats.of(call.settings(), formatSettings, parentRule.paths(), groupsPerOutput);
  }

  /** Gives one output for each key. */
  public static void group(Call call) {
    try {
      new Grouping(call, GroupsPerOutput.ONE).group();
    } catch (OutOfMemoryError e) {
      throw GroupedRecords.shortOfMemory(e);
    }
  }

  /** Packs whole groups into outputs under a threshold. */
  public static void batch(Call call) {
    try {
      new Grouping(call, GroupsPerOutput.SEVERAL).batch();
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
            tracked.put(TrackedProperty.GROUP_KEY.id(), intake.records().key(batch.firstGroup()));
            tracked.put(TrackedProperty.OVERSIZE.id(), "false");
          });
    }
  }

  private void batch() {
    BatchSettings settings = new BatchSettings(call.settings());
    call.settings().check();
    try (Intake intake = newIntake()) {
      readAll(intake);
      RecordFormat format = intake.format();
      int frameBytes =
          format.opening().length + format.closing().length - format.separator().length;
      Threshold threshold = new Threshold(settings.maxRecords, settings.maxBytes, frameBytes);
      if (settings.oversizeGroup == OversizeGroup.FAIL) {
        failOnOversize(intake, threshold);
      }
      report(
          intake,
          Packer.pack(intake.records(), threshold, settings),
          (batch, tracked) ->
              tracked.put(
                  TrackedProperty.OVERSIZE.id(),
                  Boolean.toString(
                      !threshold.allows(
                          batch.records(),
                          batch.bytes()
                              + intake.records().envelopes().bytes(batch.firstGroup())))));
    }
  }

  private Intake newIntake() {
    Nesting nesting =
        parentRule.isActive()
            ? new Nesting(parentRule, formatSettings.output, groupsPerOutput)
            : null;
    EnvelopeRule envelopes = new EnvelopeRule(formatSettings.envelope);
    RecordFormat format = formats.apply(envelopes);
    return new Intake(
        format,
        new GroupedRecords(format.separator(), keyRule, sortRule, envelopes, nesting),
        call.progress());
  }

  private void readAll(Intake intake) {
    intake.readAll(call.documents());
    intake.format().report(call.logger());
    Groups groups = intake.groups();
    if (!keyRule.isBlank() && groups.size() == 1 && groups.key(0).equals(KeyRule.MISSING)) {
      call.logger()
          .warning(
              "No record has a value for "
                  + GroupingFields.KEY
                  + ", so all were collected in one group.");
    }
    if (groups.size() > 0) {
      String sortBy =
          BusinessDocumentFields.SORT_BY + ". A kind is written in capitals, before the direction";
      sortRule.neverFound().forEach(path -> warnOfAbsent(path, sortBy));
      parentRule
          .neverFound()
          .forEach(path -> warnOfAbsent(path, BusinessDocumentFields.PARENT_FIELDS.toString()));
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
      long bytes = groups.bytes(group) + intake.records().envelopes().bytes(group);
      if (!threshold.allows(groups.records(group), bytes)) {
        throw new CallException(
            "The group that begins with "
                + intake.describeFirstRecord(group)
                + " has "
                + threshold.describeExcess(groups.records(group), bytes)
                + ". Raise that limit, choose a finer key, or set "
                + GroupingFields.OVERSIZE_GROUP
                + " to ALONE.");
      }
    }
  }
}
