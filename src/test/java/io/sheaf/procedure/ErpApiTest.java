package io.sheaf.procedure;

import static io.sheaf.procedure.Procedures.create;
import static io.sheaf.procedure.Procedures.objectTypes;
import static io.sheaf.procedure.Procedures.outputs;
import static io.sheaf.procedure.Procedures.run;
import static io.sheaf.procedure.Procedures.step;
import static io.sheaf.procedure.Procedures.stop;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.testing.OracleLikeDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** APIs as E-Business Suite has them: in another schema, with G_MISS values and a message stack. */
class ErpApiTest {
  private final OracleLikeDatabase database = new OracleLikeDatabase();

  @BeforeEach
  void createApi() {
    database.createOtherSchema();
    create(
        database,
        """
        CREATE PACKAGE OTHER.MESSAGES AS
          PROCEDURE PUSH(P_TEXT VARCHAR2);
          FUNCTION HEIGHT RETURN NUMBER;
          FUNCTION GET(P_INDEX NUMBER, P_ENCODED VARCHAR2) RETURN VARCHAR2;
        END;
        /
        CREATE PACKAGE BODY OTHER.MESSAGES AS
          TYPE STACK_T IS TABLE OF VARCHAR2(100) INDEX BY PLS_INTEGER;
          G_STACK STACK_T;
          PROCEDURE PUSH(P_TEXT VARCHAR2) IS BEGIN G_STACK(G_STACK.COUNT + 1) := P_TEXT; END;
          FUNCTION HEIGHT RETURN NUMBER IS BEGIN RETURN G_STACK.COUNT; END;
          FUNCTION GET(P_INDEX NUMBER, P_ENCODED VARCHAR2) RETURN VARCHAR2 IS BEGIN RETURN G_STACK(P_INDEX); END;
        END;
        /
        CREATE PACKAGE OTHER.PARTIES AS
          TYPE PARTY_T IS RECORD (ID NUMBER := 9.99E125, NICK VARCHAR2(9) := UNISTR('\\0000'), BORN DATE);
          PROCEDURE AMEND(P_PARTY IN OUT PARTY_T);
          PROCEDURE REFUSE(P_ID NUMBER, X_STATUS OUT CHAR, X_MSG_COUNT OUT NUMBER);
        END;
        /
        CREATE PACKAGE BODY OTHER.PARTIES AS
          PROCEDURE AMEND(P_PARTY IN OUT PARTY_T) IS BEGIN NULL; END;
          PROCEDURE REFUSE(P_ID NUMBER, X_STATUS OUT CHAR, X_MSG_COUNT OUT NUMBER) IS
          BEGIN
            MESSAGES.PUSH('Party ' || P_ID || ' is closed');
            X_STATUS := 'E';
            X_MSG_COUNT := MESSAGES.HEIGHT;
          END;
        END;\
        """);
  }

  private void assertAmends(String objectType) {
    assertThat(outputs(step(database, objectType), "{'P_PARTY':{'ID':1,'NICK':'Al'}}"))
        .isEqualTo("{'P_PARTY':{'ID':1,'NICK':'Al','BORN':null}}");
  }

  @Test
  void anotherSchemasRoutineIsListedAndCalledWithItsSchema() {

    assertThat(
            objectTypes(step(database, "").set("schemaFilter", "OTHER").set("nameFilter", "AMEND")))
        .containsExactly("OTHER.PARTIES.AMEND");
    assertAmends("other.parties.amend");
    assertThat(stop(step(database, "PARTIES.AMEND"))).contains("no procedure or function");
  }

  @ParameterizedTest
  @ValueSource(strings = {"SYNONYM", "PUBLIC SYNONYM"})
  void aSynonymLeadsThereEvenWhereItHidesTheSchemasName(String kind) {
    database.execute("CREATE " + kind + " OTHER FOR OTHER.PARTIES");

    assertAmends("OTHER.AMEND");
  }

  @Test
  void theValuesThatMeanNotPassedAreDefaultsAndCanBeSent() {
    Step step = step(database, "OTHER.PARTIES.AMEND");
    String missing = "{'P_PARTY':{'ID':999" + "0".repeat(123) + ",'NICK':'\\u0000','BORN':%s}}";

    assertThat(outputs(step, "{'P_PARTY':{}}")).isEqualTo(missing.formatted("null"));
    assertThat(outputs(step, "{'P_PARTY':{'ID':9.99E125,'NICK':'\\u0000','BORN':'-4711-01-01'}}"))
        .isEqualTo(missing.formatted("'-4711-01-01T00:00:00'"));
  }

