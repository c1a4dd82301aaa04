package io.sheaf.database.dialect.oracle;

import static io.sheaf.testing.oracle.TlsListener.PASSWORD;
import static io.sheaf.testing.oracle.TlsListener.inline;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sheaf.database.Database;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.CallException;
import io.sheaf.testing.Step;
import io.sheaf.testing.oracle.RealDriver;
import io.sheaf.testing.oracle.TlsListener;
import io.sheaf.testing.oracle.TlsListener.Visit;
import java.io.IOException;
import java.nio.file.Path;
import java.security.Security;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Oracle's real driver opens wallets, and shakes hands with a TLS socket on loopback. */
@Timeout(60)
class WalletTest {
  @TempDir static Path folders;
  private static TlsListener listener;
  private static Path wallet;
  private static Path trusting;

  private final Step step =
      new Step(OperationKind.INSERT, "")
          .set("url", listener.url())
          .set("username", "scott")
          .set("password", "hunter2");

  @BeforeAll
  static void listen() throws Exception {
    listener = new TlsListener(folders);
    wallet = listener.wallet();
    trusting = listener.trustingWallet();
  }

  @AfterAll
  static void stop() throws IOException {
    listener.close();
  }

  /** The listener hangs up, so every attempt ends in a message. */
  private String assertVisit(Visit expected) {
    String message =
        catchThrowableOfType(CallException.class, () -> Database.test(step.settings()))
            .getMessage();
    assertThat(listener.takeVisit()).as(message).isEqualTo(expected);
    assertThat(message).doesNotContain(PASSWORD, "hunter2", "base64,M");
    assertThat(Security.getProvider("OraclePKI")).as("a provider for the whole JVM").isNull();
    return message;
  }

  @ParameterizedTest
  @ValueSource(strings = {"", PASSWORD})
  void aFolderGivesItsKeyAndItsAliases(String password) {
    step.set("url", "jdbc:oracle:thin:@orders_tp")
        .set("walletLocation", wallet)
        .set("walletPassword", password);

    assertVisit(Visit.WITH_CERTIFICATE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"%s/ewallet.p12", "file:%s", "(SOURCE=(METHOD=FILE)(METHOD_DATA=(DIRECTORY=%s)))"})
  void theDriversOtherSpellingsOfAFolderServe(String form) {
    step.set("walletLocation", form.formatted(wallet)).set("walletPassword", PASSWORD);

    assertVisit(Visit.WITH_CERTIFICATE);
  }

  @Test
  void theFieldCanHoldAWalletWithAPassword() throws IOException {
    String wrapped = inline(wallet.resolve("ewallet.p12")).replaceAll(".{76}", "$0\n");
    step.set("walletLocation", wrapped).set("walletPassword", PASSWORD);

    assertVisit(Visit.WITH_CERTIFICATE);
  }

  @Test
  void secretPropertiesCanHoldAWalletWithoutOne() throws IOException {
    assumeTrue(!RealDriver.IS_OLDER, "The older driver takes it only from a folder");
    step.set(
        "secretProperties",
        "{\"oracle.net.wallet_location\":\"" + inline(wallet.resolve("cwallet.sso")) + "\"}");

    assertVisit(Visit.WITH_CERTIFICATE);
  }

  @Test
  void aWalletMayHoldOnlyTrustedCertificates() throws IOException {
    step.set("walletLocation", inline(trusting.resolve("ewallet.p12")))
        .set("walletPassword", PASSWORD);

    assertVisit(Visit.ANONYMOUS);
  }

  @Test
  void aWalletThatTheJdkMadeServesToo() throws Exception {
    step.set("walletLocation", listener.inlineKeyStore()).set("walletPassword", PASSWORD);

    assertVisit(Visit.WITH_CERTIFICATE);
  }

  @Test
  void withoutAWalletTheListenerIsNotTrusted() {
    assertThat(assertVisit(Visit.NONE)).contains("Wallet Location");
  }

  @Test
  void aWrongPasswordAndACutWalletAreNamed() throws IOException {
    String whole = inline(wallet.resolve("ewallet.p12"));

    step.set("walletLocation", whole).set("walletPassword", "n0t-the-Pw");
    assertThat(assertVisit(Visit.NONE)).contains("Wallet Password").doesNotContain("n0t-the-Pw");
    step.set("walletLocation", whole.substring(0, 1001)).set("walletPassword", PASSWORD);
    assertThat(assertVisit(Visit.NONE)).contains("Wallet Location");
  }

  @Test
  void anAutoLoginWalletInTheFieldIsRefusedWhateverThePassword() throws IOException {
    step.set("walletLocation", inline(wallet.resolve("cwallet.sso")))
        .set("walletPassword", PASSWORD);

    assertThat(assertVisit(Visit.NONE)).contains("ewallet.p12");
  }
}
