package io.sheaf.format.json;

import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.format.EnvelopeSink;
import io.sheaf.format.RecordBuffer;
import io.sheaf.format.RecordValues;
import io.sheaf.format.ValuePath;
import io.sheaf.operation.Document;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** JSON records, which pass through as the bytes that they came in. */
public final class JsonFormat extends JsonOutput.Format {
  private final JsonKeyPaths found;
  private final JsonRecordReader reader;
  private final RecordValues values = new Values();
  private final @Nullable FieldCutter cutter;
  private final RecordBuffer line = new RecordBuffer();

  public JsonFormat(String recordPath, List<ValuePath> paths, JsonOutput output) {
    super(output);
    found = new JsonKeyPaths(paths.toArray(new ValuePath[0]));
    reader = new JsonRecordReader(recordPath, found);
    reader.adviseInputFormat();
    List<JsonValue> moving =
        IntStream.range(0, paths.size())
            .mapToObj(found::value)
            .filter(value -> value.movesUp() && value.levelsUp() == 0)
            .collect(Collectors.toList());
    cutter = moving.isEmpty() ? null : new FieldCutter(moving);
  }

  /** Gives a sink what lies around the records. */
  public JsonFormat keepingEnvelopes(EnvelopeSink sink) {
    reader.keepEnvelopes(sink);
    return this;
  }

  @Override
  public void read(Document document, Sink sink) throws Rejection {
    try {
      reader.open(document);
      while (reader.next()) {
        found.read(reader);
        if (cutter == null) {
          give(reader.buffer(), reader.offset(), reader.length(), sink);
        } else {
          cutter.cut(reader);
          give(cutter.bytes(), 0, cutter.length(), sink);
        }
      }
      sink.endDocument();
    } catch (IOException e) {
      throw reader.rejection(e);
    } finally {
      reader.close();
    }
  }

  private void give(byte[] bytes, int offset, int length, Sink sink) throws IOException, Rejection {
    if (output.isLines()) {
      joinLines(bytes, offset, offset + length);
      line.giveTo(sink, values, reader);
    } else {
      sink.accept(bytes, offset, length, values, reader);
    }
  }

  /** Drops line ends and their indentation. Valid JSON has them only between tokens. */
  private void joinLines(byte[] bytes, int start, int end) throws IOException {
    line.clear();
    int from = start;
    int at = start;
    while (at < end) {
      if (bytes[at] == '\n' || bytes[at] == '\r') {
        line.write(bytes, from, at - from);
        while (Character.isWhitespace(bytes[at])) {
          at++;
        }
        from = at;
      }
      at++;
    }
    line.write(bytes, from, end - from);
    line.endLine();
  }

  /** Valid JSON without the white space between its tokens. The argument is overwritten. */
  private static byte[] compact(byte[] json) {
    int length = 0;
    boolean inString = false;
    boolean escaped = false;
    for (byte next : json) {
      if (inString || (next & 0xFF) > ' ') {
        json[length++] = next;
      }
      inString ^= next == '"' && !escaped;
      escaped = next == '\\' && !escaped;
    }
    return Arrays.copyOf(json, length);
  }

  /**
   * The current record's values. An object or array, which only a parent field may be, is its JSON.
   */
  private final class Values implements RecordValues {
    @Override
    public @Nullable String text(int index) {
      JsonValue value = found.value(index);
      JsonToken token = value.token();
      if (value.text() == null && token != null && token.isStructStart()) {
        // Kept, since many records share a value from around them.
        value.setText(new String(json(index), StandardCharsets.UTF_8));
      }
      return value.text();
    }

    @Override
    public boolean has(int index) {
      return found.token(index) != null;
    }

    @Override
    public boolean isNumber(int index) {
      JsonToken token = found.token(index);
      return token != null && token.isNumeric();
    }

    @Override
    public @Nullable String name(int index) {
      return found.value(index).name();
    }

    @Override
    public byte[] json(int index) {
      JsonValue value = found.value(index);
      int length = (int) (value.end() - value.start());
      if (value.levelsUp() > 0) {
        return compact(reader.copy().read(reader.markLength() + value.start(), length));
      }
      int offset = reader.offset() + (int) (value.start() - reader.start());
      return compact(Arrays.copyOfRange(reader.buffer(), offset, offset + length));
    }
  }
}