  @Test
  void recordsStartFromTheirPackagesValuesForNotPassed() {
    create(
        database,
        """
        CREATE PACKAGE OTHER.ORDERS AS
          TYPE HEADER_REC_TYPE IS RECORD (ID NUMBER, NOTE VARCHAR2(9));
          TYPE LINE_REC_TYPE IS RECORD (ITEM VARCHAR2(9), QTY NUMBER);
          TYPE LINE_TBL_TYPE IS TABLE OF LINE_REC_TYPE INDEX BY BINARY_INTEGER;
          TYPE REQUEST_REC_TYPE IS RECORD (CODE NUMBER := 5, HEADER HEADER_REC_TYPE);
          G_MISS_LINE_REC LINE_REC_TYPE;
          FUNCTION G_MISS_HEADER_REC RETURN HEADER_REC_TYPE;
          PROCEDURE AMEND(P_HEADER IN OUT HEADER_REC_TYPE, P_LINES IN OUT LINE_TBL_TYPE,
            P_REQUEST IN OUT REQUEST_REC_TYPE);
        END;
        /
        CREATE PACKAGE BODY OTHER.ORDERS AS
          FUNCTION G_MISS_HEADER_REC RETURN HEADER_REC_TYPE IS
            L_HEADER HEADER_REC_TYPE;
          BEGIN
            G_MISS_LINE_REC.ITEM := 'kept';
            G_MISS_LINE_REC.QTY := 99;
            L_HEADER.ID := 99;
            L_HEADER.NOTE := 'kept';
            RETURN L_HEADER;
          END;
          PROCEDURE AMEND(P_HEADER IN OUT HEADER_REC_TYPE, P_LINES IN OUT LINE_TBL_TYPE,
            P_REQUEST IN OUT REQUEST_REC_TYPE) IS BEGIN NULL; END;
        END;\
        """);

    assertThat(
            outputs(
                step(database, "OTHER.ORDERS.AMEND"),
                "{'P_HEADER':{'ID':1},'P_LINES':[{'QTY':2},{'ITEM':null}],'P_REQUEST':{}}"))
        .isEqualTo(
            "{'P_HEADER':{'ID':1,'NOTE':'kept'},"
                + "'P_LINES':[{'ITEM':'kept','QTY':2},{'ITEM':null,'QTY':99}],"
                + "'P_REQUEST':{'CODE':5,'HEADER':{'ID':99,'NOTE':'kept'}}}");
  }

  @Test
  void eachCallIsExplainedByItsOwnMessageAndAnUnpaddedStatus() {
    Step step =
        step(database, "OTHER.PARTIES.REFUSE")
            .set("successWhen", "X_STATUS = 'S'")
            .set("messageFrom", "X_STATUS || ': ' || OTHER.MESSAGES.GET(X_MSG_COUNT, 'F')");

    Outcome outcome = run(step, "{'P_ID':1}", "{'P_ID':2}");

    assertThat(outcome.result(0).message()).contains("E: Party 1 is closed.");
    assertThat(outcome.result(1).message()).contains("E: Party 2 is closed.");
  }

  @Test
  void typesThatAGrantWouldShowAreNotPassedInPart() {
    create(
        database,
        """
        CREATE PACKAGE OTHER.SITES AS
          TYPE SITE_T IS RECORD (PARTY OTHER.PARTIES.PARTY_T, CITY VARCHAR2(9));
          PROCEDURE ADD_SITE(P_SITE SITE_T);
        END;\
        """);
    database.plsql().revokeGrants();

    assertThat(stop(step(database, "OTHER.PARTIES.AMEND")))
        .contains("GRANT EXECUTE ON OTHER.PARTIES TO APP");
    assertThat(stop(step(database, "OTHER.SITES.ADD_SITE")))
        .contains("GRANT EXECUTE ON OTHER.SITES TO APP");
  }

  @Test
  void anOpaqueTypeIsNotTakenForXml() {
    create(
        database,
        """
        CREATE PACKAGE EVENTS AS
          TYPE EVENT_T IS RECORD (PAYLOAD ANYDATA);
          PROCEDURE SEND(P_PAYLOAD ANYDATA);
          PROCEDURE WRAP(P_EVENT EVENT_T);
        END;\
        """);

    assertThat(stop(step(database, "EVENTS.SEND"))).contains("P_PAYLOAD, ANYDATA.");
    assertThat(stop(step(database, "EVENTS.WRAP")))
        .contains("ANYDATA in the field PAYLOAD")
        .doesNotContain("GRANT");
  }
}
