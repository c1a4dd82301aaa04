package io.sheaf.lookup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.database.Database;
import io.sheaf.database.catalog.Column;
import io.sheaf.engine.OperationKind;
import io.sheaf.lookup.settings.LookupFields;
import io.sheaf.lookup.settings.MatchSettings;
import io.sheaf.lookup.settings.MatchedColumns;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Settings;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Product;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MatchSettingsTest {
  @Test
  void namesEveryWrongFieldAtOnce() {
    Step step =
        new Step(OperationKind.LOOKUP, "T")
            .setAll(Map.of("target", ".", "matches", "ALL", "dateFormat", "{"))
            .setAll(Map.of("workerSize", 1001, "maxWorkers", 0));

    assertThatThrownBy(() -> step.run("{}"))
        .isInstanceOf(CallException.class)
        .hasMessageContainingAll(
            "(key)", "(target)", "(dateFormat)", "(workerSize)", "(maxWorkers)", "(url)");
  }

  @OnEachDatabase
  void refusesNamesThatDoNotFitTheTable(TestDatabase database) {
    Accounts.create(database);

    assertRefused(database, "ACOUNTS", Map.of("key", "k"), "(objectType)", "nearest is ACCOUNTS");
    assertRefused(
        database,
        "ACCOUNTS",
        Map.of("key", "account", "columns", "CATEGROY"),
        "Key Columns (keyColumns): ACCOUNTS has no column 'account'",
        "Columns (columns): ACCOUNTS has no column 'CATEGROY'. The nearest is CATEGORY");
    assertRefused(database, "ACCOUNTS", Map.of("key", "a,b", "keyColumns", "CATEGORY"), "pair up");
    assertRefused(database, "ACCOUNTS", Map.of("key", "a/category,b/category"), "two fields");
    assertRefused(database, "ACCOUNTS", Map.of("key", "/", "target", "a/b"), "(key)", "is a path");
  }

  @OnEachDatabase
  void namesAnUnsupportedTypeUnlessItsColumnIsLeftOut(TestDatabase database) {
    String type = database.product() == Product.ORACLE ? "BFILE" : "uuid";
    database.execute(
        "CREATE TABLE T (K NUMBER, SPAN " + type + ")", "INSERT INTO T (K) VALUES (1)");

    assertRefused(database, "T", Map.of("key", "k"), "Columns (columns): SPAN has the type");
    assertRefused(database, "T", Map.of("key", "span", "columns", "k"), "cannot be a key");
    Step step = database.step(OperationKind.LOOKUP, "T").set("key", "k");
    assertThatThrownBy(() -> step.run("{}")).message().containsIgnoringCase("type " + type);
    for (String query : List.of("", "SELECT * FROM T WHERE K IN ({_keyList})")) {
      step.set("columns", "k").set("query", database.sql(query));
      assertThat(step.run(Accounts.orders(1)).texts())
          .containsExactly(Accounts.json("{'k':1,'match':{'K':1}}"));
    }
  }

  @OnEachDatabase
  void givesAnImportTheColumnsWithoutAKey(TestDatabase database) {
    Accounts.create(database);
    Step step = database.step(OperationKind.LOOKUP, "ACCOUNTS");

    MatchedColumns all = resolve(step.set("matches", "ALL"));
    assertThat(all.shape.fields()).containsExactly("ACCOUNT_NUM", "CATEGORY");
    assertThat(all.target).isEqualTo("match");
    assertThat(all.matches).isEqualTo(LookupFields.Matches.ALL);

    step.setAll(Map.of("matches", "ONE", "target", ".", "keyColumns", "account_num"));
    MatchedColumns flat = resolve(step);
    assertThat(flat.shape.fields()).containsExactly("CATEGORY");
    assertThat(flat.keys.columns()).extracting(Column::name).containsExactly("ACCOUNT_NUM");
    assertThat(flat.target).isNull();
  }

  private static MatchedColumns resolve(Step step) {
    Settings settings = step.settings();
    return Database.read(settings, new MatchSettings(settings)::resolve);
  }

  private static void assertRefused(
      TestDatabase database, String table, Map<String, ?> fields, String... words) {
    assertThatThrownBy(() -> database.step(OperationKind.LOOKUP, table).setAll(fields).run("{}"))
        .isInstanceOf(CallException.class)
        .hasMessageContainingAll(words);
  }
}
