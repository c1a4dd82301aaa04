package io.sheaf.get;

import io.sheaf.fetch.RowTarget;
import io.sheaf.fetch.SinkStream;
import io.sheaf.operation.Document;
import io.sheaf.operation.Output;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Results;
import io.sheaf.operation.Status;
import io.sheaf.operation.TrackedProperty;
import io.sheaf.spool.Spool;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Holds the outputs of one request until all its rows are read. */
final class ResultSpool implements RowTarget, AutoCloseable {
  private final Spool text = new Spool();
  private final OutputStream toText = new SinkStream(text);

  /** Where each output starts in the text. */
  private final Spool starts = new Spool();

  private final ByteBuffer position = ByteBuffer.allocate(Long.BYTES);
  private final boolean asArrays;
  private final long perOutput;
  private long records;

  private @Nullable Problem failure;

  ResultSpool(long recordsPerDocument) {
    asArrays = recordsPerDocument != 1;
    perOutput = recordsPerDocument == 0 ? Long.MAX_VALUE : recordsPerDocument;
  }

  void clear() {
    text.truncate(0);
    starts.truncate(0);
    records = 0;
    failure = null;
  }

  @Override
  public OutputStream beginRow() throws IOException {
    if (records++ % perOutput == 0) {
      starts.append(position.putLong(0, text.size()).array(), 0, Long.BYTES);
    } else {
      toText.write(',');
    }
    return toText;
  }

  @Override
  public void fail(Problem problem) {
    if (failure == null) {
      failure = problem;
    }
  }

  /** Why a row is missing; null if none is. */
  @Nullable Problem failure() {
    return failure;
  }

  /** Gives the request its outputs, and finishes it. */
  void release(Document request, Results results) {
    long total = starts.size() / Long.BYTES;
    Map<String, String> properties = request.properties();
    if (total == 0) {
      results.addEmpty(request);
    } else if (total == 1) {
      results.add(request, Status.OK, "", output(1, total, properties));
    } else {
      results.addAll(
          Collections.singletonList(request),
          LongStream.rangeClosed(1, total)
              .mapToObj(number -> output(number, total, properties))
              .iterator());
    }
  }

  private Output output(long number, long total, Map<String, String> properties) {
    Map<String, String> tracked = new LinkedHashMap<>(4);
    tracked.put(
        TrackedProperty.RECORD_COUNT.id(),
        Long.toString(Math.min(perOutput, records - (number - 1) * perOutput)));
    tracked.put(TrackedProperty.BATCH_NUMBER.id(), Long.toString(number));
    tracked.put(TrackedProperty.BATCH_TOTAL.id(), Long.toString(total));
    long end = number == total ? text.size() : startOf(number);
    return new Output(content(startOf(number - 1), end), properties, tracked);
  }

  private long startOf(long index) {
    starts.read(index * Long.BYTES, position.array(), 0, Long.BYTES);
    return position.getLong(0);
  }

  private Output.Content content(long start, long end) {
    return out -> {
      if (asArrays) {
        out.write('[');
      }
      text.copyTo(start, end - start, out);
      if (asArrays) {
        out.write(']');
      }
    };
  }

  @Override
  public void close() {
    text.close();
    starts.close();
  }
}
