package io.sheaf.database.dialect.oracle;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.database.Database;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.CallException;
import io.sheaf.testing.Step;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Oracle's real driver, against a loopback socket of the test's own that is no database. */
@Timeout(60)
class OracleDriverTest {
  private static ServerSocket silentSocket() throws IOException {
    return new ServerSocket(0, 5, InetAddress.getByName("127.0.0.1"));
  }

  private static void assertAdvises(Step step, String advice) {
    assertThatThrownBy(() -> Database.test(step.settings()))
        .isInstanceOf(CallException.class)
        .hasMessageContaining(advice)
        .hasMessageNotContainingAny("hunter2", "https:", "CONNECTION_ID")
        .hasNoCause();
  }

  private static Step step(String urlStart, ServerSocket socket) {
    return new Step(OperationKind.INSERT, "")
        .set("url", urlStart + "127.0.0.1:" + socket.getLocalPort() + "/orders")
        .set("username", "scott")
        .set("password", "hunter2")
        .set("connectTimeout", 1000);
  }

  @Test
  void aClosedPortPointsToTheListener() throws IOException {
    ServerSocket socket = silentSocket();
    socket.close();

    assertAdvises(step("jdbc:oracle:thin:scott/hunter2@//", socket), "No listener answers");
  }

  @Test
  void aSilentServerPointsToTheTimeout() throws IOException {
    try (ServerSocket socket = silentSocket()) {
      assertAdvises(step("jdbc:oracle:thin:@//", socket), "did not answer in time");
    }
  }

  @Test
  void aMissingWalletPointsToItsField(@TempDir Path empty) throws IOException {
    try (ServerSocket socket = silentSocket()) {
      assertAdvises(
          step("jdbc:oracle:thin:@tcps://", socket).set("walletLocation", empty),
          "Wallet Location");
    }
  }

  @Test
  void aMistypedUrlIsShownTheRightForm() throws IOException {
    try (ServerSocket socket = silentSocket()) {
      assertAdvises(
          step("jdbc:oracle:thinn:scott/hunter2@//", socket), "Write Connection URL like");
    }
  }
}
