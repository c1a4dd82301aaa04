package io.sheaf.write;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.database.Database;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Settings;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.WriteBehaviour;
import io.sheaf.write.settings.WriteKind;
import io.sheaf.write.settings.WriteSettings;
import java.util.List;
import java.util.Map;

class PreparedWriteTest extends WriteBehaviour {
  private List<String> statements(OperationKind kind, Map<String, String> values) {
    Settings fields = db.step(kind, "H").setAll(values).settings();
    WriteSettings settings = new WriteSettings(WriteKind.valueOf(kind.name()), fields);
    return Database.read(
        fields, database -> PreparedWrite.of(settings, fields, database).statements());
  }

  private List<String> sent() {
    return db.tap().calls().stream().filter(JdbcCall::isExecution).map(JdbcCall::sql).toList();
  }

  @OnEachDatabase
  void itsStatementsAreThoseThatARecordWithEveryFieldRuns() {
    createOrders();
    String full = "{'ID':1,'NOTE':'n','L':[{'N':1,'QTY':1}]}";

    insert("H").run(full).commitsAll();
    assertThat(sent())
        .hasSize(2)
        .isEqualTo(statements(OperationKind.INSERT, Map.of("childTables", "L")));

    update("H").set("childMode", "REPLACE").run(full).commitsAll();
    assertThat(sent())
        .hasSize(3)
        .isSubsetOf(
            statements(OperationKind.UPDATE, Map.of("childTables", "L", "childMode", "REPLACE")));

    delete("H").set("childTables", "L").run("{'ID':1}").commitsAll();
    assertThat(sent())
        .hasSize(3)
        .containsExactlyInAnyOrderElementsOf(
            statements(OperationKind.DELETE, Map.of("childTables", "L")));

    String query = "INSERT INTO H (ID) VALUES (:ID)";
    insert("H").query(query).run("{'ID':1}").commitsAll();
    assertThat(sent())
        .hasSize(1)
        .isEqualTo(statements(OperationKind.INSERT, Map.of("query", db.sql(query))));
  }
}
