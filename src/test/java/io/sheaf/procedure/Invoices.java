package io.sheaf.procedure;

import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import java.util.List;
import java.util.Locale;

/** An API in E-Business Suite's manner. It inserts first, and then does what the note says. */
final class Invoices {
  private static final String BODY =
      """
      begin
        INSERT INTO INVOICES VALUES (P_ID, P_NOTE, CALLS.NEXTVAL);
        if P_NOTE IN ('commit', 'commit, raise', 'commit, refuse') then
          COMMIT;
        elsif P_NOTE = 'rollback' then
          ROLLBACK;
        end if;
        X_STATUS := 'S';
        if P_NOTE IN ('raise', 'commit, raise') then
          RAISE_APPLICATION_ERROR(-20001, 'The period is closed');
        elsif P_NOTE IN ('refuse', 'commit, refuse') then
          X_STATUS := 'E';
          X_MESSAGE := 'No such supplier';
        elsif P_NOTE = 'silent' then
          X_STATUS := NULL;
        elsif P_NOTE = 'echo' then
          X_MESSAGE := 'Invoice ' || P_ID;
        end if;
      end;\
      """;

  private static final String HEAD =
      "CREATE procedure ADD_INVOICE(P_ID NUMBER, X_STATUS out VARCHAR2, X_MESSAGE out VARCHAR2,"
          + " P_NOTE VARCHAR2 DEFAULT 'none')";

  private final TestDatabase database;

  Invoices(TestDatabase database) {
    this.database = database;
    database.execute(
        "CREATE TABLE INVOICES (ID NUMBER(9) PRIMARY KEY, NOTE VARCHAR2(20), CALL_NO NUMBER(9))",
        "CREATE SEQUENCE CALLS");
    Procedures.create(
        database,
        HEAD.replace("procedure", "PROCEDURE") + " IS " + BODY,
        HEAD + " language plpgsql AS $$" + BODY + "$$");
  }

  Step step() {
    return Procedures.step(database, "ADD_INVOICE")
        .set("successWhen", "X_STATUS = 'S'")
        .set("messageFrom", "X_MESSAGE");
  }

  static boolean isCall(JdbcCall call) {
    return call.isExecution() && call.sql().toUpperCase(Locale.ROOT).contains("ADD_INVOICE");
  }

  static String invoice(int id, String note) {
    return "{\"P_ID\":" + id + ",\"P_NOTE\":\"" + note + "\"}";
  }

  static String document(String... invoices) {
    return "[" + String.join(",", invoices) + "]";
  }

  List<Integer> ids() {
    return database.rows("SELECT ID FROM INVOICES ORDER BY ID").stream()
        .map(Integer::valueOf)
        .toList();
  }

  /** How many calls were made, undone or not. Asking counts as one. */
  int calls() {
    return Integer.parseInt(database.rows("SELECT CALLS.NEXTVAL FROM DUAL").get(0)) - 1;
  }
}
