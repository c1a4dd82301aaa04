package io.sheaf.lookup;

import static io.sheaf.lookup.Accounts.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.OperationDefinition;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Product;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.io.IOException;
import java.util.List;

/** Keys as users spell them, fields that wait to be filled, and matches with children. */
class RichRecordsTest {
  @OnEachDatabase
  void findsTheKeyColumnOfAFieldInAnySpellingAlsoAroundTheRecord(TestDatabase database) {
    Step step =
        Accounts.create(database)
            .set("keyColumns", "")
            .set("key", "../accountNum")
            .set("recordPath", "lines");

    assertThat(step.run(json("[{'lines':[{}],'accountNum':2},{'accountNum':1}]")).texts())
        .containsExactly(json("[{'lines':[{'CATEGORY':'c2'}],'accountNum':2},{'accountNum':1}]"));
  }

  @OnEachDatabase
  void findsAGuidByItsHexDigitsAndGivesItInTheBinaryFormat(TestDatabase database) {
    String guid = "0F8E2C1A5B7D4E3F9A601C2D3E4F5A6B";
    database.execute(
        "CREATE TABLE T (K RAW(16))", "INSERT INTO T VALUES (HEXTORAW('" + guid + "'))");
    Step step = database.step(OperationKind.LOOKUP, "T").set("key", "k");
    // PostgreSQL's bytea has no length that could settle the doubt.
    if (database.product() != Product.POSTGRESQL) {
      assertThat(step.run(json("{'k':'" + guid + "'}")).result(0).json().at("/match/K").asText())
          .isEqualTo("D44sGlt9Tj+aYBwtPk9aaw==");
    }

    assertThat(
            step.set("binaryFormat", "HEX")
                .run(json("{'k':'" + guid + "'}"))
                .result(0)
                .json()
                .at("/match/K")
                .asText())
        .isEqualToIgnoringCase(guid);
  }

  @OnEachDatabase
  void rejectsAKeyThatALaterOneInItsDocumentPutsInDoubt(TestDatabase database) {
    Outcome outcome =
        Accounts.create(database)
            .run(
                json(
                    "[{'k':'1.000'},{'k':'1.0'}]", "[{'k':'1.000'},{'k':'2,5'}]", "{'k':'1.000'}"));

    assertThat(outcome.texts())
        .containsExactly(json("[{'k':'1.000','CATEGORY':'c1'},{'k':'1.0','CATEGORY':'c1'}]"));
    assertThat(outcome.result(2).message()).startsWith("REJECTED").contains("Decimal Mark");
    assertThat(outcome.result(1).message())
        .startsWith("REJECTED")
        .contains(" /0: ", "Decimal Mark");
  }

  @OnEachDatabase
  void fillsATargetThatIsNullOrEmptyWhereItStands(TestDatabase database) {
    Step step = Accounts.create(database).set("target", "m").set("columns", "CATEGORY");

    Outcome outcome =
        step.run(
            json(
                "{'é':'é', 'm' : null , 'k':1}",
                "{'k':2,'m':'' }",
                "{'m':'','k':9}",
                "{'m':' ','k':1}",
                "{'m':[],'k':1}"));

    assertThat(outcome.texts())
        .isEqualTo(
            json(
                "{'é':'é', 'm' : {'CATEGORY':'c1'} , 'k':1}",
                "{'k':2,'m':{'CATEGORY':'c2'} }",
                "{'m':null,'k':9}"));
    assertThat(outcome.results().subList(3, 5))
        .allMatch(result -> result.message().startsWith("REJECTED: TARGET_EXISTS"));
  }

  @OnEachDatabase
  void nestsChildrenInTheMatchOrInTheRecordItself(TestDatabase database) {
    Step step = withSites(database);

    assertThat(
            step.run(
                    json(
                        "{'k':1}",
                        "{'k':2}",
                        "{'k':9}",
                        "{'SITES':'','k':1}",
                        "{'k':1,'CATEGORY':null}"))
                .texts())
        .isEqualTo(
            json(
                "{'k':1,'CATEGORY':'c1','SITES':[{'N':1},{'N':2}]}",
                "{'k':2,'CATEGORY':'c2','SITES':[]}",
                "{'k':9,'CATEGORY':null,'SITES':[]}",
                "{'SITES':[{'N':1},{'N':2}],'k':1,'CATEGORY':'c1'}",
                "{'k':1,'CATEGORY':'c1','SITES':[{'N':1},{'N':2}]}"));
    assertThat(database.tap().work()).containsExactly("SELECT ACCOUNTS", "SELECT SITES");
    assertThat(step.set("columns", "ACCOUNT_NUM, SITES.N").run(json("{'k':2}")).texts())
        .containsExactly(json("{'k':2,'SITES':[]}"));
    step.set("target", "m")
        .set("matches", "ALL")
        .set("query", database.sql("SELECT * FROM ACCOUNTS WHERE ACCOUNT_NUM IN ({_keyList})"));
    assertThat(step.run(json("{'k':1}")).texts())
        .containsExactly(json("{'k':1,'m':[{'ACCOUNT_NUM':1,'SITES':[{'N':1},{'N':2}]}]}"));
  }

  @OnEachDatabase
  void aMatchAndItsChildrenComeFromOneSnapshot(TestDatabase database) {
    Step step = withSites(database);
    database
        .tap()
        .before(call -> call.summary().equals("SELECT SITES"))
        .run(() -> database.execute("DELETE FROM SITES"));

    assertThat(step.run(json("{'k':1}")).result(0).json().get("SITES")).hasSize(2);
  }

  @OnEachDatabase
  void aSampleMakesTheRequestProfileAndJoinsTheResponse(TestDatabase database) throws IOException {
    Step step =
        withSites(database)
            .set("recordPath", "lines")
            .set(
                "sampleRecord",
                json(
                    "{'ok':true,'lines':[{'k':1,'x':null},{'x':2,'CATEGORY':null,'grid':[[1]]}]}"));
    OperationDefinition lookUp = OperationKind.LOOKUP.definition();

    JsonNode request =
        new ObjectMapper().readTree(lookUp.requestProfile(step.settings()).orElseThrow());
    JsonNode response =
        new ObjectMapper().readTree(lookUp.responseProfile(step.settings()).orElseThrow());

    assertThat(request.at("/properties/ok/type").asText()).isEqualTo("boolean");
    assertThat(request.at("/properties/lines/items/properties"))
        .hasToString(
            json("{'k':{'type':'number'},'x':{'type':'number'},'CATEGORY':{'type':'string'}}"));
    assertThat(response.at("/properties/lines/items/properties").fieldNames())
        .toIterable()
        .containsExactly("k", "x", "CATEGORY", "SITES");
    for (String wrong : List.of("{", "[1]", "{'other':1}")) {
      assertThatThrownBy(
              () -> lookUp.requestProfile(step.set("sampleRecord", json(wrong)).settings()))
          .hasMessageContaining("Sample Record (sampleRecord): ");
    }
  }

  private static Step withSites(TestDatabase database) {
    Step step = Accounts.create(database).set("childTables", "SITES").set("columns", "SITES.N");
    database.execute(
        "CREATE TABLE SITES (N INTEGER PRIMARY KEY, ACCOUNT_NUM NUMBER(10) REFERENCES ACCOUNTS)",
        "INSERT INTO SITES VALUES (2, 1)",
        "INSERT INTO SITES VALUES (1, 1)");
    return step;
  }
}
