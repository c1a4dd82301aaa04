package io.sheaf.benchmark;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.engine.OperationKind;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/** BATCH on one large document, whose 100,000 keys are interleaved, and on many small ones. */
final class BatchWorks implements AutoCloseable {
  private static final int KEYS = 100_000;
  private static final int BUFFER = 1 << 16;
  private static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>";
  private static final String CONTROL = "Sent by the order system. ".repeat(40);

  /** What stands around a document's records, and between them. */
  private enum Layout {
    ARRAY("[", ",", "]"),
    /** Records for nesting and sorting have a company, a region and an amount too. */
    ARRAY_WITH_MORE_FIELDS("[", ",", "]"),
    JSON_REQUEST("{\"orders\":[", ",", "],\"control\":\"" + CONTROL + "\"}"),
    XML_REQUEST(DECLARATION + "<request>", "", "<control>" + CONTROL + "</control></request>");

    private final String head;
    private final String separator;
    private final String tail;

    Layout(String head, String separator, String tail) {
      this.head = head;
      this.separator = separator;
      this.tail = tail;
    }
  }

  private record Size(int records, int recordBytes, Layout layout) {
    Size(int records, int recordBytes) {
      this(records, recordBytes, Layout.ARRAY);
    }
  }

  private final Map<Size, Path> inputs = new HashMap<>();

  Comparison againstOnePass(String work, int records, int recordBytes, double target)
      throws IOException {
    Size size = new Size(records, recordBytes);
    Path input = input(size);
    return new Comparison(
        work,
        sheaf("Sheaf", size),
        new Side("a token pass, a write and a read", records, () -> onePass(input)),
        target);
  }

  /** Each account's records become one object. */
  Comparison nested(String work, int records) throws IOException {
    Size size = new Size(records, 1000, Layout.ARRAY_WITH_MORE_FIELDS);
    Map<String, String> fields =
        Map.of("key", "account", "childField", "orders", "parentFields", "region");
    long moved = "'account':'A-00000','region':'R-00',".length();
    long added = batches(size) + KEYS * (moved + "{'orders':[]}".length()) - records * moved;
    return new Comparison(
        work, sheaf("Sheaf", size, fields, added), sheaf("plain Batch", size), 0.5);
  }

  Comparison sorted(String work, int records) throws IOException {
    Size size = new Size(records, 1000, Layout.ARRAY_WITH_MORE_FIELDS);
    Map<String, String> fields = Map.of("key", "account", "sortBy", "amount");
    return new Comparison(
        work, sheaf("Sheaf", size, fields, batches(size)), sheaf("plain Batch", size), 0.5);
  }

  Comparison sortedInOneGroup(String work, int records) throws IOException {
    Size size = new Size(records, 140, Layout.ARRAY_WITH_MORE_FIELDS);
    return new Comparison(
        work,
        sheaf("Sheaf", size, Map.of("key", "company", "sortBy", "amount"), 1),
        sheaf("plain Batch", size, Map.of("key", "company"), 1),
        0);
  }

  Comparison jsonEnvelope(String work, int records) throws IOException {
    return envelope(
        work,
        new Size(records, 1000, Layout.JSON_REQUEST),
        Map.of("key", "account", "recordPath", "orders"),
        "{'orders':[]}");
  }

  Comparison xmlEnvelope(String work, int records) throws IOException {
    return envelope(
        work,
        new Size(records, 1000, Layout.XML_REQUEST),
        Map.of("inputFormat", "XML", "key", "account", "recordPath", "request/order"),
        DECLARATION + "<request></request>");
  }

  /** The envelope follows the records. Plain Batch puts only the bare frame around them. */
  private Comparison envelope(String work, Size size, Map<String, String> plain, String bareFrame)
      throws IOException {
    Map<String, String> keeping = new HashMap<>(plain);
    keeping.put("envelope", "KEEP");
    Layout layout = size.layout;
    long kept = layout.head.length() + layout.tail.length() - layout.separator.length();
    long bare = bareFrame.length() - layout.separator.length();
    return new Comparison(
        work,
        sheaf("Sheaf", size, keeping, batches(size) * kept),
        sheaf("plain Batch", size, plain, batches(size) * bare),
        0.7);
  }

  /** Each document is one record. */
  static Comparison smallXmlDocuments(String work, int documents) {
    String xml =
        DECLARATION
            + "<claim><no>%d</no><treaty>T-%d</treaty><amount>%<d.50</amount><text>Water"
            + " damage</text></claim>";
    String json = "{\"no\":%d,\"treaty\":\"T-%d\",\"amount\":%<d.50,\"text\":\"Water damage\"}";
    return new Comparison(
        work, smallDocuments("XML", xml, documents), smallDocuments("JSON", json, documents), 0.55);
  }

