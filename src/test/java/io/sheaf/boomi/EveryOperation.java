package io.sheaf.boomi;

import static org.assertj.core.api.Assertions.assertThat;

import com.boomi.connector.api.ConnectorException;
import io.sheaf.boomi.BoomiRuntime.Reply;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Imports and runs each operation once, in every format, and checks what it did. */
final class EveryOperation {
  private final BoomiStep account;
  private final Shop shop;

  private EveryOperation(BoomiStep account, Shop shop) {
    this.account = account;
    this.shop = shop;
  }

  /** Takes the operations from the descriptor, so that a new one cannot go untested. */
  static void run(BoomiStep account, Shop shop) throws SQLException {
    account.testConnection();
    List<String> actions =
        Descriptor.committed()
            .values("//operation/@customTypeId | //operation[not(@customTypeId)]/@types");
    assertThat(actions).contains("INSERT", "GROUP", "LISTEN");
    for (String action : actions) {
      new EveryOperation(account, shop).run(action);
    }
  }

  private void run(String action) throws SQLException {
    shop.execute("DELETE FROM LINES; DELETE FROM ORDERS; INSERT INTO ORDERS VALUES (1, 'old')");
    switch (action) {
      case "INSERT" ->
          write(action, "{'ID':2,'NOTE':'new','LINES':[{'N':1,'QTY':4}]}", "1 old", "2 new");
      case "UPDATE" -> write(action, "{'ID':1,'NOTE':'new'}", "1 new");
      case "UPSERT" ->
          write(action, "[{'ID':1,'NOTE':'new'},{'ID':2,'NOTE':'two'}]", "1 new", "2 two");
      case "DELETE" -> write(action, "{'ID':1}");
      case "GROUP" -> group();
      case "BATCH" -> batch();
      case "LOOKUP" -> lookUp();
      case "GET" -> get();
      case "PROCEDURE" -> callProcedure();
      case "LISTEN" -> listen();
      default -> throw new AssertionError("Nothing tests " + action);
    }
  }

  private void write(String action, String document, String... rows) throws SQLException {
    BoomiStep step = account.operation(action, "ORDERS");
    assertThat(step.objectTypes()).contains("ORDERS");
    assertThat(step.profiles().get(0).getJsonSchema()).contains("\"ID\"");

    Reply reply = step.run(document, "{'ID':");

    assertThat(reply.codes()).as("%s", reply).containsExactly("COMMITTED", "REJECTED");
    assertThat(shop.column("SELECT ID || ' ' || NOTE FROM ORDERS ORDER BY ID"))
        .containsExactly(rows);
  }

  private void group() {
    assertThat(grouped("JSON").run("{'k':1}", "{'k':2}", "{'k':1}").texts())
        .containsExactly("[{\"k\":1},{\"k\":1}]", "[{\"k\":2}]");
    assertThat(grouped("CSV").run("k,v\nA,1\nB,2\nA,3\n").texts())
        .map(text -> text.lines().toList())
        .containsExactly(List.of("k,v", "A,1", "A,3"), List.of("k,v", "B,2"));
    assertThat(grouped("XML").run("<o><k>A</k></o>", "<p><k>A</k></p>").texts())
        .singleElement()
        .asString()
        .containsSubsequence("<o><k>A</k></o>", "<p><k>A</k></p>");
  }

  private BoomiStep grouped(String format) {
    return account.operation("GROUP", "documents", "inputFormat", format, "key", "k");
  }

  /** With enough bytes to need a temporary file. */
  private void batch() {
    String filler = "x".repeat(1 << 20);
    String[] documents = new String[48];
    Arrays.setAll(documents, i -> "{'k':" + i % 3 + ",'v':'" + filler + "'}");

    Reply reply =
        account.operation("BATCH", "documents", "key", "k", "maxRecords", 32L).run(documents);

    assertThat(reply.outputs()).map(output -> output.json().size()).containsExactly(32, 16);
  }

  /** As a Start step, which gets one empty document. */
  private void get() throws SQLException {
    shop.execute("INSERT INTO ORDERS VALUES (2, 'two'); INSERT INTO LINES VALUES (1, 1, 4)");
    BoomiStep step = account.operation("GET", "ORDERS", "childTables", "LINES");
    assertThat(step.objectTypes()).contains("ORDERS");
    assertThat(step.profiles().get(1).getJsonSchema()).contains("\"QTY\"");
    Reply reply = step.run("");
    assertThat(reply.outputs())
        .as("%s", reply)
        .map(output -> output.json().get("LINES").size())
        .containsExactly(1, 0);
  }

  /** Where threads are denied, it alone cannot run, and must say why. */
  @SuppressWarnings("removal")
  private void listen() throws SQLException {
    BoomiStep step =
        account.operation(
            "LISTEN", "ORDERS", "where", "NOTE = 'old'", "onSuccess", "NOTE = 'sent'");
    assertThat(step.objectTypes()).contains("ORDERS");
    assertThat(step.profiles().get(1).getJsonSchema()).contains("\"NOTE\"");
    try (DeployedProcess process = new DeployedProcess(step)) {
      process.start();
      process.executions.poll(2, TimeUnit.MINUTES).end(true);
    } catch (ConnectorException e) {
      assertThat(System.getSecurityManager()).as("%s", e).isNotNull();
      assertThat(e).hasMessageContainingAll("security policy", "startThread", "local runtime");
      return;
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
    assertThat(shop.column("SELECT NOTE FROM ORDERS")).containsExactly("sent");
  }

  private void callProcedure() throws SQLException {
    shop.execute("CREATE ALIAS IF NOT EXISTS SIGN_OF FOR 'java.lang.Long.signum'");
    BoomiStep step = account.operation("PROCEDURE", "SIGN_OF", "successWhen", "RETURN > 0");
    assertThat(step.objectTypes()).contains("SIGN_OF");
    assertThat(step.profiles().get(1).getJsonSchema()).contains("\"RETURN\"");

    Reply reply = step.run("{'P1':7}", "{'P1':-7}");

    assertThat(reply.codes()).as("%s", reply).containsExactly("COMMITTED", "REJECTED");
  }

  /** With a list for each key, so that it wants several workers. */
  private void lookUp() {
    BoomiStep step = account.operation("LOOKUP", "ACCOUNTS", "key", "NUM", "workerSize", 1L);
    assertThat(step.profiles().get(1).getJsonSchema()).contains("\"CATEGORY\"");

    Reply reply = step.run("{'NUM':3}", "{'NUM':1}", "{'NUM':2}");

    assertThat(reply.outputs())
        .as("%s", reply)
        .map(output -> output.json().at("/match/CATEGORY").asText())
        .containsExactly("export", "retail", "trade");
  }
}
