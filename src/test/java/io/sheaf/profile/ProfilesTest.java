package io.sheaf.profile;

import static io.sheaf.engine.OperationKind.DELETE;
import static io.sheaf.engine.OperationKind.INSERT;
import static io.sheaf.engine.OperationKind.LOOKUP;
import static io.sheaf.engine.OperationKind.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Settings;
import io.sheaf.operation.Status;
import io.sheaf.testing.Feature;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Payload;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;

class ProfilesTest {
  private static final String ORDER =
      """
      {"REF": "A", "TOTAL": 1.5, "DUE": "2026-03-04", "SEEN": "2026-03-04T05:06:07.000+02:00",
       "LINES": [{"N": 1, "QTY": 2, "NOTES": [{"TEXT": "x"}]}]}\
      """;

  @BeforeEach
  void createTables(TestDatabase db) {
    db.execute(
        "CREATE TABLE ORDERS (ID NUMBER(10) GENERATED ALWAYS AS IDENTITY PRIMARY KEY, REF"
            + " VARCHAR2(5) NOT NULL, TOTAL NUMBER, DUE DATE, SEEN TIMESTAMP WITH TIME ZONE)",
        "CREATE TABLE LINES (ORDER_ID INTEGER REFERENCES ORDERS, N NUMBER(3), QTY NUMBER(5) CHECK"
            + " (QTY > 0), PRIMARY KEY (ORDER_ID, N))",
        "CREATE TABLE NOTES (ORDER_ID INTEGER, N NUMBER(3), TEXT CLOB, FOREIGN KEY (ORDER_ID, N)"
            + " REFERENCES LINES)",
        "CREATE TABLE STAFF (ID NUMBER(5) PRIMARY KEY, BOSS NUMBER(5) REFERENCES STAFF)");
  }

  private static Step orders(TestDatabase db, OperationKind kind) {
    return db.step(kind, "ORDERS").set("childTables", "notes, lines");
  }

  @OnEachDatabase
  void aRequestProfileDescribesWhatTheWriteStores(TestDatabase db) {
    Step step = orders(db, INSERT);
    String profile = request(OperationKind.INSERT, step.settings());

    assertThat(step.run(ORDER).statuses()).containsExactly(Status.COMMITTED);
    assertThat(violations(profile, ORDER)).isEmpty();
    assertThat(violations(profile, ORDER.replace("\"QTY\": 2", "\"QTY\": 2.5"))).hasSize(1);
    assertThat(violations(profile, ORDER.replace("TEXT", "TXET"))).hasSize(1);
    assertThat(fields(profile, "")).containsExactly("REF", "TOTAL", "DUE", "SEEN", "LINES");
    assertThat(fields(profile, "/properties/LINES/items")).containsExactly("N", "QTY", "NOTES");
  }

  @OnEachDatabase
  void onlyColumnsWithAZoneAreDateTimes(TestDatabase db) {
    JsonNode fields =
        parse(request(OperationKind.INSERT, orders(db, INSERT).settings())).get("properties");

    assertThat(fields.get("DUE")).hasToString("{\"type\":\"string\"}");
    assertThat(fields.at("/SEEN/format").asText()).isEqualTo("date-time");
  }

  @OnEachDatabase
  void profilesHoldNothingThatBoomiTripsOver(TestDatabase db) {
    for (String profile :
        List.of(
            request(OperationKind.UPSERT, orders(db, OperationKind.UPSERT).settings()),
            response(OperationKind.UPSERT, orders(db, OperationKind.UPSERT).settings()),
            response(LOOKUP, db.step(LOOKUP, "ORDERS").settings()))) {
      assertThat(profile).doesNotContain("maxLength", "required", "oneOf", "$ref");
      assertThat(parse(profile).findValues("type")).isNotEmpty().allMatch(JsonNode::isTextual);
      assertThat(parse(profile).findValues("items"))
          .as("arrays of arrays")
          .noneMatch(item -> item.path("type").asText().equals("array"));
      assertThat(profile)
          .as("a field of results that never leave the step")
          .doesNotContain("\"unknown\"");
    }
  }

