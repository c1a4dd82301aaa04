package io.sheaf.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.sheaf.commit.settings.CommitFields.CommitOption;
import io.sheaf.operation.CallException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.ByteArrayOutputStream;

/** Gives examples to {@code sheaf run}, and sums up their outputs and their databases. */
final class Demo {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String NO_INPUT = "";

  private final Path examples;
  private final Terminal terminal;

  Demo(Path examples, Terminal terminal) {
    this.examples = examples;
    this.terminal = terminal;
  }

  void run() throws IOException {
    terminal.print("Sheaf runs its examples on embedded H2 in Oracle mode.\n");
    batchAndInsert(
        example("batch-and-insert", "Batch claims without splitting a treaty, then insert them"));
    invoiceLines(example("invoice-lines", "A CSV of invoice lines into header and line tables"));
    commitOptions(
        example(
            "commit-options",
            "Commit options: of the second document's books, 2 is bad and 4 is good"));
    purchaseOrders(
        example(
            "purchase-orders",
            "Orders with lines: a bad line rejects its order, and leaves no orphan"));
    resending(example("resending", "With receipts, a resend changes nothing"));
    salesOrders(example("sales-orders", "Look up each sales order's category, by a list of keys"));
    terminal.print("\nTry your own files with: sheaf run OPERATION.properties FILE...\n");
  }

  private Path example(String name, String title) {
    terminal.print("\n== " + title + "\n   (examples/" + name + ")\n");
    return examples.resolve(name);
  }

  private void batchAndInsert(Path folder) throws IOException {
    Printed batch = new Printed(claims(), folder.resolve("batch.properties"), "-");
    TextTable table = new TextTable("batch", "claims", "treaties");
    int number = 0;
    for (JsonNode claims : batch.documents()) {
      table.add(
          Integer.toString(++number),
          Integer.toString(claims.size()),
          String.join(", ", new LinkedHashSet<>(claims.findValuesAsText("TTY_NO"))));
    }
    print(table + batch.summary());
    String stored = "SELECT TTY_NO, COUNT(*) AS STORED FROM CLAIMS GROUP BY TTY_NO ORDER BY 1";
    Printed insert = insert(folder, batch.outputs, "-", "--show", stored);
    print(insert.tables + insert.summary());
  }

  /** 4,000, 4,000 and 5,000 claims of three treaties, interleaved, each a document. */
  private static String claims() {
    int[] treaties = {1001, 1395, 1859, 1001, 1395, 1859, 1001, 1395, 1859, 1001, 1395, 1859, 1859};
    StringBuilder claims = new StringBuilder();
    for (int i = 0; i < 1000 * treaties.length; i++) {
      JsonNode claim =
          JSON.createObjectNode()
              .put("CLAIM_NO", i + 1)
              .put("TTY_NO", treaties[i % treaties.length])
              .put("AMOUNT", i % 900);
      claims.append(JSON.createArrayNode().add(claim));
    }
    return claims.toString();
  }

  private void invoiceLines(Path folder) {
    Path lines = folder.resolve("lines.csv");
    print(TextFiles.read(lines) + "\n");
    Printed batch = new Printed(NO_INPUT, folder.resolve("batch.properties"), lines);
    Printed insert =
        insert(
            folder,
            batch.outputs,
            "-",
            "--show=SELECT * FROM INVOICES ORDER BY INVOICE_ID",
            "--show=SELECT * FROM INVOICE_LINES ORDER BY INVOICE_ID, LINE_NO");
    print(insert.tables);
  }

  private void commitOptions(Path folder) throws IOException {
    TextTable table = new TextTable("commit option", "results", "books stored");
    for (CommitOption option : CommitOption.values()) {
      Printed insert =
          insert(
              folder,
              NO_INPUT,
              folder.resolve("books"),
              "--set=commitOption=" + option,
              "--show=SELECT NVL(LISTAGG(ID, ', ') WITHIN GROUP (ORDER BY ID), 'none') FROM BOOKS");
      table.add(option.name(), insert.statuses(), insert.shownValue());
    }
    print(table);
  }

