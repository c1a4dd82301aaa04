package io.sheaf.get;

import static io.sheaf.get.Orders.ids;
import static io.sheaf.get.Orders.json;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.operation.Status;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;

class RequestsTest {
  private TestDatabase database;
  private Step step;

  @BeforeEach
  void createTables(TestDatabase fresh) {
    database = fresh;
    step = Orders.create(database);
  }

  @OnEachDatabase
  void keyColumnsTakeAValueOrAnArray() {
    step.set("keyColumns", "ID, STATUS");

    assertThat(ids(step, "{'id':'2','Status':'SENT'}")).containsExactly(2);
    assertThat(ids(step, "{'ID':[3,2,1,2,null],'STATUS':['NEW','SENT  ']}")).containsExactly(1, 2);
    for (String nothing : List.of("null", "''", "[]", "[null]", "1.4")) {
      assertThat(ids(step, "{'ID':" + nothing + ",'STATUS':'NEW'}")).as(nothing).isEmpty();
    }
    assertThat(ids(step, "{'ID':3,'STATUS':null}")).isEmpty();
  }

  @OnEachDatabase
  void rejectsAWrongRequestAndReadsNothingForIt() {
    where("UPDATED > :SINCE").set("keyColumns", "ID");
    String since = "'since':'2026-01-01'";
    Map<String, String> faults =
        Map.ofEntries(
            Map.entry("", "MISSING_PARAMETER"),
            Map.entry(
                "{'ID':1}", "MISSING_PARAMETER: document 1: The request has no field 'SINCE'"),
            Map.entry("{'ID':1,'STATUS':'NEW'," + since + "}", "UNKNOWN_FIELD /STATUS"),
            Map.entry("{'ID':1,'id':2," + since + "}", "UNKNOWN_FIELD /id"),
            Map.entry("{'ID':[1,'x']," + since + "}", "INVALID_VALUE /ID/1"),
            Map.entry("{'ID':[[1]]," + since + "}", "INVALID_VALUE /ID/0"),
            Map.entry("{'ID':['1.250','2,5']," + since + "}", "Decimal Mark"),
            Map.entry("{'ID':1,'since':'soon'}", "INVALID_VALUE /since"),
            Map.entry("{'ID':1,'since':['2026-01-01']}", "takes a single value"),
            Map.entry("[]", "NOT_AN_OBJECT"),
            Map.entry("[{'ID':1," + since + "}]", "NOT_AN_OBJECT"),
            Map.entry("{'ID':1," + since + "} {}", "NOT_AN_OBJECT"),
            Map.entry("{'ID':", "MALFORMED_JSON"));

    faults.forEach(
        (request, words) ->
            assertThat(step.run(json(request)).result(0).message())
                .startsWith("REJECTED: ")
                .contains(words));

    assertThat(database.tap().calls())
        .filteredOn(JdbcCall::isExecution)
        .hasSize(faults.size())
        .allMatch(call -> call.sql().endsWith("WHERE 1 = 0"));
    assertThat(step.run("{", json("{'ID':1," + since + "}")).statuses())
        .containsExactly(Status.REJECTED, Status.OK);
  }

  @OnEachDatabase
  void aParameterTakesTheTypeOfTheColumnThatItIsComparedWith() {
    // No database reads this spelling by itself.
    String request = "{'D':'20260305 000000.000'}";
    for (String condition :
        List.of(
            "where UPDATED = :D",
            ":D = ORDERS.UPDATED",
            "UPDATED BETWEEN :D AND :d",
            ":D BETWEEN UPDATED AND UPDATED",
            "\"UPDATED\" /* ) */ IN (:D)",
            "UPDATED IN (TIMESTAMP '2020-01-01 00:00:00', :D)",
            "ID > 1 AND UPDATED BETWEEN TIMESTAMP '2020-01-01 00:00:00' AND :D",
            "COALESCE(UPDATED, :D) = UPDATED AND UPDATED = :D",
            "ID IN (SELECT L.ORDER_ID FROM LINES L WHERE L.SHIPPED > :D)")) {
      assertThat(ids(where(condition), request)).as(condition).containsExactly(2);
    }
    step.set("where", "")
        .set(
            "query",
            database.sql(
                "SELECT O.ID FROM ORDERS O, LINES WHERE ORDER_ID = O.ID AND SHIPPED > :D"));
    assertThat(ids(step, request)).containsExactly(2);
  }

