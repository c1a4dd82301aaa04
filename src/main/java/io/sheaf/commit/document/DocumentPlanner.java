package io.sheaf.commit.document;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.commit.receipt.Receipt;
import io.sheaf.commit.receipt.ReceiptReader;
import io.sheaf.commit.result.DocumentOutcome;
import io.sheaf.commit.settings.CommitFields;
import io.sheaf.commit.settings.CommitSettings;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.format.json.Json;
import io.sheaf.format.json.JsonRecordReader;
import io.sheaf.operation.Document;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Rejection;
import io.sheaf.spool.EntryQueue;
import io.sheaf.value.NumberParser;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads documents to their ends, planning what fits in memory and spooling the rest for later. */
public final class DocumentPlanner<P> implements Closeable {

  /** If memory runs out this early in a record, something else has taken it. */
  private static final int BLAMELESS_BYTES = 256 << 10;

  private static final byte[] EMPTY_OBJECT = {'{', '}'};

  /** Such a record is spooled without any bytes. */
  private static final Problem TOO_LARGE =
      new Problem(
          ErrorCode.RECORD_TOO_LARGE,
          "The record is larger than the limit of 32 MB, or than the memory that this runtime has"
              + " free. Split it into smaller records.");

  private final RecordWork<P> work;
  private final @Nullable ReceiptReader receipts;
  private final @Nullable ResultFields resultFields;

  /**
   * Planning from a record's bytes takes a second pass, but no fault can then derail the reader.
   */
  private final boolean plansFromBytes;

  /** Work that allows no search must not begin for a document that is bound to fail. */
  private final boolean checksSpooledFirst;

  private final boolean readsContent;
  private final JsonRecordReader reader = new JsonRecordReader("");

  /** The place and the bytes of each record that is planned later. */
  private final EntryQueue overflow = new EntryQueue();

  private final NumberParser numbers;

  /** The bytes of the records in memory that hold a number like 1.250. */
  private final Map<PlannedRecord<P>, byte[]> guessed = new LinkedHashMap<>();

  private boolean hasMetRecord;
  private int firstSpooled;
  private @Nullable Receipt documentReceipt;

  public DocumentPlanner(RecordWork<P> work, CommitSettings settings) {
    this.work = work;
    numbers = work.numbers();
    receipts =
        settings.receipts.areKept()
            ? new ReceiptReader(settings.receipts, work.passedProperties())
            : null;
    resultFields = settings.resultFields.isEmpty() ? null : new ResultFields(settings.resultFields);
    plansFromBytes =
        receipts != null
            || resultFields != null
            || settings.option == CommitFields.CommitOption.RECORD;
    if (settings.option == CommitFields.CommitOption.RECORD) {
      reader.passingOverLargeRecords();
    }
    if (work.passesOverNulls()) {
      reader.takingNulls();
    }
    readsContent = work.needsContent() || settings.readsFields();
    checksSpooledFirst = !work.allowsSearch() && !settings.splitsDocuments();
  }

  /** The result can be used until the next document is planned. */
  public PlannedDocument<P> plan(DocumentOutcome outcome, Document content) {
    Deque<PlannedRecord<P>> head = new ArrayDeque<>(1);
    overflow.clear();
    documentReceipt = null;
    numbers.beginDocument();
    try {
      outcome.setRecordCount(read(outcome, content, head));
      firstSpooled = head.size();
      refuseDoubtfulNumbers(outcome);
      shareReceipt(outcome, head);
      checkSpooled(outcome, head);
    } catch (Rejection e) {
      head.clear();
      head.add(new PlannedRecord<>(outcome, 0));
      head.element().refuse(e.problem());
    } finally {
      guessed.clear();
      reader.close();
    }
    return new PlannedDocument<>(outcome, head, index -> planSpooled(outcome, index));
  }

