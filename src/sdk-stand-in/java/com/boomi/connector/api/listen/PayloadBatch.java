package com.boomi.connector.api.listen;

import com.boomi.connector.api.Payload;
import java.util.concurrent.Future;

public interface PayloadBatch {
  void add(Payload payload);

  void submit(Throwable error);

  Future<ListenerExecutionResult> submit(SubmitOptions options);
}