  @OnEachDatabase
  void aDateStaysADateInArithmeticAndInACast() {
    String request = "{'D':'20260305 000400.000'}";
    for (String since :
        List.of(
            ":D - INTERVAL '5' minute",
            "(:D - INTERVAL '1' hour)",
            "(:D) - INTERVAL '1' hour",
            "CAST(:D AS TIMESTAMP) - INTERVAL '5' minute")) {
      step.set("query", "");
      assertThat(ids(where("UPDATED > " + since), request)).as(since).containsExactly(2, 3);
      where("ID < 3").set("query", database.sql("SELECT ID FROM ORDERS WHERE UPDATED > " + since));
      assertThat(ids(step, request)).as(since).containsExactly(2);
      assertThat(ids(step, "{'D':null}")).as(since).isEmpty();
    }
    assertThat(database.tap().calls())
        .as("Oracle takes a bare NULL in arithmetic for a number")
        .filteredOn(JdbcCall::isExecution)
        .anyMatch(call -> call.sql().contains("CAST(NULL AS "))
        .noneMatch(call -> call.sql().matches("(?s).*NULL\\s+-.*"));
  }

  @OnEachDatabase
  void otherwiseItTakesTheTypeOfItsNamesakeUnlessTheSqlWantsText() {
    assertThat(
            ids(where("CASE WHEN ID > 0 THEN UPDATED END > :updated"), "{'UPDATED':'05-MAR-2026'}"))
        .containsExactly(3);
    assertThat(ids(where("ID + ID = :TWO_IDS"), "{'two ids':4}")).containsExactly(2);
    assertThat(ids(where("STATUS LIKE :STATUS"), "{'STATUS':'%E%'}")).containsExactly(1, 2);
    assertThat(ids(where("UPDATED > to_date(:UPDATED, 'YYYY/DD/MM')"), "{'UPDATED':'2026/05/03'}"))
        .containsExactly(3);
  }

  @OnEachDatabase
  void comparesAValueAsGivenAndNeverAsSql() {
    assertThat(ids(where("ID > :N"), "{'N':1.5}")).containsExactly(2, 3);
    assertThat(ids(where("ID IN (:N)"), "{'N':[1.5,3]}")).containsExactly(3);
    assertThat(ids(where("UPDATED >= :T"), "{'T':'2026-03-04T10:00:00.4'}")).containsExactly(2, 3);
    assertThat(ids(where("STATUS = :S OR STATUS = ':S ?'"), "{'S':'x\\u0027 OR 1=1 --'}"))
        .isEmpty();
  }

  @OnEachDatabase
  void aConditionCanMakeAParameterOptional() {
    where("(:SINCE IS NULL OR UPDATED > :SINCE) AND (:IDS IS NULL OR ID IN (:IDS))");

    assertThat(ids(step, "{'SINCE':null,'IDS':''}")).containsExactly(1, 2, 3);
    assertThat(ids(step, "{'SINCE':'2026-03-04T12:00','IDS':[1,2]}")).containsExactly(2);
    assertThat(ids(step, "{'SINCE':'','IDS':[]}")).isEmpty();
  }

  @OnEachDatabase
  void anArrayOfAnyLengthFillsAListInOneStatement() {
    String many =
        "{'P':1,'IDS':"
            + IntStream.rangeClosed(3, 2500).map(id -> 2503 - id).boxed().toList()
            + "}";

    assertThat(ids(where("ID > 0 AND (ID + :P) IN (:IDS) AND ID < 3"), many)).containsExactly(2);
    assertThat(database.tap().work()).as("the check of the condition, and the read").hasSize(2);
    assertThat(ids(where("CASE WHEN ID > 0 AND ID < 9 THEN ID + :P END NOT IN (:IDS)"), many))
        .containsExactly(1);
    assertThat(ids(step, "{'P':1,'IDS':[]}")).containsExactly(1, 2, 3);
    assertThat(ids(where("NOT ID IN (:IDS)"), "{'IDS':[]}")).containsExactly(1, 2, 3);
  }

  @OnEachDatabase
  void rejectsMoreValuesThanAStatementTakes() {
    String values = IntStream.range(0, 40_000).boxed().toList().toString();

    Outcome outcome =
        where("ID IN (:A) OR ID IN (:B)")
            .run(
                json("{'A':" + values + ",'B':" + values + "}"),
                json("{'B':[],'A':" + Collections.nCopies(65_001, 1) + "}"));

    assertThat(outcome.results())
        .allMatch(result -> result.message().startsWith("REJECTED: TOO_MANY_VALUES"));
  }

  private Step where(String condition) {
    return step.set("where", database.sql(condition));
  }
}
