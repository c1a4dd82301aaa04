package io.sheaf.get;

import static io.sheaf.get.Orders.assertRefused;
import static io.sheaf.get.Orders.ids;
import static io.sheaf.get.Orders.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.OperationDefinition;
import io.sheaf.operation.Status;
import io.sheaf.testing.Feature;
import io.sheaf.testing.Input;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Payload;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;

class RowsTest {
  private TestDatabase database;
  private Step step;

  @BeforeEach
  void createTables(TestDatabase fresh) {
    database = fresh;
    step = Orders.create(database);
  }

  @OnEachDatabase
  void anEmptyDocumentReadsTheTableInKeyOrder() {
    for (String request : List.of("", " \n", "{}")) {
      assertThat(step.run(request).texts())
          .containsExactly(
              json("{'ID':1,'STATUS':'NEW','UPDATED':'2026-03-04T10:00:00'}"),
              json("{'ID':2,'STATUS':'SENT','UPDATED':'2026-03-05T00:00:00'}"),
              json("{'ID':3,'STATUS':null,'UPDATED':'2026-03-06T00:00:00'}"));
    }
  }

  @OnEachDatabase
  void packsRowsIntoDocumentsThatKeepPropertiesAndTrackTheirPlace() {
    step.set("columns", "id").set("recordsPerDocument", 2);

    Outcome outcome = step.runInputs(List.of(Input.of("").with("run", "7")));

    assertThat(outcome.outputs())
        .containsExactly(
            new Payload(
                json("[{'ID':1},{'ID':2}]"),
                Map.of("run", "7"),
                Map.of("recordCount", "2", "batchNumber", "1", "batchTotal", "2")),
            new Payload(
                json("[{'ID':3}]"),
                Map.of("run", "7"),
                Map.of("recordCount", "1", "batchNumber", "2", "batchTotal", "2")));
    assertThat(step.set("recordsPerDocument", 0).run("").texts())
        .containsExactly(json("[{'ID':1},{'ID':2},{'ID':3}]"));
  }

  @OnEachDatabase
  void noRowsIsASuccessWithoutOutput() {
    Outcome outcome =
        step.set("keyColumns", "ID").set("recordsPerDocument", 0).run(json("{'ID':9}"));

    assertThat(outcome.statuses()).containsExactly(Status.OK);
    assertThat(outcome.outputs()).isEmpty();
  }

  @OnEachDatabase
  void sortsAndLimitsEachRequest() {
    database.execute(
        "UPDATE ORDERS SET STATUS = 'A'", "UPDATE ORDERS SET STATUS = 'B' WHERE ID = 2");

    assertThat(ids(step.set("orderBy", "status desc"), "")).containsExactly(2, 1, 3);
    assertThat(ids(step.set("orderBy", "\"STATUS\" ASC, orders.UPDATED DESC"), ""))
        .containsExactly(3, 1, 2);
    assertThat(step.set("maxRows", 2).run("", "").outputs()).hasSize(4);
    step.set("orderBy", "").set("query", database.sql("SELECT ID FROM ORDERS ORDER BY ID DESC;"));
    assertThat(ids(step, "")).containsExactly(3, 2);
  }

  @OnEachDatabase
  void appliesEverySettingToAQuerysResult() {
    step.set(
            "query",
            database.sql("SELECT ID, STATUS AS S, UPDATED FROM ORDERS WHERE ID >= :LEAST -- all"))
        .set("keyColumns", "S")
        .set("where", database.sql("UPDATED > :SINCE"))
        .set("orderBy", "ID DESC")
        .set("columns", "ID, LINES.N")
        .set("childTables", "LINES");

    assertThat(step.run(json("{'least':1,'s':['NEW','SENT'],'since':'2026-03-01'}")).texts())
        .containsExactly(
            json("{'ID':2,'LINES':[{'N':1}]}"), json("{'ID':1,'LINES':[{'N':1},{'N':2}]}"));
  }

  @OnEachDatabase
  void aQueryNeedsNoObjectType() {
    Step query =
        database
            .step(OperationKind.GET, "")
            .set("query", database.sql("SELECT MAX(ID) AS ID FROM ORDERS"));

    assertThat(ids(query, "")).containsExactly(3);
  }

