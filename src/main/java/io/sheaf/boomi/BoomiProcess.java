package io.sheaf.boomi;

import com.boomi.connector.api.ConnectorException;
import com.boomi.connector.api.listen.Listener;
import com.boomi.connector.api.listen.PayloadBatch;
import com.boomi.connector.api.listen.SubmitOptions;
import com.boomi.connector.api.listen.options.WaitMode;
import io.sheaf.listen.Receiver;
import io.sheaf.operation.Output;
import java.util.Iterator;
import java.util.concurrent.ExecutionException;
import java.util.logging.Logger;

/** The process that a listener starts. */
final class BoomiProcess implements Receiver {
  private final Listener listener;
  private final Logger logger;

  BoomiProcess(Listener listener, Logger logger) {
    this.listener = listener;
    this.logger = logger;
  }

  @Override
  public boolean execute(Iterator<Output> documents) throws InterruptedException {
    PayloadBatch batch = listener.getBatch();
    try {
      documents.forEachRemaining(output -> batch.add(BoomiResults.payload(output, listener)));
    } catch (RuntimeException e) {
      // Boomi would hand out the same batch again, with documents whose rows are held no more.
      batch.submit(new ConnectorException("The documents could not be handed over: " + e));
      throw e;
    }
    try {
      return batch
          .submit(new SubmitOptions().withWaitMode(WaitMode.PROCESS_COMPLETION))
          .get()
          .isSuccess();
    } catch (ExecutionException e) {
      return false;
    }
  }

  @Override
  public void report(String fault) {
    try {
      listener.submit(new ConnectorException(fault));
    } catch (RuntimeException e) {
      logger.warning("Sheaf could not report a listener's fault: " + e.getClass().getName());
    }
  }
}
