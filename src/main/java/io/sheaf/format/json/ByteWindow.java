package io.sheaf.format.json;

import static java.util.Objects.requireNonNull;

import io.sheaf.format.DocumentStream;
import io.sheaf.format.RecordLimits;
import io.sheaf.operation.Document;
import io.sheaf.spool.BulkInputStream;
import io.sheaf.spool.ByteSink;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.ByteOrderMark;
import org.jspecify.annotations.Nullable;

/**
 * Feeds a UTF-8 document to a parser while holding on to the current record's bytes. All other
 * bytes leave through a sink. Positions count from the start of the content.
 */
final class ByteWindow extends BulkInputStream {
  private static final ByteBuffer MARK = ByteBuffer.wrap(ByteOrderMark.UTF_8.getBytes());
  private static final int CHUNK = 64 << 10;
  private static final int MAX_CAPACITY = RecordLimits.RECORD_BYTES + 4 * CHUNK;

  /** Most documents are small, and some calls have only one. */
  private static final int FIRST_CAPACITY = 4 << 10;

  private byte[] buffer = new byte[FIRST_CAPACITY];
  private int markLength;
  private @Nullable DocumentStream source;
  private ByteSink outside = ByteSink.DISCARD;
  private long bufferStart;
  private int filled;
  private long delivered;
  private long released;
  private boolean holding;
  private boolean letsGo;

  /** From now on a record that cannot be held is let go of, rather than ending the document. */
  void letGoOfLargeRecords() {
    letsGo = true;
  }

  /** Reads the start of a document; all of it, if it is small. */
  void open(Document document, ByteSink newOutside) throws IOException {
    outside = newOutside;
    bufferStart = 0;
    filled = 0;
    delivered = 0;
    released = 0;
    holding = false;
    source = new DocumentStream(document);
    while (source != null && filled < CHUNK) {
      fill();
    }
    markLength =
        ByteBuffer.wrap(buffer, 0, Math.min(filled, MARK.limit())).equals(MARK) ? MARK.limit() : 0;
    bufferStart = -markLength;
  }

  int markLength() {
    return markLength;
  }

  /** The document's first bytes, each as one character; none if they have left the buffer. */
  String firstBytes(int most) {
    return bufferStart > 0
        ? ""
        : new String(buffer, indexOf(0), (int) Math.min(most, end()), StandardCharsets.ISO_8859_1);
  }

  /** Between documents, lets go of the room that a large record took. */
  void shrink() {
    if (buffer.length > RecordLimits.KEPT_BUFFER_BYTES) {
      buffer = new byte[FIRST_CAPACITY];
    }
  }

  /** Whether the rest of the document lies in the buffer. */
  boolean isComplete() {
    return source == null;
  }

  byte[] buffer() {
    return buffer;
  }

  int indexOf(long position) {
    return (int) (position - bufferStart);
  }

  /** The position after the last byte read so far. */
  long end() {
    return bufferStart + filled;
  }

  /** Keeps the bytes from a record's start on. */
  void hold(long start) {
    release(start);
    holding = true;
  }

  boolean isHolding() {
    return holding;
  }

  private void overflow(RecordLimits.Overflow overflow) throws RecordLimits.Overflow {
    if (!letsGo || !holding) {
      throw overflow;
    }
    holding = false;
    release(delivered);
  }

  /** Lets go of a record, whose bytes the sink never sees. */
  void drop(long recordEnd) {
    released = recordEnd;
    holding = false;
  }

  /** Gives the sink what it has not had, up to a position. */
  void release(long position) {
    if (position > released) {
      outside.append(buffer, indexOf(released), (int) (position - released));
      released = position;
    }
  }

  /** Whether anything but white space follows closely. */
  boolean hasContentAfter(long position) throws IOException {
    for (long at = position; at < position + CHUNK; at++) {
      while (at == end() && source != null) {
        fill();
      }
      if (at == end()) {
        return false;
      }
      if ((buffer[indexOf(at)] & 0xFF) > ' ') {
        return true;
      }
    }
    return false;
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    if (!holding) {
      // A parser asks for more only once it has used up what it had.
      release(delivered);
    } else if (delivered - released > RecordLimits.RECORD_BYTES) {
      overflow(new RecordLimits.Overflow());
    }
    while (delivered == end() && source != null) {
      try {
        fill();
      } catch (RecordLimits.Overflow e) {
        overflow(e);
      }
    }
    int count = (int) Math.min(Math.min(length, CHUNK), end() - delivered);
    if (count == 0) {
      return -1;
    }
    System.arraycopy(buffer, indexOf(delivered), target, offset, count);
    delivered += count;
    return count;
  }

  @Override
  public void close() {
    if (source != null) {
      source.close();
      source = null;
    }
  }

  private void fill() throws IOException {
    if (filled == buffer.length) {
      int kept = (int) (end() - released);
      byte[] target = kept + CHUNK <= buffer.length ? buffer : larger();
      System.arraycopy(buffer, indexOf(released), target, 0, kept);
      buffer = target;
      bufferStart = released;
      filled = kept;
    }
    int count =
        requireNonNull(source).read(buffer, filled, Math.min(CHUNK, buffer.length - filled));
    if (count < 0) {
      close();
    } else {
      filled += count;
    }
  }

  private byte[] larger() throws RecordLimits.Overflow {
    try {
      return new byte
          [2 * buffer.length < RecordLimits.RECORD_BYTES ? 2 * buffer.length : MAX_CAPACITY];
    } catch (OutOfMemoryError e) {
      throw new RecordLimits.Overflow(e);
    }
  }
}