  @OnEachDatabase
  void readsAViewWithChildrenByRelations() {
    database.execute("CREATE VIEW SENT AS SELECT ID FROM ORDERS WHERE STATUS = 'SENT'");
    Step view =
        database
            .step(OperationKind.GET, "sent")
            .set("relations", "items = LINES(ORDER_ID) -> SENT(ID)")
            .set("columns", "LINES.N");

    assertThat(view.run("").texts()).containsExactly(json("{'ID':2,'items':[{'N':1}]}"));
  }

  @OnEachDatabase(needs = Feature.SYNONYMS)
  void readsASynonymWithItsTablesChildren() {
    database.execute("CREATE SYNONYM SALES FOR ORDERS");
    Step synonym =
        database
            .step(OperationKind.GET, "SALES")
            .set("childTables", "LINES")
            .set("columns", "SALES.ID, LINES.N")
            .set("maxRows", 1);

    assertThat(synonym.run("").texts()).containsExactly(json("{'ID':1,'LINES':[{'N':1},{'N':2}]}"));
  }

  @OnEachDatabase
  void refusesSqlThatIsNotOneSelectOrOneConditionWithoutConnecting() {
    for (String where :
        List.of(
            "1 = 1) OR (1 = 1",
            "1 = 1; DELETE FROM LOTS",
            "1 = 1 ORDER BY 1",
            "1 = 1 UNION SELECT 1",
            "1 = 1 FOR UPDATE",
            "ID = ?",
            "ID = :1",
            "ID = 'open",
            "WHERE",
            "ID = 1, ID = 2")) {
      assertRefused(step.set("where", where), "Where (where): ");
    }
    step.set("where", "");
    for (String query :
        List.of(
            "DELETE FROM LOTS",
            "SELECT 1; SELECT 2",
            "SELECT * FROM LOTS FOR UPDATE",
            "SELECT 1) q, (SELECT 2",
            "SELECT * FROM LOTS WHERE N IN ({_keyList})",
            "BEGIN NULL; END;")) {
      assertRefused(step.set("query", query), "Query (query): ");
    }
    assertThat(database.tap().calls()).isEmpty();
  }

  @OnEachDatabase
  void refusesNamesThatTheDatabaseLacksBeforeAnyRequest() {
    Map.of(
            "where",
            "NOTHING = :X",
            "query",
            "SELECT * FROM NOTHING",
            "keyColumns",
            "NOTHING",
            "orderBy",
            "NOTHING DESC",
            "columns",
            "NOTHING",
            "childTables",
            "NOTHING",
            "relations",
            "NOTHING(A) -> ORDERS(ID)")
        .forEach(
            (field, value) -> {
              assertRefused(
                  step.set(field, field.matches("where|query") ? database.sql(value) : value),
                  "(" + field + "): ",
                  "NOTHING");
              step.set(field, "");
            });
    assertRefused(step.set("columns", "LINES.N"), "LINES is not in Child Tables");
    assertRefused(
        step.set("columns", "").set("childTables", "LOTS"), "LOTS has no foreign key to ORDERS");
    assertRefused(
        step.set("childTables", "LINES").set("query", database.sql("SELECT STATUS FROM ORDERS")),
        "The query must select it");
  }

  @OnEachDatabase
  void importGivesATypedRequestAndANestedResponse() throws IOException {
    step.set("keyColumns", "ID")
        .set("childTables", "LINES, LOTS")
        .set("recordsPerDocument", 0)
        .set("where", database.sql("UPDATED > :since AND STATUS IN (:states) AND ID < :most"));
    OperationDefinition get = OperationKind.GET.definition();

    JsonNode request =
        new ObjectMapper().readTree(get.requestProfile(step.settings()).orElseThrow());
    JsonNode response =
        new ObjectMapper().readTree(get.responseProfile(step.settings()).orElseThrow());

    assertThat(request.get("properties"))
        .hasToString(
            json(
                "{'ID':{'type':'integer'},'since':{'type':'string'},'states':{'type':'array','items':{'type':'string'}},'most':{'type':'integer'}}"));
    assertThat(
            response
                .at("/items/properties/LINES/items/properties/LOTS/items/properties/N/type")
                .asText())
        .isEqualTo("integer");
  }
}
