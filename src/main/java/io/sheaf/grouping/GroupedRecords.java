package io.sheaf.grouping;

import io.sheaf.format.RecordLimits;
import io.sheaf.format.RecordPosition;
import io.sheaf.format.RecordValues;
import io.sheaf.grouping.store.GroupBytes;
import io.sheaf.grouping.store.Groups;
import io.sheaf.grouping.store.RecordLog;
import io.sheaf.grouping.store.RecordOrder;
import io.sheaf.grouping.store.Undoable;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Document;
import io.sheaf.operation.Rejection;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A call's records in their groups, with what sorting and nesting need to know of them. */
final class GroupedRecords implements Undoable {
  /** So many groups can use up the memory by themselves. */
  private static final int MANY_GROUPS = 100_000;

  private static final int LONG_KEY = 64 << 10;

  private final byte[] separator;
  private final KeyRule keyRule;
  private final SortRule sortRule;
  private final EnvelopeRule envelopes;
  private final @Nullable Nesting nesting;

  private final Groups groups;
  private final RecordLog log = new RecordLog();

  private final @Nullable RecordOrder order;

  /** Each key as its first record spells it, where keys match loosely. */
  private final GroupBytes spellings = new GroupBytes();

  /** What envelopes, sorting, nesting and loose keys keep beside the log. */
  private final List<Undoable> stores = new ArrayList<>();

  private int collectedGroup = Groups.NONE;
  private long markedEnd;
  private int markedGroups;

  /** The end of the records in the log that the groups have counted. */
  private long counted;

  GroupedRecords(
      byte[] separator,
      KeyRule keyRule,
      SortRule sortRule,
      EnvelopeRule envelopes,
      @Nullable Nesting nesting) {
    this.separator = separator;
    this.keyRule = keyRule;
    this.sortRule = sortRule;
    this.envelopes = envelopes;
    this.nesting = nesting;
    stores.add(envelopes);
    groups = keyRule.isBlank() ? Groups.ofOneRecord() : Groups.byKey();

    order = sortRule.isActive() ? new RecordOrder() : null;
    if (order != null) {
      stores.add(order);
    }
    if (keyRule.isLoose()) {
      stores.add(spellings);
    }
    if (nesting != null) {
      stores.addAll(nesting.stores());
    }
  }

  static CallException shortOfMemory(OutOfMemoryError cause) {
    return new CallException(
        "The runtime has too little memory for the keys, sort values and envelopes of this many"
            + " records. Give it more, or send the documents in several calls that share no key.",
        cause);
  }

  @Override
  public void mark() {
    markedEnd = log.end();
    markedGroups = groups.size();
    stores.forEach(Undoable::mark);
    sortRule.beginDocument();
  }

  void add(
      Document document,
      byte[] bytes,
      int offset,
      int length,
      RecordValues values,
      RecordPosition place)
      throws Rejection {
    String key = keyRule.keyOf(document, values, place);
    int group = groupOf(key);
    boolean collected = key.isEmpty() && !keyRule.isBlank();
    if (collected) {
      collectedGroup = group;
    }
    if (keyRule.isLoose() && group == spellings.size()) {
      addSpelling(collected ? key : keyRule.spellingOf(document, values, place), place);
    }
    int stored;
    if (nesting == null) {
      stored = log.add(group, bytes, offset, length, separator);
    } else if (key.isEmpty()) {
      if (collected) {
        nesting.addCollected(group);
      }
      byte[] parent = nesting.withOnlyChild(bytes, offset, length, values, place);
      stored = log.add(group, parent, 0, parent.length, new byte[0]);
    } else {
      nesting.add(group, values, place);
      int child = Nesting.childLength(bytes, offset, length);
      stored = log.add(group, bytes, offset, child, Nesting.afterChild(child));
    }
    groups.add(group, stored);
    envelopes.addRecord();
    counted = log.end();
    if (order != null) {
      order.add(group, stored, sortRule.valuesOf(document, values, place, key));
    }
  }

  /** Rejects a document for what only all its records show. */
  void endDocument() throws Rejection {
    sortRule.endDocument();
    if (groups.haveKeys()) {
      envelopes.endDocument(log, markedEnd, groups.size());
    }
  }

  @Override
  public void rollBack() {
    sortRule.rollBack();

    RecordLog.Cursor records = log.cursor(markedEnd, counted);
    while (records.next(counted)) {
      groups.remove(records.group(), records.length());
    }
    groups.truncate(markedGroups);
    log.truncate(markedEnd);
    counted = markedEnd;
    if (collectedGroup >= markedGroups) {
      collectedGroup = Groups.NONE;
    }
    stores.forEach(Undoable::rollBack);
  }

  /** After the last document, gives the groups their final records and sizes. */
  void settle() {
    if (order != null) {
      sortRule.apply(order, groups, collectedGroup);
      envelopes.follow(order);
    }
    if (nesting != null) {
      nesting.addFrames(groups, collectedGroup);
    }
  }

  Groups groups() {
    return groups;
  }

  EnvelopeRule envelopes() {
    return envelopes;
  }

  RecordLog log() {
    return log;
  }

  /** Null where all records stay, in input order. */
  @Nullable RecordOrder order() {
    return order;
  }

  @Nullable Nesting nesting() {
    return nesting;
  }

  /** A group's key, as its first record spells it. */
  String key(int group) {
    return keyRule.isLoose()
        ? new String(spellings.get(group), StandardCharsets.UTF_8)
        : groups.key(group);
  }

  @Override
  public void close() {
    log.close();
    stores.forEach(Undoable::close);
  }

  private void addSpelling(String key, RecordPosition place) throws Rejection {
    byte[] encoded = key.getBytes(StandardCharsets.UTF_8);
    if (encoded.length > RecordLimits.RECORD_BYTES) {
      throw RecordLimits.tooLarge(place.position());
    }
    spellings.set(spellings.size(), encoded);
  }

  private int groupOf(String key) {
    try {
      return groups.numberOf(key);
    } catch (OutOfMemoryError e) {
      // Where the keys fill the memory, later documents would be rejected for no fault of theirs.
      if (key.length() < LONG_KEY && groups.size() >= MANY_GROUPS) {
        throw shortOfMemory(e);
      }
      throw e;
    }
  }
}
