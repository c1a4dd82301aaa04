package com.boomi.connector.api.listen;

public interface ListenOperation<M extends ListenManager> {
  void start(Listener listener, M manager);

  void stop();
}
