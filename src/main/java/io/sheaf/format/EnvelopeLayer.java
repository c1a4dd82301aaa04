package io.sheaf.format;

import io.sheaf.operation.Rejection;
import io.sheaf.spool.ByteSink;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * One object or element around records, as an output will have it: a head, the place of the
 * records, and a tail. It is written as a stream, and can be used again.
 */
public final class EnvelopeLayer extends OutputStream {
  private final RecordBuffer bytes = new RecordBuffer();
  private final MessageDigest digest = DigestUtils.getSha256Digest();
  private long earlierRecords;
  private int headLength;

  /** The white space that is not compared: in all, and in the head. */
  private int spaces;

  private int spacesInHead;
  private int family;
  private String identity = "";

  /** Starts anew, around the records that a sink is yet to get. */
  public void begin(EnvelopeSink sink) {
    bytes.clear();
    digest.reset();
    earlierRecords = sink.records();
    spaces = 0;
    family = 0;
  }

  @Override
  public void write(int value) throws RecordLimits.Overflow {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] source, int offset, int count) throws RecordLimits.Overflow {
    keep(source, offset, count);
    digest.update(source, offset, count);
  }

  /** Adds white space in which equal envelopes may differ. */
  public void writeSpace(String space) throws RecordLimits.Overflow {
    keep(space.getBytes(StandardCharsets.UTF_8), 0, space.length());
    spaces += space.length();
  }

  public boolean hasRecords(EnvelopeSink sink) {
    return sink.records() > earlierRecords;
  }

  /** Ends the head here. */
  public void placeRecords() {
    headLength = bytes.length();
    spacesInHead = spaces;
  }

  /** For the innermost layer. Records of different families never share an output. */
  public void setFamily(int number) {
    family = number;
  }

  /** Ends the tail. */
  public void finish() {
    byte[] shape = new byte[2 * Integer.BYTES];
    ByteBuffer.wrap(shape).putInt(headLength - spacesInHead).putInt(family);
    identity = new String(digest.digest(shape), StandardCharsets.ISO_8859_1);
  }

  /** Ends the tail, and gives the layer to the sink if any record stands in it. */
  public void finishAndGiveTo(EnvelopeSink sink) throws Rejection {
    if (hasRecords(sink)) {
      finish();
      sink.wrap(earlierRecords, this);
    }
    bytes.clear();
  }

  /** The same for equal layers, and for no others. */
  public String identity() {
    return identity;
  }

  public int family() {
    return family;
  }

  public void copyHead(ByteSink target) {
    target.append(bytes.array(), 0, headLength);
  }

  public void copyTail(ByteSink target) {
    target.append(bytes.array(), headLength, bytes.length() - headLength);
  }

  private void keep(byte[] source, int offset, int count) throws RecordLimits.Overflow {
    if (count > RecordLimits.RECORD_BYTES - bytes.length()) {
      throw new RecordLimits.EnvelopeOverflow();
    }
    bytes.write(source, offset, count);
  }
}
