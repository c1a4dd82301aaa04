package io.sheaf.database.dialect.oracle;

import io.sheaf.database.dialect.DriverOptions;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.Provider;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.Base64;
import java.util.Collections;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * Given a password, the driver reads ewallet.p12 with the JDK's code, which finds neither the key
 * nor the trusted certificates of a wallet that Oracle's tools made. So Oracle's provider reads it
 * here, without being installed in the JVM, and the driver gets the entries in the JDK's own form.
 */
final class OracleWallets {
  private static final String INLINE = "data:;base64,";
  private static final String FILE = "ewallet.p12";
  private static final int FIRST_DRIVER_WITH_INLINE_WALLETS = 23;

  /** Such a URL takes its user from the wallet's secrets, which only the original has. */
  private static final Pattern NO_USER = Pattern.compile("jdbc:oracle:\\w+:/?@");

  private static final Pattern PATH =
      Pattern.compile("(?is)\\(.*DIRECTORY\\s*=\\s*\"?([^)\"]+).*|(?:file:)?(.+)");

  private OracleWallets() {}

  static Connection logIn(Driver driver, String url, Properties properties) throws SQLException {
    boolean userInWallet = !properties.containsKey("user") && NO_USER.matcher(url).lookingAt();
    byte[] wallet = userInWallet ? null : converted(properties);
    boolean takesInline = driver.getMajorVersion() >= FIRST_DRIVER_WITH_INLINE_WALLETS;
    if (wallet != null && !takesInline) {
      return logInFromFolder(driver, url, properties, wallet);
    }
    if (wallet != null) {
      properties.setProperty(
          DriverOptions.WALLET_LOCATION, INLINE + Base64.getEncoder().encodeToString(wallet));
    } else if (!takesInline
        && properties.getProperty(DriverOptions.WALLET_LOCATION, "").startsWith("data:")) {
      // The driver would take it for a file's name, and quote it.
      throw new SQLException("The wallet could not be opened with this password.");
    }
    return driver.connect(url, properties);
  }

  /** The file is still under its password, and lasts only as long as the login. */
  private static Connection logInFromFolder(
      Driver driver, String url, Properties properties, byte[] wallet) throws SQLException {
    Path folder = null;
    try {
      folder = Files.createTempDirectory("sheaf-wallet");
      Files.write(folder.resolve(FILE), wallet);
      properties.setProperty(DriverOptions.WALLET_LOCATION, folder.toString());
      return driver.connect(url, properties);
    } catch (IOException e) {
      throw new SQLException("The wallet could not be copied to the temporary folder: " + e, e);
    } finally {
      FileUtils.deleteQuietly(folder == null ? null : folder.toFile());
    }
  }

  /**
   * Null if there is nothing to read: the driver then knows another kind of wallet, or says why
   * not.
   */
  private static byte @Nullable [] converted(Properties properties) {
    String location = properties.getProperty(DriverOptions.WALLET_LOCATION, "");
    String password = properties.getProperty(DriverOptions.WALLET_PASSWORD, "");
    if (location.isEmpty() || password.isEmpty()) {
      return null;
    }
    try {
      return convert(bytesOf(location), password.toCharArray());
    } catch (SecurityException e) {
      throw e;
    } catch (IOException
        | GeneralSecurityException
        | ReflectiveOperationException
        | RuntimeException e) {
      // Oracle's provider throws unchecked exceptions at bytes that are no PKCS12.
      return null;
    }
  }

  private static byte[] bytesOf(String location) throws IOException {
    Matcher path = PATH.matcher(location);
    if (location.startsWith("data:") || !path.matches()) {
      return Base64.getMimeDecoder().decode(location.substring(location.indexOf(',') + 1));
    }
    Path named = Paths.get(path.group(path.group(1) == null ? 2 : 1).trim());
    return Files.readAllBytes(Files.isDirectory(named) ? named.resolve(FILE) : named);
  }

  private static byte[] convert(byte[] bytes, char[] password)
      throws IOException, GeneralSecurityException, ReflectiveOperationException {
    try {
      Provider oracle =
          Class.forName("oracle.security.pki.OraclePKIProvider")
              .asSubclass(Provider.class)
              .getConstructor()
              .newInstance();
      KeyStore wallet = KeyStore.getInstance("PKCS12", oracle);
      wallet.load(new ByteArrayInputStream(bytes), password);
      return forJdk(wallet, password);
    } catch (SecurityException denied) {
      // A cloud may deny Oracle's provider, which a file from the JDK's keytool does not need.
      KeyStore wallet = KeyStore.getInstance("PKCS12");
      wallet.load(new ByteArrayInputStream(bytes), password);
      try {
        return forJdk(wallet, password);
      } catch (GeneralSecurityException e) {
        denied.addSuppressed(e);
        throw denied;
      }
    }
  }

  private static byte[] forJdk(KeyStore wallet, char[] password)
      throws IOException, GeneralSecurityException {
    KeyStore plain = KeyStore.getInstance("PKCS12");
    plain.load(null, null);
    for (String alias : Collections.list(wallet.aliases())) {
      if (wallet.isCertificateEntry(alias)) {
        plain.setCertificateEntry(alias, wallet.getCertificate(alias));
      } else if (wallet.getCertificateChain(alias) != null) {
        // A key without a certificate belongs to a request that is still open.
        plain.setKeyEntry(
            alias, wallet.getKey(alias, password), password, wallet.getCertificateChain(alias));
      }
    }
    if (plain.size() == 0) {
      throw new KeyStoreException("Neither a key nor a trusted certificate could be read.");
    }
    ByteArrayOutputStream converted = new ByteArrayOutputStream();
    plain.store(converted, password);
    return converted.toByteArray();
  }
}
