package io.sheaf.cli;

import io.sheaf.listen.CannotListen;
import io.sheaf.listen.Listening;
import io.sheaf.listen.Receiver;
import io.sheaf.operation.Output;
import io.sheaf.operation.Settings;
import io.sheaf.operation.Status;
import java.io.IOException;
import java.util.Iterator;

/** A listener whose process is the command's output. A row succeeds by being written there. */
final class Listen implements Receiver {
  private final Destination destination;
  private final Terminal terminal;
  private int count;

  Listen(Destination destination, Terminal terminal) {
    this.destination = destination;
    this.terminal = terminal;
  }

  /** Listens until the interruption, or until nothing is due. False if a row was passed over. */
  boolean run(Settings settings, boolean once, Interruption interruption) {
    Listening listening = new Listening(settings, this, terminal.logger());
    interruption.deferWith(listening::stop);
    boolean settled = true;
    if (once) {
      settled = listening.drain();
    } else {
      terminal.note("Listening to " + settings.objectType() + ". Ctrl-C stops it.");
      listening.run();
    }
    terminal.note("Rows sent from " + settings.objectType() + ": " + listening.sent() + ".");
    return settled;
  }

  @Override
  public boolean execute(Iterator<Output> documents) {
    try {
      while (documents.hasNext()) {
        destination.write(++count, Status.OK, documents.next());
      }
      return true;
    } catch (IOException e) {
      throw new CannotListen(
          "Cannot write output "
              + count
              + ": "
              + e.getMessage()
              + ". The rows of its execution are not marked.");
    }
  }

  @Override
  public void report(String fault) {
    terminal.note(fault);
  }
}
