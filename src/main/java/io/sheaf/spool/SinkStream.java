package io.sheaf.spool;

import java.io.OutputStream;

/** A stream that appends to a spool. Closing it does nothing. */
public final class SinkStream extends OutputStream {
  private final ByteSink sink;
  private final byte[] one = new byte[1];

  public SinkStream(ByteSink sink) {
    this.sink = sink;
  }

  @Override
  public void write(int oneByte) {
    one[0] = (byte) oneByte;
    sink.append(one, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    sink.append(bytes, offset, length);
  }
}
