package io.sheaf.procedure;

import static io.sheaf.procedure.Procedures.create;
import static io.sheaf.procedure.Procedures.objectTypes;
import static io.sheaf.procedure.Procedures.outputs;
import static io.sheaf.procedure.Procedures.rejection;
import static io.sheaf.procedure.Procedures.step;
import static io.sheaf.procedure.Procedures.stop;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.OperationDefinition;
import io.sheaf.operation.Settings;
import io.sheaf.testing.Feature;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Payload;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Listing routines, telling overloads apart, and their profiles. */
class ImportTest {
  private static String createPrices(TestDatabase database) {
    create(
        database,
        """
        CREATE PACKAGE SHOP AS
          FUNCTION PRICE(P_ITEM NUMBER) RETURN VARCHAR2;
          FUNCTION PRICE(P_ITEM VARCHAR2) RETURN VARCHAR2;
          FUNCTION PRICE(P_SKU VARCHAR2, P_DAY DATE DEFAULT NULL) RETURN VARCHAR2;
          PROCEDURE RESTOCK;
        END;
        /
        CREATE PACKAGE BODY SHOP AS
          FUNCTION PRICE(P_ITEM NUMBER) RETURN VARCHAR2 IS BEGIN RETURN 'number'; END;
          FUNCTION PRICE(P_ITEM VARCHAR2) RETURN VARCHAR2 IS BEGIN RETURN 'text'; END;
          FUNCTION PRICE(P_SKU VARCHAR2, P_DAY DATE DEFAULT NULL) RETURN VARCHAR2 IS BEGIN RETURN 'sku'; END;
          PROCEDURE RESTOCK IS BEGIN NULL; END;
        END;\
        """,
        """
        CREATE function PRICE(P_ITEM NUMBER) returns text return 'number';
        CREATE function PRICE(P_ITEM text) returns text return 'text';
        CREATE function PRICE(P_SKU text, P_DAY date DEFAULT NULL) returns text return 'sku';
        CREATE procedure RESTOCK() language sql AS ''\
        """);
    return database.product().speaksOracle() ? "SHOP." : "";
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void eachOverloadIsAnObjectTypeThatCallsIt(TestDatabase database) {
    String prefix = createPrices(database);

    List<String> listed = objectTypes(step(database, "").set("nameFilter", "price, restock"));

    assertThat(listed).hasSize(4).endsWith(prefix + "RESTOCK");
    assertThat(listed.get(0))
        .isEqualTo(
            prefix.isEmpty()
                ? "PRICE(P_ITEM numeric) RETURN text"
                : "SHOP.PRICE(P_ITEM NUMBER) RETURN VARCHAR2");
    assertThat(outputs(step(database, listed.get(0)), "{'P_ITEM':'7'}"))
        .isEqualTo("{'RETURN':'number'}");
    assertThat(outputs(step(database, listed.get(1).toLowerCase(Locale.ROOT)), "{'P_ITEM':7}"))
        .isEqualTo("{'RETURN':'text'}");
    assertThat(outputs(step(database, listed.get(2)), "{'P_SKU':null}"))
        .isEqualTo("{'RETURN':'sku'}");
    assertThat(stop(step(database, prefix + "PRICE(P_OLD NUMBER)")))
        .contains("no overload with these arguments", listed.get(2));
    assertThatThrownBy(() -> objectTypes(step(database, "").set("nameFilter", "nothing")))
        .hasMessageContaining("No procedure or function matches");
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void underAPlainNameEachRecordChoosesItsOverload(TestDatabase database) {
    Step step = step(database, createPrices(database) + "PRICE").set("unknownFields", "IGNORE");

    assertThat(outputs(step, "{'P_SKU':'a'}")).isEqualTo("{'RETURN':'sku'}");
    assertThat(outputs(step, "{'P_ITEM':'seven'}")).isEqualTo("{'RETURN':'text'}");
    assertThat(rejection(step, "{'P_ITEM':7}"))
        .contains("AMBIGUOUS_OVERLOAD", "Make one of these the object type");
    assertThat(rejection(step, "{'P_ITEM':'seven','P_SKU':'a','P_DAY':'never'}")).contains("P_DAY");
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void profilesAreTypedAndNested(TestDatabase database) {
    create(
        database,
        """
        CREATE PACKAGE API AS
          TYPE LINE_T IS RECORD (QTY PLS_INTEGER, PRICE NUMBER, TAXED BOOLEAN);
          TYPE LINES_T IS TABLE OF LINE_T;
          PROCEDURE POST(P_NOTE VARCHAR2, P_LINES IN OUT LINES_T, X_ID OUT NUMBER);
        END;\
        """,
        """
        CREATE type LINE_T AS (QTY INTEGER, PRICE NUMBER, TAXED BOOLEAN);
        CREATE procedure POST(P_NOTE VARCHAR2, P_LINES inout LINE_T[], X_ID out NUMBER)
          language plpgsql AS $$begin end$$\
        """);
    Settings settings =
        step(database, database.product().speaksOracle() ? "API.POST" : "POST")
            .set("profileShape", "ARRAY")
            .settings();
    OperationDefinition definition = OperationKind.PROCEDURE.definition();
    String lines = "P_LINES:[{QTY:integer,PRICE:number,TAXED:boolean}]";

    assertThat(outline(schema(definition.requestProfile(settings))))
        .isEqualTo("[{P_NOTE:string," + lines + "}]");
    String indexes =
        database.product().speaksOracle() ? ",_indexes:[{path:string,indexes:[integer]}]" : "";
    assertThat(outline(schema(definition.responseProfile(settings))))
        .contains(
            "status:string",
            "outputs:[{" + lines + ",X_ID:number" + indexes + ",_status:string,_record:integer}]");
  }

  @OnEachDatabase(needs = Feature.PACKAGES)
  void aSynonymLeadsToAPackage(TestDatabase database) {
    createPrices(database);
    database.execute("CREATE SYNONYM STORE FOR SHOP");

    assertThat(outputs(step(database, "store.restock"), "{}")).isEqualTo("{}");
  }

  private static JsonNode schema(Optional<String> profile) {
    return new Payload(profile.orElseThrow(), Map.of(), Map.of()).json();
  }

  private static String outline(JsonNode schema) {
    return switch (schema.get("type").asText()) {
      case "array" -> "[" + outline(schema.get("items")) + "]";
      case "object" ->
          schema.get("properties").properties().stream()
              .map(field -> field.getKey() + ":" + outline(field.getValue()))
              .collect(Collectors.joining(",", "{", "}"));
      default -> schema.get("type").asText();
    };
  }

  @OnEachDatabase(needs = Feature.PACKAGES)
  void overloadsThatDifferLateOrOnlyByTableAreToldApart(TestDatabase database) {
    String shared =
        IntStream.range(0, 9)
            .mapToObj(i -> "P_ATTRIBUTE" + i + " VARCHAR2 DEFAULT NULL, ")
            .collect(Collectors.joining());
    List<String> heads =
        Stream.of(
                shared + "P_ID NUMBER",
                shared + "P_CODE VARCHAR2",
                "P_ROW BOOKS%ROWTYPE",
                "P_ROW SHELVES%ROWTYPE")
            .map(list -> "PROCEDURE SAVE(" + list + ")")
            .toList();
    database.execute(
        "CREATE TABLE BOOKS (ID NUMBER, TITLE VARCHAR2(9))",
        "CREATE TABLE SHELVES (ID NUMBER)",
        "CREATE PACKAGE API AS " + String.join("; ", heads) + "; END;");

    List<String> listed = objectTypes(step(database, "").set("nameFilter", "API.SAVE"));

    assertThat(listed).hasSize(4).allMatch(id -> id.length() < 130);
    assertThat(listed)
        .map(
            id ->
                outline(
                        schema(
                            OperationKind.PROCEDURE
                                .definition()
                                .requestProfile(step(database, id).settings())))
                    .replaceAll("P_ATTRIBUTE.:string,", ""))
        .containsExactly(
            "{P_ID:number}",
            "{P_CODE:string}",
            "{P_ROW:{ID:number,TITLE:string}}",
            "{P_ROW:{ID:number}}");
  }
}
