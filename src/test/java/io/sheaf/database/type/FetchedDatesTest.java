package io.sheaf.database.type;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.sheaf.engine.OperationKind;
import io.sheaf.testing.Feature;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Step;
import io.sheaf.testing.WriteBehaviour;
import java.util.List;

class FetchedDatesTest extends WriteBehaviour {
  private static final String ROW =
      """
      {"ID":1,"DUE":"2026-07-04T00:00:00.000+0200","CHANGED":"2026-03-04T05:06:07.123+0100",\
      "LINES":[{"N":1,"ORDER_ID":1,"SENT":"2026-03-04T05:06:07.500+0100"}]}\
      """;

  private void createDatedOrders() {
    db.execute(
        "CREATE TABLE ORDERS (ID NUMBER(9) PRIMARY KEY, DUE DATE, CHANGED TIMESTAMP(6))",
        "CREATE TABLE LINES (N NUMBER(9) PRIMARY KEY, ORDER_ID NUMBER(9) REFERENCES ORDERS, SENT"
            + " TIMESTAMP WITH TIME ZONE)");
    insert("ORDERS")
        .run(
            "{'ID':1,'DUE':'2026-07-04','CHANGED':'2026-03-04T05:06:07.123956','LINES':[{'N':1,'SENT':'2026-03-04T05:06:07.5+01:00'}]}")
        .commitsAll();
  }

  private Step forMaps(OperationKind kind, String objectType) {
    return db.step(kind, objectType).set("timeZone", "Europe/Berlin").set("fetchedDates", "BOOMI");
  }

  /** The format of each date that the response profile has. */
  private static List<String> formats(OperationKind kind, Step step)
      throws JsonProcessingException {
    JsonNode profile =
        new ObjectMapper()
            .readTree(kind.definition().responseProfile(step.settings()).orElseThrow());
    return profile.findValuesAsText("format");
  }

  @OnEachDatabase
  void getGivesEveryDateInTheMaskOfItsProfile() throws JsonProcessingException {
    createDatedOrders();
    Step get = forMaps(OperationKind.GET, "ORDERS").set("childTables", "LINES");

    assertThat(get.run("{}").texts()).containsExactly(ROW);
    assertThat(formats(OperationKind.GET, get))
        .containsExactly("date-time", "date-time", "date-time");

    get.set("fetchedDates", "EXACT");
    assertThat(get.run("{}").texts().get(0)).contains("\"2026-03-04T05:06:07.123956\"");
    assertThat(formats(OperationKind.GET, get)).isEmpty();
  }

  @OnEachDatabase
  void soDoesLookUp() throws JsonProcessingException {
    createDatedOrders();
    Step lookUp =
        forMaps(OperationKind.LOOKUP, "ORDERS")
            .set("key", "k")
            .set("keyColumns", "ID")
            .set("target", "m")
            .set("childTables", "LINES");

    assertThat(lookUp.run("{\"k\":1}").texts()).containsExactly("{\"k\":1,\"m\":" + ROW + "}");
    assertThat(formats(OperationKind.LOOKUP, lookUp))
        .containsExactly("date-time", "date-time", "date-time");
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void soDoesACallAndATimeThatTheClocksSkipStaysAsItIs() throws JsonProcessingException {
    db.execute(
        db.product().speaksOracle()
            ? "CREATE PROCEDURE ECHO(TS IN OUT TIMESTAMP) IS BEGIN NULL; END;"
            : "CREATE procedure ECHO(TS inout TIMESTAMP) language plpgsql AS $$begin end$$");
    Step call = forMaps(OperationKind.PROCEDURE, "ECHO");

    assertThat(call.run("{\"TS\":\"2026-03-29T02:30:07.123456\"}").result(0).payload().text())
        .contains("\"TS\":\"2026-03-29T02:30:07.123+0100\"");
    assertThat(formats(OperationKind.PROCEDURE, call)).containsExactly("date-time");
  }

  @OnEachDatabase(needs = Feature.LOCAL_TIME_ZONE)
  void theFirstAndLastDaysFitTheMaskAndAreWrittenBackUnchanged() {
    db.execute(
        "CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, D TIMESTAMP, Z TIMESTAMP WITH LOCAL TIME ZONE)");
    insert("T")
        .run(
            "{'ID':1,'D':'1753-01-01','Z':'1753-01-01T00:00:00Z'}",
            "{'ID':2,'D':'9999-12-31','Z':'9999-12-31T23:59:59Z'}")
        .commitsAll();
    Step exact = db.step(OperationKind.GET, "T");
    List<String> stored = exact.run("{}").texts();

    List<String> fetched = forMaps(OperationKind.GET, "T").run("{}").texts();
    update("T").set("timeZone", "Europe/Berlin").run(fetched.toArray(String[]::new)).commitsAll();

    assertThat(fetched.get(1)).contains("\"9999-12-31T23:59:59.000+0000\"");
    assertThat(exact.run("{}").texts()).isEqualTo(stored);
  }
}
