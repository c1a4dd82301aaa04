package io.sheaf.grouping;

import static io.sheaf.grouping.Steps.group;

import io.sheaf.operation.Call;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Document;
import io.sheaf.operation.Output;
import io.sheaf.operation.Progress;
import io.sheaf.operation.Results;
import io.sheaf.operation.Status;
import io.sheaf.testing.Input;
import io.sheaf.testing.TemporaryFiles;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.List;
import java.util.logging.Logger;

/**
 * Groups half a million generated rows of 1 KB over interleaved keys, keeping none of the output,
 * and prints what came out. {@link LargeCallTest} runs it in a small JVM.
 */
final class LargeCall implements Results {
  private static final int ROWS = 500_000;
  private static final int KEYS = 100_000;
  private static final String HEADER = "k,n,text\n";
  private static final String PADDING = "x".repeat(1010);

  private int outputs;
  private int finished;

  public static void main(String[] args) {
    LargeCall results = new LargeCall();
    Progress progress = new Progress(Duration.ofDays(1), unused -> {});
    List<Document> documents = List.of(Input.from(LargeCall::file));
    try {
      Grouping.group(
          new Call(
              group("CSV", "k").settings(),
              documents.iterator(),
              results,
              progress,
              Logger.getAnonymousLogger()));
    } catch (CallException e) {
      System.out.println(e.getMessage());
    }
    String[] files = new File(System.getProperty("java.io.tmpdir")).list();
    System.out.printf(
        "%d outputs, %d results, %d files, %d open%n",
        results.outputs, results.finished, files.length, TemporaryFiles.open().size());
  }

  private static String row(int number) {
    return number % KEYS + "," + number + "," + PADDING + "\n";
  }

  private static InputStream file() {
    Enumeration<InputStream> lines =
        new Enumeration<>() {
          private int next = -1;

          @Override
          public boolean hasMoreElements() {
            return next < ROWS;
          }

          @Override
          public InputStream nextElement() {
            String line = next < 0 ? HEADER : row(next);
            next++;
            return new ByteArrayInputStream(line.getBytes(StandardCharsets.UTF_8));
          }
        };
    return new SequenceInputStream(lines);
  }

  /** Fails unless the output is exactly the next key's rows. */
  private void check(Output output) {
    StringBuilder expected = new StringBuilder(HEADER);
    for (int number = outputs++; number < ROWS; number += KEYS) {
      expected.append(row(number));
    }
    ByteArrayOutputStream actual = new ByteArrayOutputStream(expected.length());
    try {
      output.writeTo(actual);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (!actual.toString(StandardCharsets.UTF_8).equals(expected.toString())) {
      throw new AssertionError("Output " + outputs + " is wrong");
    }
  }

  @Override
  public void add(Document input, Status status, String message, Output output) {
    throw new AssertionError(message);
  }

  @Override
  public void addEmpty(Document input) {
    throw new AssertionError("The input has outputs");
  }

  @Override
  public void addAll(List<Document> inputs, Iterator<Output> all) {
    all.forEachRemaining(this::check);
    finished += inputs.size();
  }
}