  @OnEachDatabase
  void theArrayShapeDescribesBatchOutputs(TestDatabase db) {
    String profile =
        request(OperationKind.INSERT, orders(db, INSERT).set("profileShape", "ARRAY").settings());
    String batch = new Step(OperationKind.BATCH, "documents").run(ORDER, ORDER).texts().get(0);

    assertThat(violations(profile, batch)).isEmpty();
    assertThat(violations(profile, ORDER)).isNotEmpty();
  }

  @OnEachDatabase
  void theResultProfileDescribesRealResults(TestDatabase db) {
    Step step = orders(db, INSERT).set("commitOption", "ROWS").set("includeInput", true);
    String profile = response(OperationKind.INSERT, step.settings());
    String bad = ORDER.replace("\"QTY\": 2", "\"QTY\": 0");

    Outcome outcome = step.run(ORDER, "[" + ORDER + "," + bad + "]", ORDER, "{\"REF\":");

    assertThat(outcome.statuses())
        .containsExactly(Status.COMMITTED, Status.PARTIAL, Status.SKIPPED, Status.SKIPPED);
    assertThat(outcome.result(1).json().fieldNames())
        .toIterable()
        .contains("keys", "notStored", "input", "path");
    assertThat(outcome.results())
        .map(
            result ->
                ((ObjectNode) result.json())
                    .without("notStored")
                    .toString()) // A Boomi profile cannot hold arrays of arrays.
        .isNotEmpty()
        .allSatisfy(payload -> assertThat(violations(profile, payload)).isEmpty());
  }

  @OnEachDatabase
  void updateShowsAGeneratedKeyAndDeleteOnlyTheKey(TestDatabase db) {
    assertThat(fields(request(OperationKind.UPDATE, orders(db, UPDATE).settings()), ""))
        .startsWith("ID", "REF");
    assertThat(fields(request(OperationKind.DELETE, orders(db, DELETE).settings()), ""))
        .containsExactly("ID");
    assertThat(
            fields(
                request(
                    OperationKind.DELETE, orders(db, DELETE).set("keyColumns", "ref").settings()),
                ""))
        .containsExactly("REF");
  }

  @OnEachDatabase
  void aChildTableNamedLikeAColumnNeedsAnotherName(TestDatabase db) {
    db.execute("ALTER TABLE LINES ADD NOTES VARCHAR2(9)");
    Step step = orders(db, INSERT);
    assertThatThrownBy(() -> request(OperationKind.INSERT, step.settings()))
        .hasMessageContainingAll("Relations", "both a column and a child table");

    step.set("relations", "remarks = NOTES(ORDER_ID, N) -> LINES(ORDER_ID, N)");
    String profile = request(OperationKind.INSERT, step.settings());

    assertThat(fields(profile, "/properties/LINES/items")).contains("NOTES", "remarks");
  }

  @OnEachDatabase
  void anyTableTakesItsTablesFromChildTables(TestDatabase db) {
    Step step = db.step(INSERT, "*");
    assertThatThrownBy(() -> request(OperationKind.INSERT, step.settings()))
        .hasMessageContaining("Child Tables");

    String profile =
        request(OperationKind.INSERT, step.set("childTables", "ORDERS, STAFF").settings());
    String document = "{\"ORDERS\": [{\"REF\": \"A\"}], \"STAFF\": [{\"ID\": 1}]}";

    assertThat(violations(profile, document)).isEmpty();
    assertThat(step.run(document).statuses()).containsExactly(Status.COMMITTED);
  }

  @OnEachDatabase
  void aTableThatIsItsOwnChildIsNestedOnceUnderItsRelationsName(TestDatabase db) {
    Step step =
        db.step(INSERT, "STAFF")
            .set("childTables", "STAFF")
            .set("relations", "team = STAFF(BOSS) -> STAFF(ID)");
    String profile = request(OperationKind.INSERT, step.settings());

    assertThat(fields(profile, "")).containsExactly("ID", "BOSS", "team");
    assertThat(fields(profile, "/properties/team/items")).containsExactly("ID");
  }

