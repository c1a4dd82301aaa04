package io.sheaf.grouping;

import io.sheaf.format.Envelope;
import io.sheaf.format.EnvelopeLayer;
import io.sheaf.format.EnvelopeSink;
import io.sheaf.format.RecordLimits;
import io.sheaf.grouping.settings.GroupingFields;
import io.sheaf.grouping.store.Envelopes;
import io.sheaf.grouping.store.LongList;
import io.sheaf.grouping.store.RecordLog;
import io.sheaf.grouping.store.RecordOrder;
import io.sheaf.grouping.store.Undoable;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import io.sheaf.value.ValueMessages;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Gives each group its envelope, and says which groups may share an output. An envelope may follow
 * its records, so they are judged at their document's end.
 */
final class EnvelopeRule implements EnvelopeSink, Undoable {
  private final Envelope mode;
  private final Envelopes envelopes = new Envelopes();

  /** Records in a row that have one envelope are a run. Each ends before a record's number. */
  private final LongList runEnds = new LongList();

  private final LongList runEnvelopes = new LongList();

  /** Empty where groups have no keys: each is then the record of its number. */
  private final LongList ofGroups = new LongList();

  private long records;
  private long markedRecords;
  private int markedRuns;
  private int markedGroups;

  EnvelopeRule(Envelope mode) {
    this.mode = mode;
  }

  void addRecord() {
    records++;
  }

  @Override
  public long records() {
    return records;
  }

  @Override
  public void wrap(long earlierRecords, EnvelopeLayer layer) throws Rejection {
    if (runEnds.size() == 0 || runEnds.get(runEnds.size() - 1) < records) {
      runEnds.add(records);
      runEnvelopes.add(Envelopes.NONE);
    }
    int last = runEnds.size() - 1;
    for (int run = last; run >= 0 && runEnds.get(run) > earlierRecords; run--) {
      int envelope = envelopes.around(ofRun(run), layer);
      if (envelopes.bytes(envelope) > RecordLimits.RECORD_BYTES) {
        throw RecordLimits.envelopeTooLarge();
      }
      runEnvelopes.set(run, envelope);
    }
    // Equal envelopes have equally many layers, so all further ones will go around both.
    if (last > markedRuns && ofRun(last) == ofRun(last - 1)) {
      runEnds.set(last - 1, records);
      runEnds.truncate(last);
      runEnvelopes.truncate(last);
    }
  }

  /**
   * For groups with keys: gives the new ones their envelopes, and holds the document's records to
   * those of their groups.
   *
   * @param start where these records begin in the log
   */
  void endDocument(RecordLog log, long start, int groups) throws Rejection {
    if (runEnds.size() == markedRuns) {
      return;
    }
    if (envelopes.size() == 1) {
      // Nothing can conflict, so the records need not be read again.
      while (ofGroups.size() < groups) {
        ofGroups.add(ofRun(markedRuns));
      }
      return;
    }
    RecordLog.Cursor cursor = log.cursor(start, log.end());
    int run = markedRuns;
    for (long record = markedRecords; cursor.next(log.end()); record++) {
      run += record == runEnds.get(run) ? 1 : 0;
      if (cursor.group() == ofGroups.size()) {
        ofGroups.add(ofRun(run));
      } else if (kindOf(ofRun(run)) != kind(cursor.group())) {
        throw conflict(record - markedRecords + 1, ofRun(run), ofGroup(cursor.group()));
      }
    }
  }

  /** Sorting and keeping can make another record the first of its group. */
  void follow(RecordOrder order) {
    if (mode == Envelope.FIRST) {
      order.forEachFirst((group, record) -> ofGroups.set(group, ofRecord(record)));
    }
  }

  /** Groups may share an output if this is the same for them. */
  int kind(int group) {
    return kindOf(ofGroup(group));
  }

  /** What its envelope adds to an output that begins with this group. */
  long bytes(int group) {
    return envelopes.bytes(ofGroup(group));
  }

  void writeHead(int group, OutputStream out) throws IOException {
    envelopes.writeHead(ofGroup(group), out);
  }

  void writeTail(int group, OutputStream out) throws IOException {
    envelopes.writeTail(ofGroup(group), out);
  }

  @Override
  public void mark() {
    markedRecords = records;
    markedRuns = runEnds.size();
    markedGroups = ofGroups.size();
    envelopes.mark();
  }

  @Override
  public void rollBack() {
    records = markedRecords;
    runEnds.truncate(markedRuns);
    runEnvelopes.truncate(markedRuns);
    ofGroups.truncate(markedGroups);
    envelopes.rollBack();
  }

  @Override
  public void close() {
    envelopes.close();
  }

  private int kindOf(int envelope) {
    return mode == Envelope.KEEP ? envelope : envelopes.family(envelope);
  }

  private int ofGroup(int group) {
    return ofGroups.size() > 0 ? (int) ofGroups.get(group) : ofRecord(group);
  }

  private int ofRecord(long record) {
    return runEnds.size() == 0 ? Envelopes.NONE : ofRun(runEnds.firstAbove(record));
  }

  private int ofRun(int run) {
    return (int) runEnvelopes.get(run);
  }

  private Rejection conflict(long number, int envelope, int earlier) {
    if (mode != Envelope.KEEP) {
      return new Rejection(
          ErrorCode.CONFLICTING_ENVELOPE,
          "The elements around record "
              + number
              + " are in another namespace than those around an earlier record with its key, so the"
              + " two cannot share a root. Use a step for each namespace"
              + (mode == Envelope.DROP
                  ? ", or name a new root in " + GroupingFields.WRAPPER + "."
                  : "."));
    }
    String difference = envelopes.difference(envelope, earlier);
    return new Rejection(
        ErrorCode.CONFLICTING_ENVELOPE,
        "Record "
            + number
            + " has another envelope than an earlier record with its key. They differ "
            + (difference.isEmpty()
                ? "in the spaces of a value"
                : "near " + ValueMessages.quoted(difference))
            + ". Add what differs to "
            + GroupingFields.KEY
            + ", as in ../BatchNo, or set "
            + GroupingFields.ENVELOPE
            + " to FIRST.");
  }
}
