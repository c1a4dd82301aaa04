package io.sheaf.testing.oracle;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Security;
import java.util.Base64;
import java.util.concurrent.atomic.AtomicReference;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLPeerUnverifiedException;
import javax.net.ssl.SSLServerSocket;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;
import javax.security.auth.x500.X500Principal;
import oracle.security.pki.OracleWallet;

/**
 * A TLS socket on loopback, and wallets for it that Oracle's own library makes, as orapki does. It
 * is no database: it notes how far a client came, and hangs up.
 */
public final class TlsListener implements AutoCloseable {
  /** How far the last client came. */
  public enum Visit {
    NONE,
    /** It trusted the listener, and asked for the service. */
    ANONYMOUS,
    /** It also showed the wallet's certificate. */
    WITH_CERTIFICATE
  }

  public static final String PASSWORD = "w4llet-Pw";
  private static final X500Principal NAME = new X500Principal("CN=127.0.0.1");

  private final Path folder;
  private final SSLServerSocket socket;
  private final AtomicReference<Visit> visit = new AtomicReference<>(Visit.NONE);

  private final KeyStore own;

  /** Writes the wallets into the folder. */
  public TlsListener(Path folder) throws IOException, GeneralSecurityException {
    this.folder = folder;
    char[] password = PASSWORD.toCharArray();
    KeyStore.PrivateKeyEntry identity = makeWallets(password);
    own = KeyStore.getInstance("PKCS12");
    own.load(null, null);
    own.setKeyEntry("listener", identity.getPrivateKey(), password, identity.getCertificateChain());
    own.setCertificateEntry("trusted", identity.getCertificate());
    KeyManagerFactory keys = KeyManagerFactory.getInstance("SunX509");
    keys.init(own, password);
    TrustManagerFactory trust = TrustManagerFactory.getInstance("SunX509");
    trust.init(own);
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
    socket =
        (SSLServerSocket)
            tls.getServerSocketFactory()
                .createServerSocket(0, 5, InetAddress.getByName("127.0.0.1"));
    socket.setWantClientAuth(true);
    Files.writeString(wallet().resolve("tnsnames.ora"), "orders_tp = " + descriptor());
    Thread thread = new Thread(this::serve);
    thread.setDaemon(true);
    thread.start();
  }

  private void serve() {
    while (!socket.isClosed()) {
      try (SSLSocket client = (SSLSocket) socket.accept()) {
        if (client.getInputStream().read() >= 0) {
          visit.set(showedCertificate(client) ? Visit.WITH_CERTIFICATE : Visit.ANONYMOUS);
        }
      } catch (IOException e) {
        // The handshake failed, so there was no visit.
      }
    }
  }

  private static boolean showedCertificate(SSLSocket client) {
    try {
      return client.getSession().getPeerCertificates().length > 0;
    } catch (SSLPeerUnverifiedException e) {
      return false;
    }
  }

  /** Gives the last visit, and forgets it. */
  public Visit takeVisit() {
    return visit.getAndSet(Visit.NONE);
  }

  public String url() {
    return "jdbc:oracle:thin:@" + descriptor();
  }

  private String descriptor() {
    return "(description=(address=(protocol=tcps)(host=127.0.0.1)(port=%d))(connect_data=(service_name=orders)))"
        .formatted(socket.getLocalPort());
  }

  /** Holds ewallet.p12, cwallet.sso and a tnsnames.ora with the alias {@code orders_tp}. */
  public Path wallet() {
    return folder.resolve("wallet");
  }

  /** A wallet that trusts the listener, and has no key of its own. */
  public Path trustingWallet() {
    return folder.resolve("trusting");
  }

  private KeyStore.PrivateKeyEntry makeWallets(char[] password)
      throws IOException, GeneralSecurityException {
    try {
      OracleWallet full = new OracleWallet();
      full.create(password);
      full.createSelfSigned(NAME, 2048, 30);
      save(full, wallet());
      full.createSSO();
      full.saveSSO();
      KeyStore made = full.getKeyStore();
      String alias = full.getSSLCertAlias(false);

      OracleWallet trusting = new OracleWallet();
      trusting.create(password);
      KeyStore entries = trusting.getKeyStore();
      entries.setCertificateEntry("listener", made.getCertificate(alias));
      trusting.setKeyStore(entries);
      save(trusting, trustingWallet());
      return new KeyStore.PrivateKeyEntry(
          (PrivateKey) made.getKey(alias, password), made.getCertificateChain(alias));
    } finally {
      // Making a wallet puts Oracle's provider first, which a runtime's JVM does not have at all.
      Security.removeProvider("OraclePKI");
    }
  }

  private static void save(OracleWallet wallet, Path folder) throws IOException {
    Files.createDirectories(folder);
    wallet.saveAs(folder.toString());
  }

  /** The wallet's key in a file of the JDK's own, as keytool makes it. */
  public String inlineKeyStore() throws IOException, GeneralSecurityException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    own.store(bytes, PASSWORD.toCharArray());
    return "data:;base64," + Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  /** A wallet's file as Wallet Location takes it on a cloud. */
  public static String inline(Path file) throws IOException {
    return "data:;base64," + Base64.getEncoder().encodeToString(Files.readAllBytes(file));
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
