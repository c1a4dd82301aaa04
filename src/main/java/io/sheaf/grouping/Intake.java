package io.sheaf.grouping;

import io.sheaf.format.RecordFormat;
import io.sheaf.format.RecordLimits;
import io.sheaf.format.RecordPosition;
import io.sheaf.format.RecordValues;
import io.sheaf.grouping.store.Groups;
import io.sheaf.grouping.store.LongList;
import io.sheaf.grouping.store.ProblemLog;
import io.sheaf.grouping.store.RecordLog;
import io.sheaf.operation.Document;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Progress;
import io.sheaf.operation.Rejection;
import java.io.Closeable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;

/** Reads a call's documents, each whole or not at all. It gives no result yet. */
final class Intake implements Closeable {
  private static final int RECORDS_PER_REPORT = 1024;

  private final RecordFormat format;
  private final GroupedRecords records;
  private final Progress progress;
  private final List<Document> inputs = new ArrayList<>();
  private final LongList ends = new LongList();
  private final BitSet rejected = new BitSet();
  private final ProblemLog problems = new ProblemLog();
  private long recordsOfInput;

  /** Telling the progress reads the clock, which a small document would feel. */
  private long unreported;

  /** Closing this closes the records too. */
  Intake(RecordFormat format, GroupedRecords records, Progress progress) {
    this.format = format;
    this.records = records;
    this.progress = progress;
  }

  void readAll(Iterator<Document> documents) {
    documents.forEachRemaining(this::read);
    progress.addRows(unreported);
    records.settle();
  }

  RecordFormat format() {
    return format;
  }

  GroupedRecords records() {
    return records;
  }

  Groups groups() {
    return records.groups();
  }

  List<Document> inputs() {
    return inputs;
  }

  /** Where an input's records end in the log. */
  long end(int input) {
    return ends.get(input);
  }

  boolean isRejected(int input) {
    return rejected.get(input);
  }

  /** Why the next of the rejected inputs was rejected. */
  Problem nextProblem() {
    return problems.next();
  }

  /** Such as "record 5 of document 2". */
  String describeFirstRecord(int group) {
    RecordLog.Cursor cursor = records.log().cursor(0, records.log().end());
    for (int input = 0; input < inputs.size(); input++) {
      for (long number = 1; cursor.next(end(input)); number++) {
        if (cursor.group() == group) {
          return "record " + number + " of " + inputs.get(input).name();
        }
      }
    }
    throw new IllegalArgumentException("No group " + group);
  }

  @Override
  public void close() {
    records.close();
    problems.close();
  }

  private void read(Document document) {
    records.mark();
    recordsOfInput = 0;
    try {
      readRecords(document);

    } catch (Rejection rejection) {
      records.rollBack();
      progress.addRows(unreported - recordsOfInput);
      unreported = 0;
      rejected.set(inputs.size());
      problems.add(rejection.problem());
    }
    inputs.add(document);
    ends.add(records.log().end());
  }

  private void readRecords(Document document) throws Rejection {
    try {
      format.read(document, new DocumentSink(document));
    } catch (OutOfMemoryError e) {
      throw RecordLimits.shortOfMemory(recordsOfInput + 1);
    }
  }

  private final class DocumentSink implements RecordFormat.Sink {
    private final Document document;

    DocumentSink(Document document) {
      this.document = document;
    }

    @Override
    public void accept(
        byte[] bytes, int offset, int length, RecordValues values, RecordPosition place)
        throws Rejection {
      records.add(document, bytes, offset, length, values, place);
      recordsOfInput++;
      if (++unreported == RECORDS_PER_REPORT) {
        progress.addRows(unreported);
        unreported = 0;
      }
    }

    @Override
    public void endDocument() throws Rejection {
      records.endDocument();
    }
  }
}
