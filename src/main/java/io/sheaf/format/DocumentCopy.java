package io.sheaf.format;

import io.sheaf.operation.Document;
import io.sheaf.spool.SinkStream;
import io.sheaf.spool.Spool;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import org.apache.commons.io.IOUtils;

/**
 * A document's content that can be opened many times. A value outside a record may stand after it,
 * so a second reader goes ahead to find it.
 */
public final class DocumentCopy implements Document, Closeable {

  private final Document original;
  private final Spool spool = new Spool();

  private DocumentCopy(Document original) {
    this.original = original;
  }

  /** Reads and closes the original. */
  public static DocumentCopy of(Document original) throws IOException {
    DocumentCopy copy = new DocumentCopy(original);
    boolean complete = false;
    try (InputStream in = new DocumentStream(original)) {
      IOUtils.copy(in, new SinkStream(copy.spool));
      complete = true;
    } finally {
      if (!complete) {
        copy.close();
      }
    }
    return copy;
  }

  public byte[] read(long position, int length) {
    byte[] bytes = new byte[length];
    spool.read(position, bytes, 0, length);
    return bytes;
  }

  @Override
  public String name() {
    return original.name();
  }

  @Override
  public InputStream open() {
    return spool.open(0, spool.size());
  }

  @Override
  public Map<String, String> properties() {
    return original.properties();
  }

  @Override
  public void close() {
    spool.close();
  }
}
