package io.sheaf.procedure;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.sheaf.operation.Status;
import io.sheaf.testing.Feature;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.TestDatabase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Compares random executions with a model that makes one call at a time. */
class CallModelTest {
  private static final int SEEDS = Integer.getInteger("sheaf.seeds", 15);
  private static final List<String> OPTIONS = List.of("PROFILE", "RECORD", "TRANSACTION");
  private static final List<String> FAULTS = List.of("refuse", "raise", "silent");

  /** The note is null if the record leaves it out. */
  private record Invoice(int id, String note) {
    String json() {
      return note == null ? "{\"P_ID\":" + id + "}" : Invoices.invoice(id, note);
    }
  }

  private static final class Model {
    final List<Status> statuses = new ArrayList<>();
    final List<List<String>> outputs = new ArrayList<>();

    /** Each stored row by its id. It holds the number of its call, which shows their order. */
    Map<Integer, String> rows = new LinkedHashMap<>();

    int calls;
    private boolean hasStopped;

    void add(List<Invoice> document, String option) {
      Map<Integer, String> before = new LinkedHashMap<>(rows);
      List<String> own = new ArrayList<>();
      int failures = 0;
      for (Invoice invoice : document) {
        if (!hasStopped && (failures == 0 || option.equals("RECORD"))) {
          failures += call(invoice, own) ? 0 : 1;
        }
      }
      outputs.add(own);
      if (failures == 0) {
        statuses.add(hasStopped ? Status.ROLLED_BACK : Status.COMMITTED);
      } else if (option.equals("TRANSACTION")) {
        hasStopped = true;
        rows.clear();
        Collections.fill(statuses, Status.ROLLED_BACK);
        statuses.add(Status.REJECTED);
      } else if (option.equals("RECORD")) {
        statuses.add(failures < document.size() ? Status.PARTIAL : Status.REJECTED);
      } else {
        rows = before;
        statuses.add(Status.REJECTED);
      }
    }

    private boolean call(Invoice invoice, List<String> own) {
      calls++;
      String note = rows.containsKey(invoice.id) ? "raise" : invoice.note;
      own.add(
          switch (String.valueOf(note)) {
            case "raise" -> "/";
            case "refuse" -> "E/No such supplier";
            case "silent" -> "null/null";
            case "echo" -> "S/Invoice " + invoice.id;
            default -> "S/null";
          });
      boolean passes = own.get(own.size() - 1).startsWith("S");
      if (passes) {
        rows.put(invoice.id, invoice.id + "|" + (note == null ? "none" : note) + "|" + calls);
      }
      return passes;
    }
  }

  @OnEachDatabase(needs = Feature.PROCEDURES)
  void resultsRowsAndOrderAreThoseOfOneCallAtATime(TestDatabase database) {
    Invoices invoices = new Invoices(database);
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      String option = OPTIONS.get(seed % OPTIONS.size());
      List<List<Invoice>> documents = documents(random);
      database.execute("DELETE FROM INVOICES");
      Model model = new Model();
      model.calls = invoices.calls() + 1;
      documents.forEach(document -> model.add(document, option));

      Outcome outcome =
          invoices
              .step()
              .set("commitOption", option)
              .set("batchCount", random.nextBoolean() ? 1000 : 1 + random.nextInt(12))
              .run(
                  documents.stream()
                      .map(
                          all ->
                              Invoices.document(
                                  all.stream().map(Invoice::json).toArray(String[]::new)))
                      .toList());

      String run = "seed " + seed;
      assertThat(outcome.statuses()).as(run).isEqualTo(model.statuses);
      for (int i = 0; i < documents.size(); i++) {
        List<String> outputs = new ArrayList<>();
        for (JsonNode call : outcome.result(i).json().path("outputs")) {
          outputs.add(call.path("X_STATUS").asText() + "/" + call.path("X_MESSAGE").asText());
          Status status = model.statuses.get(i);
          boolean isStored =
              status == Status.COMMITTED
                  || (status == Status.PARTIAL && call.path("X_STATUS").asText().equals("S"));
          assertThat(call.path("_status").asText()).as(run).isEqualTo(isStored ? "" : "NOT_STORED");
        }
        assertThat(outputs).as(run + ", document " + i).isEqualTo(model.outputs.get(i));
      }
      assertThat(database.rows("SELECT * FROM INVOICES ORDER BY CALL_NO"))
          .as(run)
          .containsExactlyElementsOf(model.rows.values());
      assertThat(invoices.calls()).as(run).isEqualTo(model.calls);
    }
  }

  private static List<List<Invoice>> documents(Random random) {
    int rarity = 3 << random.nextInt(5);
    return Stream.generate(
            () ->
                Stream.generate(() -> invoice(random, rarity))
                    .limit(random.nextInt(5) == 0 ? 2 + random.nextInt(8) : 1)
                    .toList())
        .limit(5 + random.nextInt(25))
        .toList();
  }

  private static Invoice invoice(Random random, int rarity) {
    String note =
        random.nextInt(rarity) == 0
            ? FAULTS.get(random.nextInt(FAULTS.size()))
            : random.nextInt(3) == 0 ? null : "echo";
    return new Invoice(random.nextInt(30 * rarity), note);
  }
}