  private int read(DocumentOutcome outcome, Document content, Deque<PlannedRecord<P>> head)
      throws Rejection {
    int count = 0;
    long heapBytes = 0;
    if (receipts != null) {
      receipts.reset();
    }
    if (!readsContent) {
      return planEmptyObject(outcome, head);
    }
    reader.open(content);
    for (; reader.next(); count++) {
      hasMetRecord = true;
      PlannedRecord<P> record =
          heapBytes < RecordWindow.MOST_HEAP_BYTES ? new PlannedRecord<>(outcome, count) : null;
      readRecord(record);
      if (record != null) {
        head.add(record);
        heapBytes += record.heapBytes();
      }
    }
    if (reader.isEmpty() && !work.takesEmptyDocument()) {
      throw new Rejection(
          ErrorCode.EMPTY_DOCUMENT,
          "The document is empty. Send a JSON object, or [] for no records.");
    }
    if (count == 0 && reader.isEmpty()) {
      return planEmptyObject(outcome, head);
    }
    if (count == 0) {
      head.add(new PlannedRecord<>(outcome, 0));
    }
    return Math.max(count, 1);
  }

  private int planEmptyObject(DocumentOutcome outcome, Deque<PlannedRecord<P>> head) {
    head.add(new PlannedRecord<>(outcome, 0));
    numbers.settle();
    planBytes(head.element(), "", EMPTY_OBJECT, 0, EMPTY_OBJECT.length);
    return 1;
  }

  /** Plans the record on which the reader stands or, given nothing to plan it into, spools it. */
  private void readRecord(@Nullable PlannedRecord<P> record) throws Rejection {
    long start = reader.parser().currentTokenLocation().getByteOffset();
    try {
      if (record == null || plansFromBytes) {
        reader.endRecord();
        if (reader.isTooLarge()) {
          passOver(record);
          return;
        }
      }
      if (record == null) {
        overflow.add(reader.place());
        overflow.add(reader.buffer(), reader.offset(), reader.length());
      } else if (plansFromBytes) {
        planBytes(record, reader.place(), reader.buffer(), reader.offset(), reader.length());
      } else {
        Problem problem = planTokens(record, reader.parser());
        reader.endRecord();
        finish(record, reader.place(), reader.length(), problem);
      }
      if (receipts != null && receipts.keysDocuments()) {
        receipts.add(reader.buffer(), reader.offset(), reader.length());
      }
      if (record != null && numbers.takeGuess()) {
        int offset = reader.offset();
        guessed.put(record, Arrays.copyOfRange(reader.buffer(), offset, offset + reader.length()));
      }
    } catch (IOException e) {
      throw reader.rejection(e);
    } catch (OutOfMemoryError e) {
      if (record != null) {
        record.dropPlan();
      }
      if (reader.parser().currentLocation().getByteOffset() - start < BLAMELESS_BYTES) {
        throw e;
      }
      Problem problem = PlannedRecord.outOfMemory();
      throw new Rejection(new Problem(problem.code(), "", reader.place(), problem.text()));
    }
  }

  private void passOver(@Nullable PlannedRecord<P> record) {
    if (record == null) {
      overflow.add(reader.place());
      overflow.add("");
    } else {
      finish(record, reader.place(), 0, TOO_LARGE);
    }
  }

  private void refuseDoubtfulNumbers(DocumentOutcome outcome) {
    if (guessed.isEmpty()) {
      return;
    }
    settleNumbers(outcome, firstSpooled);
    guessed.forEach(
        (record, bytes) -> {
          PlannedRecord<P> again = new PlannedRecord<>(outcome, record.index);
          planBytes(again, "", bytes, 0, bytes.length);
          if (again.problem() != null) {
            record.refuse(again.problem());
          }
        });
  }

  /** Reads all spooled records for their decimal marks, and goes back to the one of this index. */
  private void settleNumbers(DocumentOutcome outcome, int index) {
    overflow.rewind();
    for (int each = firstSpooled; each < outcome.recordCount(); each++) {
      planNextSpooled(outcome, each);
    }
    numbers.settle();
    overflow.rewind();
    for (int each = firstSpooled; each < index; each++) {
      overflow.nextText();
      overflow.next();
    }
  }

