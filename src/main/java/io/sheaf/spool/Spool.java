package io.sheaf.spool;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * A store of bytes: in memory while small, then in one temporary file that only its owner can read.
 * Trouble with that file, such as a full disk, is a {@link CallException}. For one thread.
 */
public final class Spool implements ByteSink, Closeable {
  private static final int DEFAULT_MEMORY = 8 << 20;
  private static final int BLOCK = 64 << 10;

  private final int memoryLimit;
  private @Nullable TemporaryFile file;
  private long inFile;

  /** The bytes after those in the file. */
  private byte[] tail = new byte[0];

  private int inTail;

  /** A copy of part of the file, so that small reads in a row cost one read of it. */
  private byte[] block = new byte[0];

  private long blockStart;
  private long blockEnd;
  private long lastReadEnd;

  public Spool() {
    this(DEFAULT_MEMORY);
  }

  /** Makes a spool that moves to a file once it holds more than so many bytes. */
  public Spool(int memoryLimit) {
    this.memoryLimit = memoryLimit;
  }

  public long size() {
    return inFile + inTail;
  }

  @Override
  public void append(byte[] bytes, int offset, int length) {
    if (length > tail.length - inTail) {
      makeRoom(length);
    }
    if (length > tail.length - inTail) {
      requireNonNull(file).write(inFile, bytes, offset, length);
      inFile += length;
    } else {
      System.arraycopy(bytes, offset, tail, inTail, length);
      inTail += length;
    }
  }

  /** Replaces the bytes at a position with the start of an array. */
  public void overwrite(long position, byte[] bytes, int length) {
    checkRange(position, length);
    int toFile = bytesInFile(position, length);
    if (toFile > 0) {
      requireNonNull(file).write(position, bytes, 0, toFile);
    }
    if (toFile < length) {
      System.arraycopy(bytes, toFile, tail, (int) (position + toFile - inFile), length - toFile);
    }
    if (position < blockEnd && position + length > blockStart) {
      blockEnd = blockStart;
    }
  }

  /** Forgets what was appended since the spool had this size. */
  public void truncate(long earlierSize) {
    checkRange(0, earlierSize);
    inFile = Math.min(inFile, earlierSize);
    inTail = (int) (earlierSize - inFile);
    blockEnd = Math.min(blockEnd, inFile);
  }

  /** Fills part of an array with the bytes at a position. */
  public void read(long position, byte[] target, int offset, int length) {
    checkRange(position, length);
    int fromFile = bytesInFile(position, length);
    if (fromFile > 0) {
      readFile(position, target, offset, fromFile);
    }
    if (fromFile < length) {
      System.arraycopy(
          tail, (int) (position + fromFile - inFile), target, offset + fromFile, length - fromFile);
    }
  }

  public void copyTo(long position, long length, OutputStream out) throws IOException {
    checkRange(position, length);
    if (position >= inFile) {
      out.write(tail, (int) (position - inFile), (int) length);
      return;
    }
    IOUtils.copy(open(position, length), out, (int) Math.min(length + 1, BLOCK));
  }

  /** A range as a stream, which needs no closing and outlasts further appends. */
  public InputStream open(long position, long length) {
    checkRange(position, length);
    return new BulkInputStream() {
      private long done;

      @Override
      public int read(byte[] target, int offset, int wanted) {
        if (done == length && wanted > 0) {
          return -1;
        }
        int count = (int) Math.min(wanted, length - done);
        Spool.this.read(position + done, target, offset, count);
        done += count;
        return count;
      }
    };
  }

  /** Removes the file. It never throws, since results may have been given by now. */
  @Override
  public void close() {
    if (file != null) {
      file.close();
    }
  }

  private void makeRoom(int length) {
    long needed = (long) inTail + length;
    if (file == null && needed <= memoryLimit) {
      // Growing holds both arrays at once, so the last step starts from half the limit at most.
      tail = Arrays.copyOf(tail, (int) (4 * needed > memoryLimit ? memoryLimit : 2 * needed));
      return;
    }
    if (file == null) {
      block = new byte[BLOCK];
      file = TemporaryFile.create();
    }
    file.write(inFile, tail, 0, inTail);
    inFile += inTail;
    inTail = 0;
    if (tail.length != BLOCK) {
      tail = new byte[BLOCK];
    }
  }

  private int bytesInFile(long position, int length) {
    return (int) Math.max(0, Math.min(length, inFile - position));
  }

  private void readFile(long position, byte[] target, int offset, int length) {
    boolean inBlock = position >= blockStart && position + length <= blockEnd;
    boolean goesOn = position >= lastReadEnd && position + length - lastReadEnd <= BLOCK / 8;
    lastReadEnd = position + length;
    if (!inBlock && !goesOn) {
      requireNonNull(file).read(position, target, offset, length);
      return;
    }
    if (!inBlock) {
      int count = (int) Math.min(BLOCK, inFile - position);
      blockStart = position;
      blockEnd = position;
      requireNonNull(file).read(position, block, 0, count);
      blockEnd += count;
    }
    System.arraycopy(block, (int) (position - blockStart), target, offset, length);
  }

  private void checkRange(long position, long length) {
    if (position < 0 || length < 0 || position + length > size()) {
      throw new IndexOutOfBoundsException(length + " bytes at " + position + " of " + size());
    }
  }
}