  private void purchaseOrders(Path folder) throws IOException {
    Printed insert =
        insert(
            folder,
            NO_INPUT,
            folder.resolve("orders"),
            "--show=SELECT PO_NUMBER, PO_ID, LINE_NO, ITEM, QTY FROM PO_LINES"
                + " LEFT JOIN PO_HEADERS ON ID = PO_ID ORDER BY PO_ID, LINE_NO");
    TextTable table = new TextTable("document", "status", "rows", "generated key", "fault");
    int number = 0;
    for (JsonNode result : insert.documents()) {
      table.add(
          Integer.toString(++number),
          result.path("status").asText(),
          result.path("rowsAffected").asText(),
          result.at("/keys/0/ID").asText(),
          result.path("path").asText());
    }
    print(table);
    print(insert.tables);
  }

  private void resending(Path folder) throws IOException {
    // This database outlives the first command.
    String url = "--set=url=jdbc:h2:mem:" + UUID.randomUUID() + ";MODE=Oracle;DB_CLOSE_DELAY=-1";
    String count = "--show=SELECT COUNT(*) FROM PAYMENTS";
    Path payments = folder.resolve("payments");
    Printed first = insert(folder, NO_INPUT, payments, url, count);
    Printed again =
        new Printed(NO_INPUT, folder.resolve("insert.properties"), payments, url, count);
    TextTable table = new TextTable("three payments", "results", "rows stored");
    table.add("sent", first.statuses(), first.shownValue());
    table.add("sent again", again.statuses(), again.shownValue());
    print(table);
  }

  private void salesOrders(Path folder) throws IOException {
    Printed lookUp =
        new Printed(
            NO_INPUT,
            folder.resolve("lookup.properties"),
            folder.resolve("orders.json"),
            "--init=" + folder.resolve("schema.sql"));
    TextTable table = new TextTable("ORDER_NO", "ACCOUNT_NUM", "CATEGORY");
    for (JsonNode order : lookUp.documents().get(0)) {
      table.add(
          order.path("ORDER_NO").asText(),
          order.path("ACCOUNT_NUM").asText(),
          order.hasNonNull("CATEGORY") ? order.path("CATEGORY").asText() : "(no such account)");
    }
    print(table);
  }

  /** Runs an example's insert on new tables. */
  private static Printed insert(Path folder, String standardInput, Object... arguments) {
    Stream<Object> first =
        Stream.of(folder.resolve("insert.properties"), "--init=" + folder.resolve("schema.sql"));
    return new Printed(standardInput, Stream.concat(first, Stream.of(arguments)).toArray());
  }

  private void print(Object table) {
    terminal.print("\n" + table);
  }

  /** What {@code sheaf run} prints for some arguments. */
  private static final class Printed {
    final String outputs;
    final String tables;
    private final String notes;

    Printed(String standardInput, Object... arguments) {
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      ByteArrayOutputStream err = new ByteArrayOutputStream();
      Main main =
          new Main(
              IOUtils.toInputStream(standardInput, StandardCharsets.UTF_8),
              new Terminal(out, err, Terminal.NOT_A_TERMINAL),
              Collections.emptyMap());
      int status =
          main.execute(
              Stream.concat(Stream.of("run"), Stream.of(arguments).map(String::valueOf))
                  .toArray(String[]::new));
      notes = err.toString(StandardCharsets.UTF_8);
      if (status == Main.WRONG_CALL) {
        throw new CallException(notes.replaceFirst("(?s).*?sheaf: ", "").trim());
      }
      // A blank line comes before the first table.
      String[] parts = out.toString(StandardCharsets.UTF_8).split("\n\n", 2);
      outputs = parts[0];
      tables = parts.length == 1 ? "" : parts[1];
    }

    List<JsonNode> documents() throws IOException {
      return JSON.readerFor(JsonNode.class)
          .<JsonNode>readValues(JSON.createParser(outputs))
          .readAll();
    }

    String statuses() throws IOException {
      return documents().stream()
          .map(result -> result.path("status").asText())
          .collect(Collectors.joining(", "));
    }

    /** The one value of the table that was shown. */
    String shownValue() {
      return lastLine(tables);
    }

    /** What Boomi's process log would end with. */
    String summary() {
      return lastLine(notes) + "\n";
    }

    private static String lastLine(String text) {
      return text.substring(text.trim().lastIndexOf('\n') + 1).trim();
    }
  }
}
