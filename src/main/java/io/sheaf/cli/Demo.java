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
    terminal.print("Sheaf runs its examples on an embedded database, H2 in Oracle mode.\n");
    batch(example("batch-and-insert", "Batch 13,000 claims, keeping each treaty whole"));
    orders(example("purchase-orders", "Dry run: try three orders with their lines"), true);
    orders(example("purchase-orders", "Insert them: a bad line rejects its order"), false);
    commitOptions(example("commit-options", "Commit options for books [1], [2 (bad), 4] and [3]"));
    salesOrders(example("sales-orders", "Look up each order's category, in one query"));
    terminal.print("\nNext, follow docs/tutorial.md, or see 'sheaf --help'.\n");
  }

  private Path example(String name, String title) {
    terminal.print("\n== " + title + " (examples/" + name + ")\n");
    return examples.resolve(name);
  }

  private void batch(Path folder) throws IOException {
    Printed batch = new Printed(claims(), folder.resolve("batch.properties"), "-");
    TextTable table = new TextTable("batch", "claims", "treaties");
    int number = 0;
    for (JsonNode claims : batch.documents()) {
      table.add(
          Integer.toString(++number),
          Integer.toString(claims.size()),
          String.join(", ", new LinkedHashSet<>(claims.findValuesAsText("TTY_NO"))));
    }
    print(table);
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

  private void orders(Path folder, boolean dryRun) throws IOException {
    Printed insert =
        insert(
            folder,
            folder.resolve("orders"),
            "--set=dryRun=" + dryRun,
            dryRun
                ? "--show=SELECT COUNT(*) FROM PO_HEADERS"
                : "--show=SELECT PO_NUMBER, LINE_NO, ITEM, QTY FROM PO_LINES"
                    + " LEFT JOIN PO_HEADERS ON ID = PO_ID ORDER BY 1, 2");
    TextTable table = new TextTable("document", "result", "rows", "row at fault");
    int number = 0;
    for (JsonNode result : insert.documents()) {
      table.add(
          Integer.toString(++number),
          result.path("status").asText(),
          result.path("rowsAffected").asText(),
          result.path("path").asText());
    }
    print(table);
    print(dryRun ? "Orders stored: " + insert.shownValue() + "\n" : "\n" + insert.tables);
  }

  private void commitOptions(Path folder) throws IOException {
    TextTable table = new TextTable("commit option", "results", "books stored");
    for (CommitOption option : CommitOption.values()) {
      Printed insert =
          insert(
              folder,
              folder.resolve("books"),
              "--set=commitOption=" + option,
              "--show=SELECT NVL(LISTAGG(ID, ', ') WITHIN GROUP (ORDER BY ID), 'none') FROM BOOKS");
      table.add(option.name(), insert.statuses(), insert.shownValue());
    }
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
  private static Printed insert(Path folder, Object... arguments) {
    Stream<Object> first =
        Stream.of(folder.resolve("insert.properties"), "--init=" + folder.resolve("schema.sql"));
    return new Printed(NO_INPUT, Stream.concat(first, Stream.of(arguments)).toArray());
  }

  private void print(Object table) {
    terminal.print(table.toString());
  }

  /** What {@code sheaf run} prints for some arguments. */
  private static final class Printed {
    final String outputs;
    final String tables;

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
      if (status == Main.WRONG_CALL) {
        String notes = err.toString(StandardCharsets.UTF_8);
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
      return tables.substring(tables.trim().lastIndexOf('\n') + 1).trim();
    }
  }
}
