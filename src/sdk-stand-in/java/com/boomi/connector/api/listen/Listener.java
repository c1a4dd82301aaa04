package com.boomi.connector.api.listen;

import com.boomi.connector.api.PayloadMetadataFactory;

public interface Listener extends PayloadMetadataFactory {
  void submit(Throwable error);

  PayloadBatch getBatch();
}
