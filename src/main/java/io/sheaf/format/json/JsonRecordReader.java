package io.sheaf.format.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import io.sheaf.format.DocumentCopy;
import io.sheaf.format.EnvelopeSink;
import io.sheaf.format.NamePath;
import io.sheaf.format.ReadFailure;
import io.sheaf.format.RecordLimits;
import io.sheaf.format.RecordPosition;
import io.sheaf.format.WantedName;
import io.sheaf.operation.Document;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import io.sheaf.spool.ByteSink;
import io.sheaf.spool.Spool;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Streams the records of JSON documents: an object, an array of objects, several of these in a row,
 * or what lies at a record path. One reader serves all documents of a call, one after another.
 *
 * <pre>{@code
 * try {
 *   reader.open(document);
 *   while (reader.next()) {
 *     consume(reader.parser());
 *     reader.endRecord();
 *     keep(reader.buffer(), reader.offset(), reader.length(), reader.place());
 *   }
 * } catch (IOException e) {
 *   throw reader.rejection(e);
 * } finally {
 *   reader.close();
 * }
 * }</pre>
 */
public final class JsonRecordReader implements RecordPosition, Closeable {
  /** What becomes of the bytes of the objects at the path. */
  private enum Bytes {
    KEPT,
    KEPT_IF_THEY_FIT,
    NOT_KEPT
  }

  private final List<String> path;
  private final List<WantedName> steps = new ArrayList<>();

  private final ByteWindow window = new ByteWindow();
  private final DepthLimit depthLimit = new DepthLimit();
  private final JsonFactory factory =
      Json.FACTORY.rebuild().streamReadConstraints(depthLimit).build();

  private Bytes bytes = Bytes.KEPT;
  private OtherFields others = OtherFields.SKIPPED;
  private boolean copiesDocuments;
  private boolean hasInputFormat;
  private boolean takesNulls;
  private @Nullable DocumentCopy copy;
  private @Nullable JsonParser parser;
  private @Nullable RecordPathWalk walk;
  private JsonLocation start = JsonLocation.NA;

  /** The position after the current record; 0 until that is ended. */
  private long end;

  /** The array or object around the current record, until that record is left. */
  private @Nullable JsonStreamContext holder;

  /**
   * Makes a reader for one call.
   *
   * @param recordPath such as {@code data/items}, or empty. It may pass through arrays, and may end
   *     at an array, one object or null. An object on its way may lack the next step, if another in
   *     the document has it.
   */
  public JsonRecordReader(String recordPath) {
    this(NamePath.parse(recordPath));
  }

  private JsonRecordReader(List<String> path) {
    this.path = path;
    path.forEach(step -> steps.add(new WantedName(step)));
  }

  /**
   * Makes a reader whose records' values at these paths can be read, also those with {@code ../}.
   */
  public JsonRecordReader(String recordPath, JsonKeyPaths values) {
    this(recordPath);
    copiesDocuments = values.looksAround();
  }

  /** Makes a record that is too large no fault of its document. Ask {@link #isTooLarge} of each. */
  public JsonRecordReader passingOverLargeRecords() {
    bytes = Bytes.KEPT_IF_THEY_FIT;
    window.letGoOfLargeRecords();
    return this;
  }

  /** Makes {@code null} a record too, on which the parser then stands. */
  public JsonRecordReader takingNulls() {
    takesNulls = true;
    return this;
  }

  /** For a step that can read other formats too: a document in one is told to set Input Format. */
  void adviseInputFormat() {
    hasInputFormat = true;
  }

  /** Copies the objects around the records to a sink, each at its end. */
  void keepEnvelopes(EnvelopeSink sink) {
    others = new JsonEnvelope(path.size(), sink);
  }

  /** A reader of the objects so many levels around this one's records. They may have any size. */
  JsonRecordReader around(int levels) {
    JsonRecordReader around = new JsonRecordReader(path.subList(0, path.size() - levels));
    around.bytes = Bytes.NOT_KEPT;
    return around;
  }

  /** The open document, for a reader made by {@link #around}. */
  DocumentCopy copy() {
    return requireNonNull(copy, "The reader was made without these paths");
  }

  public void open(Document document) throws Rejection {
    open(document, ByteSink.DISCARD);
  }

  /**
   * Opens a document whose envelope is to be kept.
   *
   * @param envelope gets every byte that is in no record, but for a byte order mark. Whenever
   *     {@link #next} returns, it has had all that precede the record, or the document's end.
   */
  public void open(Document document, ByteSink envelope) throws Rejection {
    close();

    holder = null;
    depthLimit.leaveRecord();
    try {
      copy = copiesDocuments ? DocumentCopy.of(document) : null;
      window.open(copy == null ? document : copy, envelope);
      parser =
          window.isComplete()
              ? factory.createParser(window.buffer(), window.indexOf(0), (int) window.end())
              : factory.createParser(window);
      walk = new RecordPathWalk(path, steps, parser, others);
      if (takesNulls) {
        walk.stopAtNulls();
      }
    } catch (IOException e) {
      throw ReadFailure.rejection(e);
    }
  }

  /** Moves to the next record's START_OBJECT, passing over what is left of the current one. */
  public boolean next() throws Rejection {
    if (holder != null) {
      endRecord();
      window.drop(end);
      holder = null;
      depthLimit.leaveRecord();
    }
    try {
      if (walk().next()) {
        beginRecord();
        return true;
      }
    } catch (IOException e) {
      throw orOtherFormat(rejection(e));
    } catch (Rejection e) {
      throw orOtherFormat(e);
    }
    window.release(window.end());
    return false;
  }

