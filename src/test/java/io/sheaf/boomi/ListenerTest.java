package io.sheaf.boomi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.boomi.connector.api.ConnectorException;
import io.sheaf.boomi.DeployedProcess.Execution;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class ListenerTest {
  private static final String NOTES = "SELECT NOTE FROM ORDERS ORDER BY ID";

  private Shop shop;
  private BoomiStep step;

  @BeforeEach
  void open() throws SQLException {
    shop = new Shop("");
    shop.execute("INSERT INTO ORDERS VALUES (1, 'new'), (2, 'new'), (3, 'new')");
    step =
        new BoomiStep(BoomiRuntime.ofThisBuild(), new SheafConnector(), shop.fields())
            .operation(
                "LISTEN",
                "ORDERS",
                "where",
                "NOTE = 'new'",
                "onSuccess",
                "NOTE = 'sent'",
                "onFailure",
                "NOTE = 'bad'",
                "columns",
                "ID",
                "pollInterval",
                1L);
  }

  @AfterEach
  void close() throws SQLException {
    assertThat(shop.otherSessions()).isZero();
    shop.close();
  }

  @Test
  void onlyAProcessThatCompletesWithSuccessMarksItsRowsAsSent() throws Exception {
    try (DeployedProcess process = new DeployedProcess(step)) {
      process.start();
      Execution all = process.executions.take();
      assertThat(all.texts()).containsExactly("{\"ID\":1}", "{\"ID\":2}", "{\"ID\":3}");
      assertThat(all.documents().get(1).tracked())
          .isEqualTo(Map.of("recordCount", "1", "batchNumber", "2", "batchTotal", "3"));
      all.end(false);
      process.executions.take().end(false);
      process.executions.take().end(true);
      process.executions.take().result().completeExceptionally(new IllegalStateException());
    }

    assertThat(shop.column(NOTES)).containsExactly("bad", "sent", "bad");
  }

  @Test
  void aListenerThatWasPausedResumes() throws Exception {
    try (DeployedProcess process = new DeployedProcess(step)) {
      process.start();
      process.executions.take().end(true);
      process.pause();
      assertThat(shop.otherSessions()).isZero();
      shop.execute("INSERT INTO ORDERS VALUES (4, 'new')");

      process.start();
      Execution next = process.executions.take();
      next.end(true);

      assertThat(next.texts()).containsExactly("{\"ID\":4}");
    }
  }

  @Test
  void aBatchThatCouldNotBeFilledIsDiscardedAndNotHeldAgainstItsRows() throws Exception {
    try (DeployedProcess process = new DeployedProcess(step)) {
      process.refusedDocument = 2;
      process.start();
      Execution execution = process.executions.take();
      execution.end(true);

      assertThat(execution.documents()).hasSize(3);
      assertThat(process.errors).singleElement().asString().contains("No space left");
    }

    assertThat(shop.column(NOTES)).containsOnly("sent");
  }

  @Test
  void wrongSettingsFailTheStart() {
    try (DeployedProcess process = new DeployedProcess(step.operation("LISTEN", "ORDERS"))) {
      assertThatThrownBy(process::start)
          .isInstanceOf(ConnectorException.class)
          .hasMessageContainingAll("Where (where): it is blank", "(onSuccess): it is blank");
    }
  }

  @Test
  void aListenerThatStopsItselfSaysWhyInAFailedExecution() throws Exception {
    step.fields().put("onSuccess", "NOTE = 'new'");
    try (DeployedProcess process = new DeployedProcess(step)) {
      process.start();
      process.executions.take().end(true);

      assertThat(process.errors.take()).hasMessageContainingAll("has stopped", "sent for ever");
    }
  }
}
