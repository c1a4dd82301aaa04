package com.boomi.connector.api.listen;

public interface ListenerExecutionResult {
  boolean isSuccess();
}
