package com.boomi.connector.api.listen;

import com.boomi.connector.api.listen.options.WaitMode;

public class SubmitOptions {
  private WaitMode waitMode = WaitMode.PROCESS_SUBMISSION;

  public WaitMode getWaitMode() {
    return waitMode;
  }

  public SubmitOptions withWaitMode(WaitMode newWaitMode) {
    waitMode = newWaitMode;
    return this;
  }
}