  @OnEachDatabase
  void aLookupProfileDescribesTheMatch(TestDatabase db) {
    orders(db, INSERT).run(ORDER);
    for (Map<String, String> fields :
        List.of(Map.of("target", "order"), Map.of("matches", "ALL"), Map.of("target", "."))) {
      Step step = db.step(LOOKUP, "ORDERS").set("keyColumns", "REF").setAll(fields);
      String profile = response(LOOKUP, step.settings());

      ObjectNode output = (ObjectNode) step.set("key", "k").run("{\"k\": \"A\"}").result(0).json();

      assertThat(output.findValue("TOTAL").asDouble()).isEqualTo(1.5);
      assertThat(violations(profile, output.without("k").toString())).isEmpty();
    }
  }

  @OnEachDatabase
  void listsObjectTypesByFilterAndWithinTheLimit(TestDatabase db) {
    db.execute("CREATE VIEW OPEN_ORDERS AS SELECT REF FROM ORDERS");
    Step step = db.step(INSERT, "");

    assertThat(ObjectTypes.listWithAnyTable(step.settings(), 100))
        .containsSubsequence("*", "LINES", "NOTES", "OPEN_ORDERS", "ORDERS", "STAFF");
    assertThat(ObjectTypes.list(step.set("nameFilter", "order").settings(), 2))
        .containsExactly("OPEN_ORDERS", "ORDERS");
    assertThat(ObjectTypes.list(step.set("nameFilter", "ord*, %aff").settings(), 2))
        .containsExactly("ORDERS", "STAFF");
    assertThatThrownBy(() -> ObjectTypes.listWithAnyTable(step.settings(), 2))
        .hasMessageContainingAll("at most 2", "Name Filter");
    assertThatThrownBy(
            () -> ObjectTypes.listWithAnyTable(step.set("nameFilter", "(").settings(), 2))
        .hasMessageContaining("No table");
  }

  @OnEachDatabase(needs = {Feature.OTHER_SCHEMAS, Feature.SYNONYMS})
  void importsAnotherSchemasTableByItsNameOrASynonym(TestDatabase db) {
    String other =
        db.createOtherSchema("CREATE TABLE PARTS (ID NUMBER(5) PRIMARY KEY, NAME VARCHAR2(9))");
    db.execute("CREATE SYNONYM OUR_PARTS FOR " + other + ".PARTS");
    Step step = db.step(DELETE, "OUR_PARTS").set("nameFilter", "parts");

    assertThat(ObjectTypes.list(step.settings(), 9)).containsExactly("OUR_PARTS");
    assertThat(fields(request(OperationKind.DELETE, step.settings()), "")).containsExactly("ID");
    assertThat(
            ObjectTypes.list(
                step.set("schemaFilter", other.toLowerCase(Locale.ROOT)).settings(), 9))
        .containsExactly(other + ".PARTS");
  }

  /** Validates as if the profile forbade other fields, since a map cannot reach those. */
  private static List<String> violations(String profile, String document) {
    JsonNode schema = parse(profile);
    close(schema);
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_4)
        .getSchema(schema)
        .validate(parse(document))
        .stream()
        .map(Object::toString)
        .toList();
  }

  private static void close(JsonNode schema) {
    schema.forEach(ProfilesTest::close);
    if (schema.path("type").asText().equals("object")) {
      ((ObjectNode) schema).put("additionalProperties", false);
    }
  }

  private static List<String> fields(String profile, String pointer) {
    return parse(profile).at(pointer + "/properties").properties().stream()
        .map(Map.Entry::getKey)
        .toList();
  }

  private static JsonNode parse(String json) {
    return new Payload(json, Map.of(), Map.of()).json();
  }

  private static String request(OperationKind kind, Settings settings) {
    return kind.definition().requestProfile(settings).orElseThrow();
  }

  private static String response(OperationKind kind, Settings settings) {
    return kind.definition().responseProfile(settings).orElseThrow();
  }
}
