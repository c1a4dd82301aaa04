package io.sheaf.lookup;

import io.sheaf.database.sql.InList;
import io.sheaf.fetch.FetchedRows;
import io.sheaf.format.json.JsonRecordReader;
import io.sheaf.operation.Document;
import io.sheaf.operation.Results;
import io.sheaf.spool.ByteSink;
import io.sheaf.spool.SinkStream;
import io.sheaf.spool.Spool;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The documents and records whose keys are asked for together. It is bounded, so a document with
 * many records passes through several; its output gathers in a spool until it is complete.
 */
final class KeyWindow implements AutoCloseable {
  /** Enough to give the most workers a full list each. */
  static final int MOST_RECORDS = 32 * InList.LONGEST;

  private static final long MOST_KEY_BYTES = 16 << 20;
  private static final long MOST_SPOOLED_BYTES = 256 << 20;

  private final Workers workers;
  private final FetchedRows fetched;
  private final MatchRules rules;
  private final MatchWriter matches;
  private final Results results;
  private final Spool input = new Spool();
  private final Spool merged = new Spool();
  private final Deque<PendingDocument> documents = new ArrayDeque<>();
  private final Map<List<@Nullable Object>, Key> keys = new LinkedHashMap<>();
  private int records;
  private long keyBytes;

  KeyWindow(
      Workers workers,
      FetchedRows fetched,
      MatchRules rules,
      MatchWriter matches,
      Results results) {
    this.workers = workers;
    this.fetched = fetched;
    this.rules = rules;
    this.matches = matches;
    this.results = results;
  }

  /** Takes the bytes of the current document that are in no record. */
  ByteSink envelope() {
    return input;
  }

  PendingDocument begin(Document document) {
    documents.add(new PendingDocument(document, input.size()));
    return documents.getLast();
  }

  /** Adds the record that the reader has just ended to the current document. */
  void add(JsonRecordReader reader, @Nullable Key key, @Nullable Object date, boolean hasBlanks) {
    Key.Match match = key == null ? null : distinct(key).at(date);
    documents.getLast().add(new SpooledRecord(reader, match, hasBlanks, input));
    records++;
    flushIfFull();
  }

  void endDocument() {
    documents.getLast().endAt(input.size());
    flushIfFull();
  }

  /** Asks for the keys, and gives the complete documents their results. */
  void flush() {
    workers.answer(keys.values());
    OutputStream out = new SinkStream(merged);
    for (Iterator<PendingDocument> each = documents.iterator(); each.hasNext(); ) {
      PendingDocument document = each.next();
      try {
        document.merge(input, rules, matches, out);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      if (document.isComplete()) {
        document.finish(merged, results);
        merged.truncate(0);
        each.remove();
      }
    }
    input.truncate(0);
    fetched.clear();
    keys.clear();
    records = 0;
    keyBytes = 0;
  }

  @Override
  public void close() {
    input.close();
    merged.close();
  }

  private Key distinct(Key key) {
    Key earlier = keys.putIfAbsent(key.comparable(), key);
    if (earlier != null) {
      return earlier;
    }
    keyBytes += key.weight();
    return key;
  }

  private void flushIfFull() {
    if (records >= MOST_RECORDS
        || documents.size() > MOST_RECORDS
        || keyBytes >= MOST_KEY_BYTES
        || input.size() >= MOST_SPOOLED_BYTES) {
      flush();
    }
  }
}
