package io.sheaf.format.csv;

import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.List;

/** A flat file's text, in chunks. */
final class CsvText implements Closeable {
  /** The byte order mark. */
  static final String MARK = "\uFEFF";

  /** Stands for bytes that the charset lacks, so that their line can be named. No text has it. */
  private static final String UNDECODABLE = "\uFFFF";

  private final Reader in;
  private final Charset charset;
  private final char[] chunk = new char[4 << 10];

  CsvText(InputStream bytes, Charset charset) {
    this.charset = charset;
    in =
        new InputStreamReader(
            bytes,
            charset
                .newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(UNDECODABLE));
  }

  /** So many characters; fewer only at the end. */
  String next(int wanted) throws IOException {
    List<String> pieces = new ArrayList<>();
    for (int left = wanted; left > 0; ) {
      int count = in.read(chunk, 0, Math.min(left, chunk.length));
      if (count < 0) {
        break;
      }
      pieces.add(new String(chunk, 0, count));
      left -= count;
    }
    return String.join("", pieces);
  }

  /** UTF-16 decodes without fault as a narrow charset, and UTF-8's mark as a Western one. */
  void checkStart(String text) throws Rejection {
    String start = text.substring(0, Math.min(4, text.length()));
    if (start.indexOf('\0') >= 0 || start.startsWith("\u00EF\u00BB\u00BF")) {
      throw wrongCharset("line 1");
    }
  }

  void checkDecoded(CsvRow row) throws Rejection {
    if (row.text().contains(UNDECODABLE)) {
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

  @Override
  public void close() throws IOException {
    in.close();
  }

  private Rejection wrongCharset(String where) {
    return new Rejection(
        ErrorCode.WRONG_ENCODING,
        "The row at "
            + where
            + " is not "
            + charset.name()
            + " text. Set Character Set (charset) to the file's encoding, such as UTF-8,"
            + " windows-1252 or UTF-16.");
  }
}