  private void shareReceipt(DocumentOutcome outcome, Deque<PlannedRecord<P>> head) {
    if (receipts == null || !receipts.keysDocuments()) {
      return;
    }
    try {
      Receipt shared = receipts.ofDocument(outcome.document());
      documentReceipt = shared;
      head.forEach(record -> record.setReceipt(shared));
    } catch (Rejection e) {
      head.element().foundAt("", 0);
      head.element().refuse(e.problem());
    }
  }

  /** Puts the first spooled record that has a problem after the head, where it is seen at once. */
  private void checkSpooled(DocumentOutcome outcome, Deque<PlannedRecord<P>> head) {
    if (!checksSpooledFirst) {
      return;
    }
    for (int index = head.size(); index < outcome.recordCount(); index++) {
      PlannedRecord<P> record = planSpooled(outcome, index);
      if (record.problem() != null) {
        head.add(record);
        break;
      }
    }
    overflow.rewind();
  }

  private PlannedRecord<P> planSpooled(DocumentOutcome outcome, int index) {
    PlannedRecord<P> record = planNextSpooled(outcome, index);
    if (!numbers.takeGuess()) {
      return record;
    }
    settleNumbers(outcome, index);
    return planNextSpooled(outcome, index);
  }

  private PlannedRecord<P> planNextSpooled(DocumentOutcome outcome, int index) {
    PlannedRecord<P> record = new PlannedRecord<>(outcome, index);
    if (documentReceipt != null) {
      record.setReceipt(documentReceipt);
    }
    String place = overflow.nextText();
    byte[] bytes = overflow.next();
    if (bytes.length == 0) {
      finish(record, place, 0, TOO_LARGE);
    } else {
      planBytes(record, place, bytes, 0, bytes.length);
    }
    return record;
  }

  private void planBytes(
      PlannedRecord<P> record, String place, byte[] bytes, int offset, int length) {
    Problem problem;
    try (JsonParser json = Json.FACTORY.createParser(bytes, offset, length)) {
      if (json.nextToken() == JsonToken.START_OBJECT && resultFields != null) {
        record.setInput(resultFields.of(bytes, offset, length));
      }
      problem = planTokens(record, json);
      if (record.hasPlan() && receipts != null && !receipts.keysDocuments()) {
        record.setReceipt(receipts.ofRecord(record.outcome.document(), bytes, offset, length));
      }
    } catch (Rejection e) {
      problem = e.problem();
    } catch (IOException e) {
      problem =
          new Problem(
              ErrorCode.MALFORMED_JSON,
              "The record holds text that cannot be decoded. Save the document as UTF-8.");
    } catch (OutOfMemoryError e) {
      record.dropPlan();
      if (length < BLAMELESS_BYTES) {
        throw e;
      }
      problem = PlannedRecord.outOfMemory();
    }
    finish(record, place, length, problem);
  }

  private @Nullable Problem planTokens(PlannedRecord<P> record, JsonParser json)
      throws IOException {
    try {
      if (!json.hasToken(JsonToken.VALUE_NULL)) {
        record.planWith(work, json);
      }
      return null;
    } catch (Rejection e) {
      return e.problem();
    }
  }

  private static void finish(
      PlannedRecord<?> record, String place, int length, @Nullable Problem problem) {
    record.foundAt(place, length);
    if (problem != null) {
      record.refuse(problem);
    }
  }

  /** For the log, once all documents are planned: the settings that no record matched. */
  public List<String> warnings() {
    if (!hasMetRecord) {
      return new ArrayList<>();
    }
    List<String> warnings = new ArrayList<>(work.warnings());
    if (resultFields != null) {
      warnings.addAll(resultFields.warnings());
    }
    return warnings;
  }

  @Override
  public void close() {
    overflow.close();
  }
}
