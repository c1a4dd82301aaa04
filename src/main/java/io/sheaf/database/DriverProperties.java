package io.sheaf.database;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.dialect.DriverOptions;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;

/** The properties with which the driver logs in: Sheaf's own, overridden by the user's. */
final class DriverProperties {
  private static final Pattern SECRET_NAME =
      Pattern.compile("(?i).*(password|passphrase|pwd|secret|token)");
  private static final String IN_THE_CLEAR =
      "everyone who can open the connection could read it here.";

  private final Settings settings;
  private final Properties properties = new Properties();
  private final List<String> hidden = new ArrayList<>();

  /** Notes wrong fields in the settings. No message repeats a value. */
  DriverProperties(Settings settings, Dialect dialect, DriverOptions options) {
    this.settings = settings;
    dialect.configure(options, properties);
    addUnlessEmpty("user", settings.get(ConnectionFields.USERNAME));
    addUnlessEmpty("password", settings.get(ConnectionFields.PASSWORD));
    addConnectionProperties();
    settings.attempt(ConnectionFields.SECRET_PROPERTIES, this::addSecretProperties);
    if (isInline(options.walletLocation())
        && !properties.containsKey(DriverOptions.WALLET_PASSWORD)) {
      settings.refuse(
          ConnectionFields.WALLET_LOCATION,
          "it holds a wallet without a password, and "
              + IN_THE_CLEAR
              + " Give ewallet.p12 with Wallet Password, or move it to "
              + asSecret(DriverOptions.WALLET_LOCATION));
    }
  }

  private void addUnlessEmpty(String name, String value) {
    if (!value.isEmpty()) {
      properties.setProperty(name, value);
    }
  }

  private void addConnectionProperties() {
    List<String> lines = settings.get(ConnectionFields.CONNECTION_PROPERTIES);
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      int number = i + 1;
      settings.attempt(ConnectionFields.CONNECTION_PROPERTIES, () -> addLine(line, number));
    }
  }

  private void addLine(String line, int number) {
    int equals = line.indexOf('=');
    if (equals < 1) {
      throw new SettingException("entry " + number + " is not written as name=value.");
    }
    String name = line.substring(0, equals).trim();
    String value = line.substring(equals + 1).trim();
    if (isSecret(name, value)) {
      throw new SettingException(
          name + " is a secret, and " + IN_THE_CLEAR + " Move it to " + asSecret(name));
    }
    add(name, value);
  }

  private void addSecretProperties() {
    String text = settings.get(ConnectionFields.SECRET_PROPERTIES);
    if (!text.isEmpty() && !addObject(text)) {
      throw new SettingException(
          "it must be one JSON object of plain values, such as {\"name\":\"value\"}.");
    }
  }

  /** Whether the text was such an object. The parser's own message would quote it. */
  private boolean addObject(String text) {
    try (JsonParser json = new JsonFactory().createParser(text)) {
      if (json.nextToken() != JsonToken.START_OBJECT) {
        return false;
      }
      for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
        JsonToken value = json.nextToken();
        if (!value.isScalarValue() || value == JsonToken.VALUE_NULL) {
          return false;
        }
        hidden.add(json.getText());
        add(name, json.getText());
      }
      return json.nextToken() == null;
    } catch (IOException e) {
      return false;
    }
  }

  private void add(String name, String value) {
    if (name.equalsIgnoreCase("oracle.jdbc.continueBatchOnError") && Boolean.parseBoolean(value)) {
      throw new SettingException(
          "remove oracle.jdbc.continueBatchOnError: with it the driver's row counts cannot be"
              + " trusted.");
    }
    properties.setProperty(name, value);
  }

  private static String asSecret(String name) {
    return ConnectionFields.SECRET_PROPERTIES + ", as {\"" + name + "\":\"...\"}.";
  }

  private static boolean isSecret(String name, String value) {
    return !value.isEmpty() && (SECRET_NAME.matcher(name).matches() || isInline(value));
  }

  private static boolean isInline(String wallet) {
    return wallet.startsWith("data:");
  }

  Properties all() {
    return properties;
  }

  List<String> secretValues() {
    List<String> values = new ArrayList<>(hidden);
    for (String name : properties.stringPropertyNames()) {
      if (isSecret(name, properties.getProperty(name))) {
        values.add(properties.getProperty(name));
      }
    }
    return values;
  }
}
