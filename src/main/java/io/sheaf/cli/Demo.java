package io.sheaf.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.sheaf.commit.settings.CommitFields;
import io.sheaf.operation.Document;
import io.sheaf.operation.TrackedProperty;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Runs examples, and prints what their outputs and their databases then hold. */
final class Demo {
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
    try (DemoStep batch = new DemoStep(folder, "batch", Collections.emptyMap());
        DemoStep insert = new DemoStep(folder, "insert", Collections.emptyMap())) {
      List<DemoStep.Result> batches = batch.run(DemoStep.documents(claims()));
      TextTable table = new TextTable("batch", "claims", "treaties");
      for (DemoStep.Result each : batches) {
        JsonNode claims = each.json();
        Set<String> treaties = new LinkedHashSet<>(claims.findValuesAsText("TTY_NO"));
        table.add(
            String.valueOf(
                each.output().trackedProperties().get(TrackedProperty.BATCH_NUMBER.id())),
            Integer.toString(claims.size()),
            String.join(", ", treaties));
      }
      print(table + batch.summary());
      insert.run(outputs(batches));
      print(
          insert.show("SELECT TTY_NO, COUNT(*) AS STORED FROM CLAIMS GROUP BY TTY_NO ORDER BY 1")
              + insert.summary());
    }
  }

  /** 4,000, 4,000 and 5,000 claims of three treaties, interleaved. */
  private static List<String> claims() {
    int[] treaties = {1001, 1395, 1859, 1001, 1395, 1859, 1001, 1395, 1859, 1001, 1395, 1859, 1859};
    List<String> claims = new ArrayList<>();
    for (int i = 0; i < 1000 * treaties.length; i++) {
      ObjectNode claim = JsonNodeFactory.instance.objectNode();
      claim
          .put("CLAIM_NO", i + 1)
          .put("TTY_NO", treaties[i % treaties.length])
          .put("AMOUNT", i % 900);
      claims.add(claim.toString());
    }
    return claims;
  }

  private void invoiceLines(Path folder) throws IOException {
    try (DemoStep batch = new DemoStep(folder, "batch", Collections.emptyMap());
        DemoStep insert = new DemoStep(folder, "insert", Collections.emptyMap())) {
      Path lines = folder.resolve("lines.csv");
      print(TextFiles.read(lines) + "\n");
      insert.run(outputs(batch.run(files(lines))));
      print(insert.show("SELECT * FROM INVOICES ORDER BY INVOICE_ID"));
      print(insert.show("SELECT * FROM INVOICE_LINES ORDER BY INVOICE_ID, LINE_NO"));
    }
  }

  private void commitOptions(Path folder) throws IOException {
    TextTable table = new TextTable("commit option", "results", "books stored");
    for (CommitFields.CommitOption option : CommitFields.CommitOption.values()) {
      Map<String, String> overrides =
          Collections.singletonMap(CommitFields.COMMIT_OPTION.id(), option.name());
      try (DemoStep insert = new DemoStep(folder, "insert", overrides)) {
        String statuses = statuses(insert.run(files(folder.resolve("books"))));
        List<String> ids = insert.show("SELECT ID FROM BOOKS ORDER BY ID").firstColumn();
        table.add(option.name(), statuses, ids.isEmpty() ? "none" : String.join(", ", ids));
      }
    }
    print(table);
  }

  private void purchaseOrders(Path folder) throws IOException {
    try (DemoStep insert = new DemoStep(folder, "insert", Collections.emptyMap())) {
      TextTable table = new TextTable("document", "status", "rows", "generated key", "fault");
      int number = 0;
      for (DemoStep.Result result : insert.run(files(folder.resolve("orders")))) {
        JsonNode json = result.json();
        table.add(
            Integer.toString(++number),
            json.path("status").asText(),
            json.path("rowsAffected").asText(),
            json.at("/keys/0/ID").asText(),
            json.path("path").asText());
      }
      print(table);
      print(
          insert.show(
              "SELECT PO_NUMBER, PO_ID, LINE_NO, ITEM, QTY FROM PO_LINES"
                  + " LEFT JOIN PO_HEADERS ON ID = PO_ID ORDER BY PO_ID, LINE_NO"));
    }
  }

  private void resending(Path folder) throws IOException {
    try (DemoStep insert = new DemoStep(folder, "insert", Collections.emptyMap())) {
      TextTable table = new TextTable("three payments", "results", "rows stored");
      for (String attempt : Arrays.asList("sent", "sent again")) {
        String statuses = statuses(insert.run(files(folder.resolve("payments"))));
        table.add(
            attempt, statuses, insert.show("SELECT COUNT(*) FROM PAYMENTS").firstColumn().get(0));
      }
      print(table);
    }
  }

  private void salesOrders(Path folder) throws IOException {
    try (DemoStep lookUp = new DemoStep(folder, "lookup", Collections.emptyMap())) {
      TextTable table = new TextTable("ORDER_NO", "ACCOUNT_NUM", "CATEGORY");
      for (DemoStep.Result result : lookUp.run(files(folder.resolve("orders.json")))) {
        for (JsonNode order : result.json()) {
          table.add(
              order.path("ORDER_NO").asText(),
              order.path("ACCOUNT_NUM").asText(),
              order.hasNonNull("CATEGORY") ? order.path("CATEGORY").asText() : "(no such account)");
        }
      }
      print(table);
    }
  }

  private static String statuses(List<DemoStep.Result> results) throws IOException {
    StringJoiner statuses = new StringJoiner(", ");
    for (DemoStep.Result result : results) {
      statuses.add(result.json().path("status").asText());
    }
    return statuses.toString();
  }

  private static Iterator<Document> outputs(List<DemoStep.Result> results) {
    return DemoStep.documents(
        results.stream().map(DemoStep.Result::text).collect(Collectors.toList()));
  }

  private static Iterator<Document> files(Path path) throws IOException {
    try (Inputs inputs = new Inputs(Collections.emptyMap())) {
      inputs.add(path);
      return inputs.documents().iterator();
    }
  }

  private void print(Object table) {
    terminal.print("\n" + table);
  }
}
