package com.boomi.connector.api.listen.options;

public enum WaitMode {
  PROCESS_SUBMISSION,
  PROCESS_COMPLETION
}
