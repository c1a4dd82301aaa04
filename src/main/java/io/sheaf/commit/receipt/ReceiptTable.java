package io.sheaf.commit.receipt;

import io.sheaf.commit.settings.ReceiptSettings;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Catalog;
import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.Constraints;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.dialect.Dialect;
import io.sheaf.database.dialect.ErrorClass;
import io.sheaf.database.sql.InList;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;

/** One scope of the user's receipt table. Its columns are version 1 of a stored form. */
public final class ReceiptTable {
  private static final List<String> COLUMNS =
      Arrays.asList("RECEIPT_SCOPE", "RECEIPT_KEY", "DIGEST", "ATTEMPT", "STORED_AT");

  private final Database database;
  private final String scope;

  /** Marks the receipts of this execution. */
  private final String attempt = UUID.randomUUID().toString().replace("-", "");

  private final InList keyList;
  private final String insert;
  private final String select;
  private final String delete;

  public ReceiptTable(Database database, Table table, List<String> scopeParts) {
    this.database = database;
    this.scope = ReceiptForm.name(scopeParts, ReceiptForm.LONGEST_SCOPE);
    List<Column> columns = table.columns(COLUMNS);
    keyList = new InList(database.dialect(), columns.subList(1, 2), InList.LONGEST, 1);
    String byKey =
        " FROM "
            + table.name().sql()
            + " WHERE "
            + columns.get(0).sql()
            + " = ? AND "
            + columns.get(1).sql();
    insert =
        "INSERT INTO "
            + table.name().sql()
            + " ("
            + list(columns)
            + ") VALUES (?, ?, ?, ?, "
            + database.dialect().sql(Dialect.Builtin.SYSTIMESTAMP)
            + ")";
    select = "SELECT " + list(columns.subList(1, 4)) + byKey;
    delete = "DELETE" + byKey + " = ?";
  }

  public String deleteStatement() {
    return delete;
  }

  /** All that it can send; the query for one key. */
  public List<String> statements() {
    return Arrays.asList(insert, select + " IN (" + keyList.placeholders(1) + ")", delete);
  }

  private static String list(List<Column> columns) {
    return columns.stream().map(Column::sql).collect(Collectors.joining(", "));
  }

  /** Stops the call, with the DDL, unless the table is there and has the form. */
  public static Table require(Database database, ReceiptSettings settings) {
    try {
      return database.orStop(unused -> require(database.catalog(), settings.table));
    } catch (SettingException e) {
      throw Settings.stop(ReceiptSettings.TABLE, e);
    }
  }

  /**
   * An object's name in a scope. It leaves out the receipt table's own schema, so that receipts
   * still match in a copy of that schema under another name.
   */
  public static String inScope(ObjectName object, Table receipts) {
    return object.schema().equals(receipts.name().schema()) ? object.name() : object.toString();
  }

  private static Table require(Catalog catalog, String name) throws SQLException {
    Table table = catalog.find(name);
    if (table == null) {
      throw wrong("this user can see no table " + name + ".", name);
    }
    if (COLUMNS.stream().anyMatch(column -> table.column(column) == null)) {
      throw wrong(table + " lacks some of the columns " + COLUMNS + ".", "SHEAF_RECEIPTS");
    }
    if (table.isTemporary()) {
      throw wrong(table + " is a temporary table.", "SHEAF_RECEIPTS");
    }
    Set<Column> key = new HashSet<>(table.columns(COLUMNS.subList(0, 2)));
    Constraints constraints = catalog.constraints(table);
    if (constraints.hasDeferred()
        || constraints.uniqueKeys().stream()
            .noneMatch(unique -> key.equals(new HashSet<>(unique)))) {
      throw wrong(
          table + " needs a primary key, not deferred, on RECEIPT_SCOPE and RECEIPT_KEY.", name);
    }
    return table;
  }

  private static SettingException wrong(String cause, String name) {
    return new SettingException(
        cause
            + " A receipt table is made with: CREATE TABLE "
            + name
            + " (RECEIPT_SCOPE VARCHAR("
            + ReceiptForm.LONGEST_SCOPE
            + ") NOT NULL, RECEIPT_KEY VARCHAR("
            + ReceiptForm.LONGEST_KEY
            + ") NOT NULL, DIGEST VARCHAR(64) NOT NULL, ATTEMPT VARCHAR(32) NOT NULL, STORED_AT"
            + " TIMESTAMP WITH TIME ZONE NOT NULL, PRIMARY KEY (RECEIPT_SCOPE, RECEIPT_KEY))");
  }

  /**
   * Waits for any session that holds one of the keys. False if one is taken; undo the rest then.
   */
  public boolean insert(Collection<Receipt> receipts) throws SQLException {
    try {
      send(insert, receipts, receipt -> Arrays.asList(scope, receipt.key, receipt.digest, attempt));
      return true;
    } catch (SQLException e) {
      if (database.explain(e).errorClass() == ErrorClass.DUPLICATE) {
        return false;
      }
      throw e;
    }
  }

  public void delete(Collection<Receipt> receipts) throws SQLException {
    send(delete, receipts, receipt -> Arrays.asList(scope, receipt.key));
  }

  private void send(
      String sql, Collection<Receipt> receipts, Function<Receipt, List<String>> parameters)
      throws SQLException {
    if (receipts.isEmpty()) {
      return;
    }
    PreparedStatement statement = database.prepare(sql);
    try {
      for (Receipt receipt : receipts) {
        int index = 0;
        for (String parameter : parameters.apply(receipt)) {
          statement.setString(++index, parameter);
        }
        statement.addBatch();
      }
      statement.executeBatch();
    } catch (SQLException e) {
      // A rollback leaves queued rows queued.
      database.dropStatements();
      throw e;
    }
  }

  /** The digests of those keys that have a receipt. */
  public Map<String, String> digests(Collection<String> keys) throws SQLException {
    return read(keys, "DIGEST");
  }

  /** Whether this execution stored the receipt. */
  public boolean isOwn(Receipt receipt) throws SQLException {
    return read(Collections.singletonList(receipt.key), "ATTEMPT").containsValue(attempt);
  }

  private Map<String, String> read(Collection<String> keys, String column) throws SQLException {
    List<Object[]> all = keys.stream().map(key -> new Object[] {key}).collect(Collectors.toList());
    Map<String, String> found = new HashMap<>();
    for (int from = 0; from < all.size(); from += keyList.capacity()) {
      List<Object[]> some = all.subList(from, Math.min(all.size(), from + keyList.capacity()));
      PreparedStatement statement =
          database.prepare(select + " IN (" + keyList.placeholders(some.size()) + ")");
      statement.setFetchSize(InList.LONGEST + 1);
      statement.setString(1, scope);
      keyList.bind(database.binder(), statement, 2, some);
      try (ResultSet rows = statement.executeQuery()) {
        while (rows.next()) {
          found.put(rows.getString(1), rows.getString(COLUMNS.indexOf(column)));
        }
      }
    }
    return found;
  }
}
