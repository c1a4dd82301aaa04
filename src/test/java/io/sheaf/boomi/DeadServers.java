package io.sheaf.boomi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import com.boomi.connector.api.Connector;
import com.boomi.connector.api.ConnectorException;
import io.sheaf.testing.oracle.RealDriver;
import io.sheaf.testing.oracle.TlsListener;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Points Oracle's real driver at ports of this process that do not answer. */
final class DeadServers {
  // Far above the timeout that is set, and below the driver's default, which must not apply.
  private static final Duration PATIENCE = Duration.ofSeconds(15);

  static final String NO_LISTENER = RealDriver.IS_OLDER ? "ORA-17002" : "ORA-12541";

  private final Connector connector;

  DeadServers(Connector connector) {
    this.connector = connector;
  }

  void assertClosedPortIsReported(String... words) throws IOException {
    // Bound and not listening: it refuses connections, and nobody else can take its port.
    try (Socket closed = new Socket()) {
      closed.bind(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0));
      assertReported(closed.getLocalPort(), words);
    }
  }

  void assertSilenceIsReported() throws IOException {
    try (ServerSocket silent = new ServerSocket(0, 50, InetAddress.getByName("127.0.0.1"))) {
      assertReported(silent.getLocalPort(), "did not answer in time", "Connection Timeout");
    }
  }

  /** A cloud has no folder for a wallet, so a field holds the wallet itself. */
  void assertInlineWalletsAreOpened(TlsListener listener) throws IOException {
    String withPassword = TlsListener.inline(listener.wallet().resolve("ewallet.p12"));
    String autoLogin = TlsListener.inline(listener.wallet().resolve("cwallet.sso"));

    assertThat(refusal(listener, Map.of("walletLocation", withPassword, "walletPassword", "wrong")))
        .contains("Wallet Password");
    assertThat(listener.takeVisit()).isEqualTo(TlsListener.Visit.NONE);
    String message =
        refusal(
            listener,
            Map.of("walletLocation", withPassword, "walletPassword", TlsListener.PASSWORD));
    assertThat(listener.takeVisit()).as(message).isEqualTo(TlsListener.Visit.WITH_CERTIFICATE);
    if (!RealDriver.IS_OLDER) {
      message =
          refusal(
              listener,
              Map.of("secretProperties", "{\"oracle.net.wallet_location\":\"" + autoLogin + "\"}"));
      assertThat(listener.takeVisit()).as(message).isEqualTo(TlsListener.Visit.WITH_CERTIFICATE);
    }
  }

  /** Where Oracle's provider is denied, the message says so, and a file from keytool serves. */
  void assertOnlyKeytoolsWalletIsOpened(TlsListener listener)
      throws IOException, GeneralSecurityException {
    String oracles = TlsListener.inline(listener.wallet().resolve("ewallet.p12"));

    assertThat(
            refusal(
                listener,
                Map.of("walletLocation", oracles, "walletPassword", TlsListener.PASSWORD)))
        .contains("security policy", "OracleWalletPermission");
    String message =
        refusal(
            listener,
            Map.of(
                "walletLocation",
                listener.inlineKeyStore(),
                "walletPassword",
                TlsListener.PASSWORD));
    assertThat(listener.takeVisit()).as(message).isEqualTo(TlsListener.Visit.WITH_CERTIFICATE);
  }

  /** The listener hangs up after the handshake, so Test Connection always fails. */
  private String refusal(TlsListener listener, Map<String, Object> wallet) {
    Map<String, Object> connection = new HashMap<>(wallet);
    connection.putAll(Map.of("url", listener.url(), "username", "scott", "password", "s3cret-Pw"));
    BoomiStep account = new BoomiStep(new StrictRuntime(), connector, connection);
    return catchThrowableOfType(ConnectorException.class, account::testConnection).getMessage();
  }

  private void assertReported(int port, String... words) {
    Map<String, Object> connection =
        Map.of(
            "url",
            "jdbc:oracle:thin:@//127.0.0.1:" + port + "/FREEPDB1",
            "username",
            "scott",
            "password",
            "s3cret-Pw",
            "connectTimeout",
            2000L);
    BoomiStep account = new BoomiStep(new StrictRuntime(), connector, connection);
    List<Runnable> attempts =
        List.of(account::testConnection, () -> account.operation("INSERT", "T").run("{'A':1}"));
    for (Runnable attempt : attempts) {
      assertThatThrownBy(() -> assertTimeoutPreemptively(PATIENCE, attempt::run))
          .isInstanceOf(ConnectorException.class)
          .hasMessageContainingAll(words)
          .hasMessageNotContaining("s3cret-Pw");
    }
  }
}
