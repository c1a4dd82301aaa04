package io.sheaf.boomi;

import com.boomi.connector.api.Operation;
import com.boomi.connector.api.OperationRequest;
import com.boomi.connector.api.OperationResponse;
import com.boomi.connector.api.UpdateRequest;
import io.sheaf.engine.Execution;
import org.jspecify.annotations.Nullable;

/** One execution of any of the operations. */
final class SheafOperation implements Operation {
  private final Components components;
  private final @Nullable String objectType;

  SheafOperation(Components components, @Nullable String objectType) {
    this.components = components;
    this.objectType = objectType;
  }

  @Override
  public void execute(OperationRequest request, OperationResponse response) {
    Stops.run(
        () -> {
          Execution execution =
              new Execution(
                  components.kind(), components.settings(objectType), response.getLogger());
          execution.logCheckOfDryRun();
          execution.run(
              BoomiDocument.allOf((UpdateRequest) request),
              new BoomiResults(response),
              execution.loggedProgress());
        });
  }
}