  private static Side smallDocuments(String format, String form, int documents) {
    byte[][] contents = new byte[documents][];
    Arrays.setAll(
        contents,
        number ->
            String.format(Locale.ROOT, form, number, number % 5000)
                .getBytes(StandardCharsets.UTF_8));
    Map<String, String> fields = Map.of("inputFormat", format, "key", "treaty");
    return new Side(
        "Sheaf on " + format,
        documents,
        () -> {
          ByteArrayOutputStream outputs = new ByteArrayOutputStream();
          SheafRun.run(
              OperationKind.BATCH,
              "documents",
              fields,
              documents,
              number -> new ByteArrayInputStream(contents[number]),
              outputs);
          return () ->
              outputs.toString(StandardCharsets.UTF_8).split("Water damage", -1).length
                  - 1
                  + " records";
        });
  }

  Comparison tenTimes(String work) throws IOException {
    return new Comparison(
        work,
        sheaf("Sheaf", new Size(1_000_000, 1000)),
        sheaf("Sheaf on a tenth", new Size(100_000, 1000)),
        10 / 12.0,
        false);
  }

  private Side sheaf(String name, Size size) throws IOException {
    return sheaf(name, size, Map.of("key", "account"), batches(size));
  }

  /** Every batch opens with a bracket. */
  private static int batches(Size size) {
    return size.records / 10_000;
  }

  /** The added bytes are those beyond the records, each with a separator. */
  private Side sheaf(String name, Size size, Map<String, String> fields, long addedBytes)
      throws IOException {
    Path input = input(size);
    return new Side(
        name,
        size.records,
        () -> {
          Tally outputs = new Tally();
          SheafRun.run(OperationKind.BATCH, "documents", fields, 1, unused -> open(input), outputs);

          long recordsOut =
              (outputs.bytes - addedBytes) / (size.recordBytes + size.layout.separator.length());
          return () -> recordsOut + " records";
        });
  }

  private static Side.Digest onePass(Path input) throws IOException {
    Path copy = Files.createTempFile("sheaf-benchmark", ".json");
    long records = 0;
    try {
      try (OutputStream out = Files.newOutputStream(copy);
          JsonParser json = new JsonFactory().createParser(copying(input, out))) {
        for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
          records +=
              token == JsonToken.END_OBJECT && json.getParsingContext().getParent().inRoot()
                  ? 1
                  : 0;
        }
      }
      try (InputStream in = new BufferedInputStream(open(copy), BUFFER)) {
        in.transferTo(new Tally());
      }
    } finally {
      Files.delete(copy);
    }
    String digest = records + " records";
    return () -> digest;
  }

  private static InputStream copying(Path input, OutputStream copy) {
    return new BufferedInputStream(
        new FilterInputStream(open(input)) {
          @Override
          public int read(byte[] bytes, int offset, int length) throws IOException {
            int count = super.read(bytes, offset, length);
            copy.write(bytes, offset, Math.max(count, 0));
            return count;
          }
        },
        BUFFER);
  }

  private static InputStream open(Path file) {
    try {
      return Files.newInputStream(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Path input(Size size) throws IOException {
    if (!inputs.containsKey(size)) {
      Path file = Files.createTempFile("sheaf-benchmark", ".json");
      inputs.put(size, file);
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), BUFFER)) {
        for (int number = 0; number < size.records; number++) {
          String before = number == 0 ? size.layout.head : size.layout.separator;
          String record =
              size.layout == Layout.XML_REQUEST ? element(number, size) : record(number, size);
          out.write((before + record).getBytes(StandardCharsets.UTF_8));
        }
        out.write(size.layout.tail.getBytes(StandardCharsets.UTF_8));
      }
    }
    return inputs.get(size);
  }

  /** An order with as many lines as fit, and a note that fills it up. */
  private static String record(int number, Size size) {
    int bytes = size.recordBytes;
    StringJoiner lines = new StringJoiner(",");
    for (int line = 0; line < bytes / 150; line++) {
      lines.add(new String(Item.good(number + line).json(), StandardCharsets.UTF_8));
    }
    String account =
        size.layout == Layout.ARRAY_WITH_MORE_FIELDS
            ? String.format(
                Locale.ROOT,
                "%05d\",\"region\":\"R-%02d\",\"company\":1,\"amount\":\"%d.%02d",
                number % KEYS,
                number % 100,
                number * 7919L % 99_991,
                number % 97)
            : Integer.toString(number % KEYS);
    String start =
        "{\"order\":"
            + number
            + ",\"account\":\"A-"
            + account
            + "\",\"lines\":["
            + lines
            + "],\"note\":\"";
    return start + "x".repeat(bytes - start.length() - 2) + "\"}";
  }

  private static String element(int number, Size size) {
    String line =
        "<line no=\"10\"><item>Hex bolt M8</item><quantity>" + number % 100 + "</quantity></line>";
    String start =
        "<order><no>"
            + number
            + "</no><account>A-"
            + number % KEYS
            + "</account>"
            + line.repeat(size.recordBytes / 150)
            + "<note>";
    String end = "</note></order>";
    return start + "x".repeat(size.recordBytes - start.length() - end.length()) + end;
  }

  @Override
  public void close() throws IOException {
    for (Path file : inputs.values()) {
      Files.delete(file);
    }
  }

  private static final class Tally extends OutputStream {
    private long bytes;

    @Override
    public void write(int oneByte) {
      bytes++;
    }

    @Override
    public void write(byte[] some, int offset, int length) {
      bytes += length;
    }
  }
}
