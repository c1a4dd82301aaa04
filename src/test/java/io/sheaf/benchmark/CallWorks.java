package io.sheaf.benchmark;

import io.sheaf.engine.OperationKind;
import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.sql.CallableStatement;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Calls of a function that inserts a row and answers with a status. */
final class CallWorks {
  private static final int CALLS = 5000;
  private static final int CALLS_PER_COMMIT = 1000;

  private final Link link;
  private final List<Item> items = IntStream.range(0, CALLS).mapToObj(Item::good).toList();

  CallWorks(Link link) {
    this.link = link;
    String head = " ADD_ITEM(P_CODE VARCHAR2, P_NAME VARCHAR2, P_PRICE NUMBER) ";
    String body = "begin INSERT INTO CALLED VALUES (P_CODE, P_NAME, P_PRICE); return 'S'; end;";
    link.database()
        .execute(
            "CREATE TABLE CALLED (CODE VARCHAR2(20), NAME VARCHAR2(80), PRICE NUMBER(12,2))",
            link.database().product().speaksOracle()
                ? "CREATE FUNCTION" + head + "RETURN VARCHAR2 IS " + body
                : "CREATE function" + head + "returns text language plpgsql AS $$" + body + "$$");
  }

  Comparison calls(String work) {
    List<byte[]> documents = items.stream().map(CallWorks::json).toList();
    Map<String, Object> fields = link.fields();
    fields.put("successWhen", "RETURN = 'S'");
    Side sheaf =
        new Side(
            "Sheaf",
            CALLS,
            this::empty,
            () -> {
              SheafRun.run(
                  OperationKind.PROCEDURE,
                  "ADD_ITEM",
                  fields,
                  CALLS,
                  number -> new ByteArrayInputStream(documents.get(number)),
                  OutputStream.nullOutputStream());
              return stored();
            });
    return new Comparison(
        work,
        sheaf,
        new Side("JDBC without savepoints, 1,000 calls a commit", CALLS, this::empty, this::byHand),
        0.6);
  }

  private static byte[] json(Item item) {
    return "{\"P_CODE\":\"%s\",\"P_NAME\":\"%s\",\"P_PRICE\":%s}"
        .formatted(item.code(), item.name(), item.price())
        .getBytes(StandardCharsets.UTF_8);
  }

  private void empty() {
    link.database().execute("TRUNCATE TABLE CALLED");
  }

  private Side.Digest byHand() throws SQLException {
    String sql = "{? = call ADD_ITEM(?, ?, ?)}";
    try (Connection connection = link.connect();
        CallableStatement call = connection.prepareCall(link.database().sql(sql))) {
      call.registerOutParameter(1, Types.VARCHAR);
      for (int i = 0; i < CALLS; i++) {
        Item item = items.get(i);
        call.setString(2, item.code());
        call.setString(3, item.name());
        call.setBigDecimal(4, item.price());
        call.execute();
        if (!call.getString(1).equals("S")) {
          throw new AssertionError("Call " + i + " did not succeed.");
        }
        if ((i + 1) % CALLS_PER_COMMIT == 0) {
          connection.commit();
        }
      }
    }
    return stored();
  }

  private Side.Digest stored() {
    return link.digest("SELECT CODE, NAME, PRICE FROM CALLED");
  }
}
