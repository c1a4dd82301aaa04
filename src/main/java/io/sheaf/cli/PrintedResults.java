package io.sheaf.cli;

import io.sheaf.engine.OperationKind;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Document;
import io.sheaf.operation.Output;
import io.sheaf.operation.Results;
import io.sheaf.operation.Status;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** Sends outputs to their destination, and errors and tracked properties to standard error. */
final class PrintedResults implements Results {
  /** Get gives an output for each row, and a line for each would bury the errors. */
  private static final int MOST_TRACKED = 100;

  private final OperationKind kind;
  private final Destination destination;
  private final Terminal terminal;
  private final Consumer<String> stopWrite;
  private int count;
  private boolean destinationFailed;

  PrintedResults(
      OperationKind kind, Destination destination, Terminal terminal, Consumer<String> stopWrite) {
    this.kind = kind;
    this.destination = destination;
    this.terminal = terminal;
    this.stopWrite = stopWrite;
  }

  @Override
  public void add(Document input, Status status, String message, Output output) {
    boolean succeeded = status.severity() == Status.Severity.SUCCESS;
    if (!succeeded) {
      terminal.note(message);
      // A write's outputs are all results. Among other outputs, an error would pass for data.
      if (!kind.writes()) {
        return;
      }
    }
    if (!destinationFailed) {
      write(status, output);
    }
    if (destinationFailed) {
      terminal.note(input.name() + " is " + status + ", but its result was not written.");
    }
  }

  @Override
  public void addEmpty(Document input) {}

  @Override
  public void addAll(List<Document> inputs, Iterator<Output> outputs) {
    outputs.forEachRemaining(output -> write(Status.OK, output));
  }

  private void write(Status status, Output output) {
    try {
      String name = destination.write(++count, status, output);
      if (!output.trackedProperties().isEmpty() && count <= MOST_TRACKED + 1) {
        terminal.note(
            count <= MOST_TRACKED
                ? name + ": " + output.trackedProperties()
                : "The tracked properties of further outputs are not shown.");
      }
    } catch (IOException e) {
      String reason = "Cannot write output " + count + ": " + e.getMessage() + ".";
      if (!kind.writes()) {
        throw new CallException(reason, e);
      }
      // The rest of what is committed must still be told.
      destinationFailed = true;
      stopWrite.accept(reason);
    }
  }
}
