package io.sheaf.procedure;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.REJECTED;
import static io.sheaf.procedure.Invoices.invoice;
import static io.sheaf.procedure.Procedures.create;
import static io.sheaf.procedure.Procedures.outputs;
import static io.sheaf.procedure.Procedures.rejection;
import static io.sheaf.procedure.Procedures.run;
import static io.sheaf.procedure.Procedures.step;
import static io.sheaf.procedure.Procedures.stop;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.testing.Feature;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.util.Map;
import java.util.stream.Collectors;

/** Success When and Message From. */
class SuccessWhenTest {
  private static void createEcho(TestDatabase database) {
    create(
        database,
        "CREATE FUNCTION ECHO(P_CODE NUMBER) RETURN NUMBER IS BEGIN RETURN P_CODE; END;",
        "CREATE function ECHO(P_CODE NUMBER) returns NUMBER language sql return P_CODE");
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void conditionsCompareByTheOutputsType(TestDatabase database) {
    createEcho(database);
    Map.of(
            "RETURN = 0",
            "-+--",
            "return<>0",
            "+-+-",
            "RETURN != 0.0",
            "+-+-",
            "RETURN >= 0",
            "-++-",
            "RETURN < '1.5'",
            "++--",
            "RETURN IN (-1, 1.50)",
            "+-+-",
            "RETURN not in (0)",
            "+-+-",
            "RETURN IS NULL",
            "---+",
            "RETURN IS NOT NULL",
            "+++-")
        .forEach(
            (condition, expected) -> {
              Outcome outcome =
                  run(
                      step(database, "ECHO").set("successWhen", condition),
                      "{'P_CODE':-1}",
                      "{'P_CODE':0}",
                      "{'P_CODE':1.5}",
                      "{'P_CODE':null}");
              assertThat(
                      outcome.statuses().stream()
                          .map(status -> status == COMMITTED ? "+" : "-")
                          .collect(Collectors.joining()))
                  .as(condition)
                  .isEqualTo(expected);
            });
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void aStatusThatWasNeverSetIsNoSuccess(TestDatabase database) {
    Invoices invoices = new Invoices(database);

    assertThat(
            rejection(invoices.step().set("successWhen", "X_STATUS <> 'E'"), invoice(1, "silent")))
        .contains("X_STATUS is NULL");
    assertThat(invoices.ids()).isEmpty();
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void anExpressionCanUseTheOutputs(TestDatabase database) {
    Step step =
        new Invoices(database)
            .step()
            .set("messageFrom", database.sql("'Code ' || X_STATUS || ': ' || X_MESSAGE -- why"));

    assertThat(rejection(step, invoice(1, "refuse")))
        .contains("did not succeed: Code E: No such supplier.");
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void anExpressionThatFailsLeavesTheCallRejected(TestDatabase database) {
    Invoices invoices = new Invoices(database);
    create(
        database,
        "CREATE FUNCTION BROKEN(P_N NUMBER) RETURN VARCHAR2 IS BEGIN"
            + " RAISE_APPLICATION_ERROR(-20002, 'No stack'); END;",
        "CREATE function BROKEN(P_N NUMBER) returns text language plpgsql AS $$begin raise"
            + " exception 'No stack'; end$$");

    Outcome outcome =
        invoices
            .step()
            .set("messageFrom", database.sql("BROKEN(1)"))
            .run(invoice(1, "ok"), invoice(2, "refuse"), invoice(3, "ok"));

    assertThat(outcome.statuses()).containsExactly(COMMITTED, REJECTED, COMMITTED);
    assertThat(outcome.result(1).message())
        .contains("UNSUCCESSFUL", "Message From failed", "No stack");
    assertThat(invoices.ids()).containsExactly(1, 3);
  }

  @OnEachDatabase(needs = Feature.PACKAGES)
  void theMessageCanComeFromAPackagesStack(TestDatabase database) {
    create(
        database,
        """
        CREATE PACKAGE API AS
          TYPE RESULT_T IS RECORD (OK BOOLEAN, REASON VARCHAR2(30));
          PROCEDURE POST(P_ID NUMBER, X_RESULT OUT RESULT_T);
          FUNCTION MESSAGES RETURN VARCHAR2;
        END;
        /
        CREATE PACKAGE BODY API AS
          G_STACK VARCHAR2(100);
          PROCEDURE POST(P_ID NUMBER, X_RESULT OUT RESULT_T) IS
          BEGIN
            G_STACK := 'Invoice ' || P_ID || ' is on hold';
            X_RESULT.OK := P_ID = 1;
            X_RESULT.REASON := 'On hold';
          END;
          FUNCTION MESSAGES RETURN VARCHAR2 IS BEGIN RETURN G_STACK; END;
        END;\
        """);
    Step step = step(database, "api.post").set("successWhen", "x_result.ok = TRUE");

    assertThat(outputs(step, "{'P_ID':1}"))
        .isEqualTo("{'X_RESULT':{'OK':true,'REASON':'On hold'}}");
    assertThat(rejection(step.set("messageFrom", "api.messages"), "{'P_ID':2}"))
        .contains("Invoice 2 is on hold.");
    assertThat(rejection(step.set("messageFrom", "X_RESULT.REASON"), "{'P_ID':2}"))
        .contains("On hold. X_RESULT.OK is 'false'");
    assertThat(stop(step.set("successWhen", "X_RESULT = 1"))).contains("holds several values");
    assertThat(stop(step.set("successWhen", "X_RESULT IS NOT NULL")))
        .contains("holds several values");
    assertThat(stop(step.set("successWhen", "X_RESULT.REASON <> '" + "x".repeat(31) + "'")))
        .contains("can never be");
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void wrongSettingsStopTheExecutionBeforeAnyCall(TestDatabase database) {
    Invoices invoices = new Invoices(database);
    createEcho(database);

    Map.of(
            "X_STATE = 'S'",
            "The outputs of ADD_INVOICE are X_STATUS, X_MESSAGE",
            "P_ID = 1",
            "there is no output P_ID",
            "X_STATUS = S",
            "text in single quotes",
            "X_STATUS = FND_API.G_RET_STS_SUCCESS",
            "Write the value itself",
            "X_STATUS = 'S' OR 1 = 1",
            "must compare one output",
            "X_STATUS = ''",
            "IS NULL",
            "X_STATUS > 'S'",
            "is no number",
            "",
            "Set Success When")
        .forEach(
            (condition, message) ->
                assertThat(stop(invoices.step().set("successWhen", condition))).contains(message));
    assertThat(stop(step(database, "ECHO").set("successWhen", "RETURN = 'S'")))
        .contains("successWhen", "'S' is not a number");
    assertThat(stop(invoices.step().set("messageFrom", "X_MESAGE")))
        .contains("messageFrom", "X_STATUS, X_MESSAGE");
    assertThat(stop(invoices.step().set("messageFrom", "'x'; COMMIT"))).contains("one expression");
    assertThat(stop(invoices.step().set("procedureCommits", true))).contains("procedureCommits");
    assertThat(invoices.calls()).isZero();
  }
}
