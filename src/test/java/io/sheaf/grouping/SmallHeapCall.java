package io.sheaf.grouping;

import static io.sheaf.grouping.Steps.batch;

import io.sheaf.operation.Call;
import io.sheaf.operation.Document;
import io.sheaf.operation.Output;
import io.sheaf.operation.Progress;
import io.sheaf.operation.Results;
import io.sheaf.operation.Status;
import io.sheaf.testing.Step;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Calls that {@link LargeCallTest} runs in a small JVM. Each prints what came out. */
final class SmallHeapCall implements Results {
  private final Map<String, Long> counts = new TreeMap<>();

  /** A document that is made only when it is opened. */
  private record Generated(int number, IntFunction<InputStream> content) implements Document {
    @Override
    public String name() {
      return "document " + number;
    }

    @Override
    public InputStream open() {
      return content.apply(number);
    }

    @Override
    public Map<String, String> properties() {
      return Map.of();
    }
  }

  public static void main(String[] args) {
    if (args[0].equals("rejected")) {
      run(batch("JSON", "k"), 250_000, number -> text("{}"));
    } else {
      around(batch("JSON", "k"), "{\"k\":1,\"v\":\"", "\"}");
      around(batch("JSON", "k"), "{\"k\":\"€", "\"}");
      around(batch("XML", "k"), "<o><k>1</k><v>€", "</v></o>");
      around(batch("CSV", "k"), "k,v\n1,€", "\n");
      around(batch("RAW", ""), "x", "");
    }
  }

  /** Three documents, of which the second has 26 MB between its start and its end. */
  private static void around(Step step, String start, String end) {
    byte[] megabyte = "x".repeat(1 << 20).getBytes(StandardCharsets.UTF_8);
    run(
        step,
        3,
        number -> {
          List<InputStream> parts = new ArrayList<>(List.of(text(start)));
          Stream.generate(() -> new ByteArrayInputStream(megabyte))
              .limit(number == 1 ? 26 : 0)
              .forEach(parts::add);
          parts.add(text(end));
          return new SequenceInputStream(Collections.enumeration(parts));
        });
  }

  private static InputStream text(String text) {
    return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
  }

  private static void run(Step step, int documents, IntFunction<InputStream> content) {
    SmallHeapCall results = new SmallHeapCall();
    Call call =
        new Call(
            step.settings(),
            IntStream.range(0, documents)
                .<Document>mapToObj(number -> new Generated(number, content))
                .iterator(),
            results,
            new Progress(Duration.ofDays(1), unused -> {}),
            Logger.getAnonymousLogger());
    Grouping.batch(call);
    System.out.println(results.counts);
  }

  private void count(String what, long count) {
    counts.merge(what, count, Long::sum);
  }

  @Override
  public void add(Document input, Status status, String message, Output output) {
    count(message.contains(input.name() + ":") ? message.split("[ :]+")[1] : message, 1);
  }

  @Override
  public void addEmpty(Document input) {
    count("empty", 1);
  }

  @Override
  public void addAll(List<Document> inputs, Iterator<Output> outputs) {
    count("OK", inputs.size());
  }
}
