package io.sheaf.boomi;

import static com.boomi.connector.api.OperationStatus.SUCCESS;

import com.boomi.connector.api.ExtendedPayload;
import com.boomi.connector.api.ObjectData;
import com.boomi.connector.api.OperationResponse;
import com.boomi.connector.api.OperationStatus;
import com.boomi.connector.api.PayloadMetadata;
import com.boomi.connector.api.PayloadMetadataFactory;
import io.sheaf.operation.Document;
import io.sheaf.operation.Output;
import io.sheaf.operation.Results;
import io.sheaf.operation.Status;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reports a call's results to Boomi, which takes each payload before it returns. */
final class BoomiResults implements Results {
  private static final String OK = Status.OK.name();

  private final OperationResponse response;

  BoomiResults(OperationResponse response) {
    this.response = response;
  }

  @Override
  public void add(Document input, Status status, String message, Output output) {
    response.addResult(
        BoomiDocument.dataOf(input), statusOf(status), status.name(), message, payload(output));
  }

  @Override
  public void addEmpty(Document input) {
    response.addEmptyResult(BoomiDocument.dataOf(input), SUCCESS, OK, OK);
  }

  @Override
  public void addAll(List<Document> inputs, Iterator<Output> outputs) {
    List<ObjectData> list = inputs.stream().map(BoomiDocument::dataOf).collect(Collectors.toList());
    Output first = outputs.next();
    if (!outputs.hasNext()) {
      response.addCombinedResult(list, SUCCESS, OK, OK, payload(first));
    } else if (list.size() == 1) {
      Consumer<Output> add =
          output -> response.addPartialResult(list.get(0), SUCCESS, OK, OK, payload(output));
      add.accept(first);
      outputs.forEachRemaining(add);
      response.finishPartialResult(list.get(0));
    } else {
      // An output must not inherit a property from an input that has no record in it.
      Set<String> inheritable = new HashSet<>();
      inputs.forEach(input -> inheritable.addAll(input.properties().keySet()));
      Consumer<Output> add =
          output ->
              response.addPartialResult(
                  list, SUCCESS, OK, OK, payload(output.withEmptyProperties(inheritable)));
      add.accept(first);
      outputs.forEachRemaining(add);
      response.finishPartialResult(list);
    }
  }

  private static OperationStatus statusOf(Status status) {
    return OperationStatus.valueOf(status.severity().name());
  }

  private ExtendedPayload payload(Output output) {
    return payload(output, response);
  }

  static ExtendedPayload payload(Output output, PayloadMetadataFactory factory) {
    if (output.properties().isEmpty() && output.trackedProperties().isEmpty()) {
      return new StreamedPayload(output, null);
    }
    PayloadMetadata metadata = factory.createMetadata();
    output.properties().forEach(metadata::setUserDefinedProperty);
    output.trackedProperties().forEach(metadata::setTrackedProperty);
    return new StreamedPayload(output, metadata);
  }

  private static final class StreamedPayload implements ExtendedPayload {
    private final Output output;
    private final @Nullable PayloadMetadata metadata;

    StreamedPayload(Output output, @Nullable PayloadMetadata metadata) {
      this.output = output;
      this.metadata = metadata;
    }

    /** Null makes Boomi call {@link #writeTo}. */
    @Override
    public @Nullable InputStream readFrom() {
      return null;
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
      output.writeTo(out);
    }

    @Override
    public @Nullable PayloadMetadata getMetadata() {
      return metadata;
    }

    @Override
    public void close() {}
  }
}
