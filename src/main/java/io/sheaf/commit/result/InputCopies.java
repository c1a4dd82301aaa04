package io.sheaf.commit.result;

import com.fasterxml.jackson.core.JsonGenerator;
import io.sheaf.format.json.JsonRecordReader;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Document;
import io.sheaf.operation.Rejection;
import io.sheaf.spool.SinkStream;
import io.sheaf.spool.Spool;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Keeps the bytes of the documents that await their results, for Include Input in Errors. */
final class InputCopies implements Closeable {
  /** A document's bytes in the spool, as far as they could be read. */
  private final class Copy implements Document {
    private final Document original;
    private final Spool spool = newer;
    private final long start = spool.size();
    private long length;
    private @Nullable Exception failure;

    Copy(Document original) {
      this.original = original;
    }

    @Override
    public String name() {
      return original.name();
    }

    @Override
    public InputStream open() throws IOException {
      if (failure != null) {
        throw new IOException(failure.getMessage(), failure);
      }
      return spool.open(start, length);
    }

    @Override
    public Map<String, String> properties() {
      return original.properties();
    }
  }

  /**
   * Two spools are filled by turns, so that one can be emptied while documents wait in the other.
   */
  private Spool newer = new Spool();

  private Spool older = new Spool();
  private int copiesInOlder;

  private final byte[] buffer = new byte[1 << 16];
  private final JsonRecordReader reader =
      new JsonRecordReader("").passingOverLargeRecords().takingNulls();
  private final Map<Document, Copy> copies = new HashMap<>();

  /** Reads a document, and gives a stand-in for it. */
  Document keep(Document document) {
    Copy copy = new Copy(document);
    try (InputStream in = document.open()) {
      IOUtils.copyLarge(in, new SinkStream(copy.spool), buffer);
    } catch (CallException fullDisk) {
      throw fullDisk;
    } catch (IOException | RuntimeException e) {
      copy.failure = e;
    }
    copy.length = copy.spool.size() - copy.start;
    copies.put(document, copy);
    return copy;
  }

  /** Documents are forgotten in the order in which they were kept. */
  void forget(Document document) {
    if (copies.remove(document) != null && --copiesInOlder <= 0) {
      Spool emptied = older;
      emptied.truncate(0);
      older = newer;
      newer = emptied;
      copiesInOlder = copies.size();
    }
  }

  /** Adds the records that are not known to be stored to the result that json writes to out. */
  void write(JsonGenerator json, OutputStream out, DocumentOutcome outcome, Trouble trouble)
      throws IOException {
    Copy copy = copies.get(outcome.document());
    if (copy == null) {
      return;
    }
    if (outcome.isReadable()) {
      if (!trouble.notStored.isEmpty()) {
        writeRecords(json, out, "input", copy, trouble.notStored::get);
      }
      if (!trouble.unknown.isEmpty()) {
        writeRecords(json, out, "unknownInput", copy, trouble.unknown::get);
      }
    } else if (isJson(copy)) {
      writeRecords(json, out, "input", copy, record -> true);
    } else {
      // Passing on only the records before the break would lose the others unnoticed.
      json.writeFieldName("inputText");
      json.writeString(
          new InputStreamReader(copy.spool.open(copy.start, copy.length), StandardCharsets.UTF_8),
          -1);
    }
  }

  private boolean isJson(Copy copy) {
    try {
      reader.open(copy);
      while (reader.next()) {
        reader.endRecord();
      }
      return !reader.isEmpty();
    } catch (Rejection e) {
      return false;
    } finally {
      reader.close();
    }
  }

  private void writeRecords(
      JsonGenerator json, OutputStream out, String field, Copy copy, IntPredicate wanted)
      throws IOException {
    json.writeArrayFieldStart(field);
    json.flush();
    try {
      reader.open(copy);
      boolean any = false;
      for (int record = 0; reader.next(); record++) {
        if (wanted.test(record)) {
          reader.endRecord();
          if (any) {
            out.write(',');
          }
          if (reader.isTooLarge()) {
            reader.copyFrom(copy.spool, copy.start, out);
          } else {
            out.write(reader.buffer(), reader.offset(), reader.length());
          }
          any = true;
        }
      }
      if (reader.isEmpty()) {
        // It ran a statement without parameters, which a resent [] would not.
        json.writeRawValue("{}");
      }
    } catch (Rejection e) {
      throw new IOException("The copy of " + copy.name() + " could not be read again.", e);
    } finally {
      reader.close();
    }
    json.writeEndArray();
  }

  @Override
  public void close() {
    newer.close();
    older.close();
  }
}
