package io.sheaf.commit.settings;

import io.sheaf.format.ValuePath;
import io.sheaf.format.json.JsonKeyPaths;
import io.sheaf.format.json.JsonRecordReader;
import io.sheaf.operation.Document;
import io.sheaf.operation.Field;
import io.sheaf.operation.Rejection;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Reads the values that a setting's paths name from one record's bytes after another. */
public final class RecordValues {
  private final JsonKeyPaths values;
  private final JsonRecordReader reader = new JsonRecordReader("");

  public RecordValues(Field<?> setting, List<String> paths) {
    values =
        new JsonKeyPaths(
            paths.stream().map(path -> ValuePath.of(path, setting)).toArray(ValuePath[]::new));
  }

  /**
   * The answer holds until the next record is read.
   *
   * @throws Rejection if a path leads to an object, an array or several values
   */
  public JsonKeyPaths read(byte[] bytes, int offset, int length) throws Rejection {
    try {
      reader.open(new RecordBytes(new ByteArrayInputStream(bytes, offset, length)));
      reader.next();
      values.read(reader);
      return values;
    } finally {
      reader.close();
    }
  }

  /** One record as a document. */
  private static final class RecordBytes implements Document {
    private final InputStream bytes;

    RecordBytes(InputStream bytes) {
      this.bytes = bytes;
    }

    @Override
    public String name() {
      return "the record";
    }

    @Override
    public InputStream open() {
      return bytes;
    }

    @Override
    public Map<String, String> properties() {
      return Collections.emptyMap();
    }
  }
}
