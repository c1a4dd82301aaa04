package io.sheaf.commit.document;

import io.sheaf.commit.result.DocumentOutcome;
import io.sheaf.operation.Document;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BrokenInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A document whose start is read already. If that is all of it, any thread can open it, and again.
 */
final class BufferedDocument implements Document, AutoCloseable {
  static final int LARGEST = 64 << 10;

  final DocumentOutcome outcome;
  private final String name;
  private final byte[] start;

  /** The rest, or a stream that repeats the failure to read it; null if there is none. */
  private @Nullable InputStream rest;

  /** The scratch array must be longer than {@link #LARGEST}. */
  BufferedDocument(DocumentOutcome outcome, Document content, byte[] scratch) {
    this.outcome = outcome;
    name = content.name();
    int length = 0;
    try {
      InputStream in = content.open();
      rest = in;
      length = IOUtils.read(in, scratch);
      if (length <= LARGEST) {
        close();
      }
    } catch (IOException | RuntimeException e) {
      close();
      rest = new BrokenInputStream(e);
    }
    start = Arrays.copyOf(scratch, length);
  }

  boolean isWhole() {
    return rest == null;
  }

  int length() {
    return start.length;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public InputStream open() {
    InputStream buffered = new ByteArrayInputStream(start);
    InputStream unread = rest;
    rest = null;
    return unread == null ? buffered : new SequenceInputStream(buffered, unread);
  }

  @Override
  public Map<String, String> properties() {
    return outcome.document().properties();
  }

  @Override
  public void close() {
    try {
      if (rest != null) {
        rest.close();
      }
    } catch (IOException | RuntimeException e) {
      // All that is needed of it has been read.
    }
    rest = null;
  }
}
