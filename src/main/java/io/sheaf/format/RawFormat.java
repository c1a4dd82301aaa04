package io.sheaf.format;

import io.sheaf.operation.Document;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;

/** Each document is one opaque record, which ends in a line end. */
public final class RawFormat implements RecordFormat {

  private static final RecordPosition WHOLE_DOCUMENT = () -> "line 1";

  private final RecordBuffer record = new RecordBuffer();
  private final byte[] piece = new byte[64 << 10];

  @Override
  public void read(Document document, Sink sink) throws Rejection {
    record.clear();
    try (InputStream in = new DocumentStream(document)) {
      IOUtils.copyLarge(in, record, piece);
    } catch (IOException e) {
      throw ReadFailure.rejection(e, WHOLE_DOCUMENT);
    }
    record.endLine();
    record.giveTo(sink, RecordValues.NONE, WHOLE_DOCUMENT);
    sink.endDocument();
  }
}
