package io.sheaf.cli;

import io.sheaf.database.ConnectionFields;
import io.sheaf.database.Database;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.dialect.h2.H2Dialect;
import io.sheaf.operation.CallException;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;

/** The database of one command: the one that the settings name, or else an embedded one. */
final class Session implements AutoCloseable {
  private static final int SHOWN_ROWS = 100;

  private final String objectType;
  private final Map<String, String> values;
  private final ConcurrentMap<Object, Object> accountCache = new ConcurrentHashMap<>();
  private final boolean embedded;
  // An embedded database lives as long as a connection to it.
  private @Nullable Database database;

  private Session(OperationFile operation) {
    objectType = operation.objectType();
    values = new HashMap<>(operation.values());
    embedded = values.getOrDefault(ConnectionFields.URL.id(), "").trim().isEmpty();
    if (embedded) {
      values.put(ConnectionFields.URL.id(), "jdbc:h2:mem:" + UUID.randomUUID() + ";MODE=Oracle");
      values.put(ConnectionFields.USERNAME.id(), "sheaf");
      values.put(ConnectionFields.PASSWORD.id(), "embedded-" + UUID.randomUUID());
    }
    keepH2OpenAtExit();
  }

  /** H2 would close at Ctrl-C, under a write that has yet to end. */
  private void keepH2OpenAtExit() {
    String url = values.getOrDefault(ConnectionFields.URL.id(), "").trim();
    if (url.startsWith("jdbc:h2:") && !url.matches("(?is).*;(DB_CLOSE_|AUTO_SERVER).*")) {
      values.put(ConnectionFields.URL.id(), url + ";DB_CLOSE_ON_EXIT=FALSE");
      // It now saves its file when the last connection closes, which a pool would prevent.
      values.remove(ConnectionFields.ENABLE_POOLING.id());
    }
  }

  static Session open(OperationFile operation, List<Path> scripts) {
    Session session = new Session(operation);
    try {
      scripts.forEach(session::runScript);
      if (session.embedded && !scripts.isEmpty()) {
        session.chooseSchema();
      }
      return session;
    } catch (RuntimeException e) {
      session.close();
      throw e;
    }
  }

  Settings settings() {
    return new Settings(objectType, values, accountCache);
  }

  boolean isEmbedded() {
    return embedded;
  }

  private void runScript(Path script) {
    String text = TextFiles.read(script);
    String place = script.toString();
    try (Statement statement = database().connection().createStatement()) {
      statement.setEscapeProcessing(false);
      for (SqlScript.Part part : SqlScript.split(text, database().dialect())) {
        place = script + ", line " + part.line;
        if (database().dialect() instanceof H2Dialect) {
          H2Script.run(statement, part.sql);
        } else {
          statement.execute(part.sql);
        }
      }
      database().connection().commit();
    } catch (SQLException | SettingException e) {
      throw new CallException(place + ": " + e.getMessage(), e);
    }
  }

  /** Exported tables stand in their owner's schema, which is the default if there is no other. */
  private void chooseSchema() {
    try {
      String only =
          Dialect.queryText(
              database().connection(),
              "SELECT CASE WHEN COUNT(DISTINCT TABLE_SCHEMA) = 1 THEN MIN(TABLE_SCHEMA) END"
                  + " FROM INFORMATION_SCHEMA.TABLES WHERE TABLE_SCHEMA <> 'INFORMATION_SCHEMA'");
      if (only != null && !only.equals("PUBLIC")) {
        database().connection().setSchema(only);
        values.putIfAbsent(ConnectionFields.SCHEMA_NAME.id(), only);
      }
    } catch (SQLException e) {
      throw new CallException("Cannot list the embedded database's tables: " + e.getMessage(), e);
    }
  }

  /** The first rows of a table or a query. It is the user's own SQL, and is never committed. */
  TextTable show(String tableOrQuery) {
    boolean isQuery = tableOrQuery.matches("(?is)\\s*(SELECT|WITH)\\s.*");
    try (Statement statement = database().connection().createStatement()) {
      statement.setMaxRows(SHOWN_ROWS + 1);
      try (ResultSet rows =
          statement.executeQuery(isQuery ? tableOrQuery : "SELECT * FROM " + tableOrQuery)) {
        return TextTable.of(rows, SHOWN_ROWS);
      }
    } catch (SQLException e) {
      throw new CallException("Cannot show " + tableOrQuery + ": " + e.getMessage(), e);
    }
  }

  /** The command's own connection, which takes no place in the operation's pool. */
  private Database database() {
    if (database == null) {
      Map<String, String> unpooled = new HashMap<>(values);
      unpooled.remove(ConnectionFields.ENABLE_POOLING.id());
      if (embedded) {
        // A script has yet to create it.
        unpooled.remove(ConnectionFields.SCHEMA_NAME.id());
      }
      database = Database.open(new Settings(objectType, unpooled, accountCache));
    }
    return database;
  }

  @Override
  public void close() {
    if (database != null) {
      database.close();
    }
  }
}
