package com.boomi.connector.api.listen;

public interface ListenManager {
  void start();

  void stop();
}
