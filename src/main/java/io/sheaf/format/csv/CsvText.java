package io.sheaf.format.csv;

import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ClosedInputStream;

/**
 * The text of one flat file after another, in chunks. It is no Reader, because making one costs
 * more than all other work on a small document.
 */
final class CsvText {
  static final String MARK = String.valueOf(ByteOrderMark.UTF_BOM);

  /** Stands for bytes that the charset lacks, so that their line can be named. No text has it. */
  private static final char UNDECODABLE = '\uFFFF';

  private final CharsetDecoder decoder;
  private final ByteBuffer bytes = ByteBuffer.allocate(32 << 10);
  private final CharBuffer chars;
  private InputStream in = ClosedInputStream.INSTANCE;
  private boolean atEnd;

  CsvText(Charset charset) {
    decoder =
        charset
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE)
            .replaceWith(String.valueOf(UNDECODABLE));
    chars = CharBuffer.allocate(bytes.capacity() * (int) Math.ceil(decoder.maxCharsPerByte()));
  }

  void begin(InputStream file) {
    in = file;
    atEnd = false;
    decoder.reset();
    bytes.clear();
  }

  boolean isAtEnd() {
    return atEnd;
  }

  /** So many characters or a few more; fewer only at the end. */
  String next(int wanted) throws IOException {
    List<String> chunks = new ArrayList<>(1);
    for (int length = 0; length < wanted && !atEnd; length += chars.position()) {
      int count = IOUtils.read(in, bytes.array(), bytes.position(), bytes.remaining());
      atEnd = count < bytes.remaining();
      bytes.limit(bytes.position() + count).position(0);
      chars.clear();
      decoder.decode(bytes, chars, atEnd);
      if (atEnd) {
        decoder.flush(chars);
      }
      bytes.compact();
      chunks.add(new String(chars.array(), 0, chars.position()));
    }
    return chunks.size() == 1 ? chunks.get(0) : String.join("", chunks);
  }

  /** UTF-16 decodes without fault as a narrow charset, and UTF-8's mark as a Western one. */
  void checkStart(String text) throws Rejection {
    if (text.lastIndexOf('\0', 3) >= 0 || text.startsWith("\u00EF\u00BB\u00BF")) {
      throw wrongCharset("line 1");
    }
  }

  void checkDecoded(CsvRow row) throws Rejection {
    if (row.text().indexOf(UNDECODABLE) >= 0) {
      throw wrongCharset(row.position());
    }
  }

  static int lineEnds(String text) {
    int count = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
        count++;
      }
    }
    return count;
  }

  private Rejection wrongCharset(String where) {
    return new Rejection(
        ErrorCode.WRONG_ENCODING,
        "The row at "
            + where
            + " is not "
            + decoder.charset().name()
            + " text. Set "
            + FlatFileFields.CHARSET
            + " to the file's encoding, such as UTF-8, windows-1252 or UTF-16.");
  }
}
