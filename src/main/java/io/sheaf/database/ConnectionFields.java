package io.sheaf.database;

import io.sheaf.operation.Field;
import io.sheaf.operation.SettingException;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;

/** The fields of a Sheaf connection. */
public final class ConnectionFields {
  public static final Field<String> URL =
      Field.text("url", "Connection URL")
          .withHelp(
              "The database's JDBC address, such as jdbc:oracle:thin:@//host:1521/service, "
                  + "or jdbc:oracle:thin:@tcps://host:2484/service for TLS. Group and Batch do "
                  + "not use it.");
  public static final Field<String> USERNAME =
      Field.text("username", "User Name").withHelp("The database user.");
  public static final Field<String> PASSWORD =
      Field.password("password", "Password").withHelp("The database user's password.");
  public static final Field<String> SCHEMA_NAME =
      Field.text("schemaName", "Schema Name")
          .withHelp(
              "The schema in which tables are looked for if they are named without one, "
                  + "such as APPS. Blank means the user's own.");
  public static final Field<ZoneId> TIME_ZONE =
      Field.parsed("timeZone", "Time Zone", "UTC", ConnectionFields::zone)
          .withHelp(
              "The zone of date columns that hold none, such as UTC or Europe/Berlin. Values with"
                  + " an offset are converted to it.");
  public static final Field<Long> CONNECT_TIMEOUT =
      Field.integer("connectTimeout", "Connection Timeout (ms)", 20_000, 0, Integer.MAX_VALUE)
          .withHelp(
              "How long to wait for a connection: 20000 is 20 seconds, and 0 waits without "
                  + "end.");
  public static final Field<Long> READ_TIMEOUT =
      Field.integer("readTimeout", "Read Timeout (ms)", 600_000, 0, Integer.MAX_VALUE)
          .withHelp(
              "How long to wait for an answer from the database, as when another session "
                  + "has locked a row: 600000 is ten minutes, and 0 waits without end.");
  public static final Field<String> WALLET_LOCATION =
      Field.text("walletLocation", "Wallet Location")
          .withHelp(
              "Only for a server that needs an Oracle wallet: the runtime's folder with the"
                  + " unzipped wallet, such as /opt/wallet. On a cloud, write data:;base64, and "
                  + "then ewallet.p12 in base64.");
  public static final Field<String> WALLET_PASSWORD =
      Field.password("walletPassword", "Wallet Password")
          .withHelp("The password of ewallet.p12. Blank for an auto-login wallet (cwallet.sso).");
  public static final Field<List<String>> CONNECTION_PROPERTIES =
      Field.lines("connectionProperties", "Connection Properties")
          .withHelp(
              "More driver properties, which override Sheaf's own: one a line, such as "
                  + "oracle.net.encryption_client=REQUIRED. Passwords go into Secret Properties.");
  public static final Field<String> SECRET_PROPERTIES =
      Field.password("secretProperties", "Secret Properties")
          .withHelp(
              "Driver properties that must stay hidden, as a JSON object such as"
                  + " {\"javax.net.ssl.keyStorePassword\":\"...\"}.");
  public static final Field<String> SESSION_STATEMENT =
      Field.textArea("sessionStatement", "Session Statement")
          .withHelp(
              "A statement or block that runs on each new connection, such as BEGIN "
                  + "fnd_global.apps_initialize(...); END; for E-Business Suite. If it fails, the"
                  + " execution stops.");

  public static final Field<Boolean> ENABLE_POOLING =
      Field.flag("enablePooling", "Enable Connection Pooling", false)
          .withHelp(
              "Keeps connections open between executions. Turn it on for many small calls, as from"
                  + " a listener.");
  public static final Field<Long> MAXIMUM_CONNECTIONS =
      Field.integer("maximumConnections", "Maximum Connections", 10, 1, 1000)
          .shownWhen(ENABLE_POOLING, true)
          .withHelp(
              "The most connections that the pool opens. An execution waits for a free one up to"
                  + " the connection timeout.");

  private ConnectionFields() {}

  public static List<Field<?>> all() {
    return Arrays.asList(
        URL,
        USERNAME,
        PASSWORD,
        SCHEMA_NAME,
        TIME_ZONE,
        WALLET_LOCATION,
        WALLET_PASSWORD,
        ENABLE_POOLING,
        MAXIMUM_CONNECTIONS,
        CONNECT_TIMEOUT,
        READ_TIMEOUT,
        SESSION_STATEMENT,
        CONNECTION_PROPERTIES,
        SECRET_PROPERTIES);
  }

  private static ZoneId zone(String text) {
    try {
      return ZoneId.of(text);
    } catch (DateTimeException e) {
      throw new SettingException(
          "'" + text + "' is not a time zone. Give one such as UTC, Europe/Berlin or +02:00.", e);
    }
  }
}
