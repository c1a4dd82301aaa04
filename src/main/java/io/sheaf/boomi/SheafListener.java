package io.sheaf.boomi;

import com.boomi.connector.api.listen.ListenManager;
import com.boomi.connector.api.listen.ListenOperation;
import com.boomi.connector.api.listen.Listener;
import io.sheaf.listen.Listening;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The Start step of one deployed process. Boomi starts it again after a pause. */
final class SheafListener implements ListenOperation<ListenManager> {
  /** Each listener has a connection of its own, so they share nothing. */
  static final class NothingShared implements ListenManager {
    @Override
    public void start() {}

    @Override
    public void stop() {}
  }

  private final Components components;
  private final @Nullable String objectType;
  private @Nullable Listening listening;

  SheafListener(Components components, @Nullable String objectType) {
    this.components = components;
    this.objectType = objectType;
  }

  @Override
  public synchronized void start(Listener listener, ListenManager manager) {
    stop();
    Stops.run(
        () -> {
          // A listener has no process log. This one reaches the container's.
          Logger logger = Logger.getLogger(SheafListener.class.getName());
          listening =
              new Listening(
                  components.settings(objectType), new BoomiProcess(listener, logger), logger);
          listening.start();
        });
  }

  @Override
  public synchronized void stop() {
    if (listening != null) {
      listening.stop();
      listening = null;
    }
  }
}