  /** The caller may read the current record from it, up to its END_OBJECT and no further. */
  public JsonParser parser() {
    return requireNonNull(parser);
  }

  /**
   * Passes over what is left of the record. From then until {@link #next}, its bytes and its place
   * can be had.
   */
  @SuppressWarnings("ReferenceEquality") // A parser has one context for each level.
  public void endRecord() throws Rejection {
    if (end > 0) {
      return;
    }
    JsonParser json = parser();
    try {
      while (json.getParsingContext() != holder) {
        json.nextToken();
      }
      end = json.currentTokenLocation().getByteOffset() + json.getTextLength();
      if (bytes == Bytes.KEPT && end - start() > RecordLimits.RECORD_BYTES) {
        throw new RecordLimits.Overflow();
      }
      if (json.getParsingContext().inRoot()
          && !walk().hasSeveralValues()
          && window.hasContentAfter(end)) {
        walk().noteSeveralValues();
      }
    } catch (IOException e) {
      throw rejection(e);
    }
  }

  /**
   * Whether the record that was ended is past the limit or the free memory, so its bytes are gone.
   */
  public boolean isTooLarge() {
    return !window.isHolding() || end - start() > RecordLimits.RECORD_BYTES;
  }

  /** Copies the record that was ended from a spool, which holds its document from this position. */
  public void copyFrom(Spool spool, long documentStart, OutputStream out) throws IOException {
    spool.copyTo(documentStart + markLength() + start(), end - start(), out);
  }

  /** Holds the record's bytes. The reader goes on to overwrite it. */
  public byte[] buffer() {
    return window.buffer();
  }

  public int offset() {
    return window.indexOf(start());
  }

  public int length() {
    return (int) (end - start());
  }

  /** Where the record starts in the document, counted after any byte order mark. */
  long start() {
    return start.getByteOffset();
  }

  long end() {
    return end;
  }

  /** The length of the document's byte order mark. */
  int markLength() {
    return window.markLength();
  }

  /** A JSON pointer: empty for a lone object, /3 for the fourth in an array or of several lines. */
  @Override
  public String place() {
    return walk().pointerInto(requireNonNull(holder));
  }

  @Override
  public String position() {
    return JsonErrors.describe(start);
  }

  /**
   * Whether the envelope's bytes since the previous record are only a separator: a comma or white
   * space. To drop records, keep such bytes only before a kept record that has a kept sibling
   * before it.
   */
  public boolean followsSibling() {
    return walk().followsSibling();
  }

  /** Once {@link #next} is false: whether the document held no JSON at all, not even {@code []}. */
  public boolean isEmpty() {
    return walk == null || walk.isEmpty();
  }

  /** Explains what the parser threw. Call it before {@link #close}. */
  public Rejection rejection(IOException failure) {

    if (failure instanceof TooDeep) {
      return RecordLimits.tooDeep(
          JsonErrors.describe(holder == null ? parser().currentLocation() : start));
    }
    if (failure instanceof JsonProcessingException) {
      return JsonErrors.of((JsonProcessingException) failure, parser().currentLocation());
    }
    return ReadFailure.rejection(failure, this);
  }

  /** Closes the current document. The reader can open another. */
  @Override
  public void close() {
    window.close();
    window.shrink();
    if (copy != null) {
      copy.close();
      copy = null;
    }
    if (parser != null) {
      try {
        parser.close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      parser = null;
    }
  }

  private void beginRecord() {
    start = parser().currentTokenLocation();
    end = 0;
    JsonStreamContext context = parser().getParsingContext();
    holder = parser().hasToken(JsonToken.VALUE_NULL) ? context : context.getParent();
    if (bytes != Bytes.NOT_KEPT) {
      depthLimit.startAt(holder.getNestingDepth());
      window.hold(start());
    }
  }

  private RecordPathWalk walk() {
    return requireNonNull(walk);
  }

  private Rejection orOtherFormat(Rejection rejection) {
    OtherFormat other = OtherFormat.of(window.firstBytes(OtherFormat.SAMPLE_BYTES));
    return other == null || rejection.problem().is(ErrorCode.UNREADABLE)
        ? rejection
        : other.rejection(hasInputFormat);
  }

  /** Has the parser count depth from the record, however deep the envelope puts that. */
  private static final class DepthLimit extends StreamReadConstraints {
    private static final long serialVersionUID = 1L;

    private int deepest;

    DepthLimit() {
      super(
          DEFAULT_MAX_DEPTH,
          DEFAULT_MAX_DOC_LEN,
          DEFAULT_MAX_NUM_LEN,
          RecordLimits.RECORD_BYTES,
          DEFAULT_MAX_NAME_LEN,
          DEFAULT_MAX_TOKEN_COUNT);
    }

    void startAt(int depth) {
      deepest = depth + RecordLimits.DEPTH;
    }

    void leaveRecord() {
      deepest = DEFAULT_MAX_DEPTH;
    }

    @Override
    public void validateNestingDepth(int depth) throws StreamConstraintsException {
      if (depth > deepest) {
        throw new TooDeep();
      }
    }
  }

  private static final class TooDeep extends StreamConstraintsException {
    private static final long serialVersionUID = 1L;

    TooDeep() {
      super("Nested too deeply");
    }
  }
}
