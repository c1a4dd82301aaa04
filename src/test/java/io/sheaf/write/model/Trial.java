package io.sheaf.write.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Status;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import io.sheaf.testing.TestDatabase;
import io.sheaf.write.model.Documents.Sample;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/** One random call, run by the model and by Sheaf on the same starting rows. */
final class Trial {
  private static final List<OperationKind> KINDS =
      List.of(
          OperationKind.INSERT,
          OperationKind.UPDATE,
          OperationKind.UPSERT,
          OperationKind.UPSERT,
          OperationKind.DELETE);

  private static final int SEEDS_PER_DRY_RUN = 4;

  private final TestDatabase database;
  private final Session session;
  private final Schema schema;
  private final long seed;
  private final Random random;
  private final OperationKind kind;
  private final Options options;

  private final int batchCount;
  private final NaiveCommits model;

  Trial(TestDatabase database, Session session, Schema schema, long seed) {
    this.database = database;
    this.session = session;
    this.schema = schema;
    this.seed = seed;
    // Neighbouring seeds would begin with the same choices, and all schemas get the same settings.
    random =
        new Random(new SplittableRandom(seed + ((long) schema.name.hashCode() << 32)).nextLong());
    kind = pick(KINDS);
    options = Options.draw(kind, schema, random);

    batchCount = random.nextInt(3) == 0 ? pick(List.of(1, 2, 3, 5, 8, 13)) : 1000;
    model = model(options);
  }

  private NaiveCommits model(Options of) {
    return new NaiveCommits(session, schema, of);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Gives the statuses, on which the two have agreed. */
  List<Status> run() throws SQLException {
    fillTables();
    List<String> before = session.contents(schema, options);
    List<List<Sample>> calls = new ArrayList<>(List.of(drawDocuments()));
    if (options.receipts() != Options.Per.NONE && random.nextBoolean()) {
      List<Sample> resend = new ArrayList<>(calls.get(0));
      Collections.shuffle(resend, random);
      calls.add(resend);
    }
    List<String> expected = new ArrayList<>();
    for (List<Sample> documents : calls) {
      model
          .call(documents, batchCount, schema.isAnyTable())
          .forEach(verdict -> expected.add(describe(verdict)));
    }
    expected.addAll(session.contents(schema, options));
    session.connection().rollback();

    List<String> foreseen = seed % SEEDS_PER_DRY_RUN == 0 ? dryRun(calls.get(0), before) : null;
    List<Status> statuses = new ArrayList<>();
    List<String> messages = new ArrayList<>();
    List<String> actual = new ArrayList<>();
    for (List<Sample> documents : calls) {
      Outcome outcome = runSheaf(step(), documents);
      if (foreseen != null && statuses.isEmpty()) {
        assertThat(foreseen)
            .as("the dry run of %s, seed %d: %s", schema, seed, options)
            .isEqualTo(
                outcome.results().stream()
                    .map(result -> gist(result, result.status().inDryRun()))
                    .toList());
      }
      statuses.addAll(outcome.statuses());
      for (Outcome.Result result : outcome.results()) {
        messages.add(result.message());
        actual.add(describe(result.json()));
      }
    }
    actual.addAll(session.contents(schema, options));
    assertThat(actual)
        .as(
            "%s, seed %d: %s, batch count %d%nbefore: %s%ncalls: %s%nresults: %s",
            schema, seed, options, batchCount, before, calls, messages)
        .isEqualTo(expected);
    return statuses;
  }

  private List<String> dryRun(List<Sample> documents, List<String> before) throws SQLException {
    List<Map<String, String>> receipts = session.query("SELECT * FROM RECEIPTS");
    Outcome outcome = runSheaf(step().set("dryRun", true), documents);
    assertThat(session.contents(schema, options))
        .as("after the dry run of seed %d", seed)
        .isEqualTo(before);
    assertThat(session.query("SELECT * FROM RECEIPTS")).isEqualTo(receipts);
    session.connection().rollback();
    return outcome.results().stream().map(result -> gist(result, result.status())).toList();
  }

  /** A result without what depends on generated values, or on whether the run is dry. */
  private static String gist(Outcome.Result result, Status status) {
    ObjectNode json = (ObjectNode) result.json();
    int keys = json.path("keys").size();
    json.remove(List.of("status", "dryRun", "keys"));
    json.findParents("errorMessage").forEach(error -> ((ObjectNode) error).remove("errorMessage"));
    return status + " " + json + " keys=" + keys;
  }

  private Step step() {
    return database
        .step(kind, schema.objectType())
        .setAll(schema.settings)
        .setAll(options.settings(database))
        .set("batchCount", batchCount)
        .set(
            "columnValues",
            kind == OperationKind.DELETE
                ? ""
                : options.columnValues() + schema.settings.getOrDefault("columnValues", ""));
  }

  private Outcome runSheaf(Step step, List<Sample> documents) {
    Outcome outcome = step.runInputs(documents.stream().map(Sample::input).toList());
    database.tap().reset();
    return outcome;
  }

  private void fillTables() throws SQLException {
    for (String statement : schema.wipe) {
      session.update(statement);
    }
    Documents documents = new Documents(schema, Options.plain(OperationKind.INSERT), random);
    model(Options.plain(OperationKind.INSERT))
        .byProfile(documents.draw(random.nextInt(kind == OperationKind.INSERT ? 4 : 12)));
    if (kind != OperationKind.INSERT) {
      // Upserts add references between the rows that are there by now.
      model(Options.plain(OperationKind.UPSERT)).byProfile(documents.draw(12));
    }
    session.connection().commit();
  }

  /**
   * A fault makes Sheaf keep the input's order, which would hide a wrong reordering. So most calls
   * have at most one.
   */
  private List<Sample> drawDocuments() throws SQLException {
    Documents documents = new Documents(schema, options, random);
    if (random.nextInt(3) == 0) {
      return documents.draw(2 + random.nextInt(12));
    }
    boolean repeatsKeys = random.nextBoolean();
    List<Verdict> kept = List.of();
    for (int draws = 0; draws < 6 && kept.stream().allMatch(Verdict::isFaultless); draws++) {
      kept = goodAndOneTooEarly(repeatsKeys ? documents.draw(10) : documents.drawDistinct(12));
    }
    return kept.stream().map(verdict -> verdict.document).toList();
  }

  /** Keeps the good documents and, if there is one, a bad one that would pass if it came last. */
  private List<Verdict> goodAndOneTooEarly(List<Sample> drawn) throws SQLException {
    List<Verdict> verdicts = new ArrayList<>(model.byProfile(drawn));
    List<Verdict> bad = new ArrayList<>(verdicts);
    bad.removeIf(Verdict::isFaultless);
    Collections.shuffle(bad, random);
    for (Verdict candidate : bad) {
      if (model.byProfile(List.of(candidate.document)).get(0).isFaultless()) {
        bad.remove(candidate);
        break;
      }
    }
    session.connection().rollback();
    verdicts.removeAll(bad);
    return verdicts;
  }

  private String describe(Verdict verdict) {
    List<String> owners = new ArrayList<>();
    Shape root = schema.roots.get(0);
    if (root.generatesId && (kind == OperationKind.INSERT || kind == OperationKind.UPSERT)) {
      for (int index : verdict.stored.keySet()) {
        JsonNode record = verdict.document.records().get(index);
        if (!verdict.leftAlone.get(index) && !Options.isDelete(record)) {
          owners.add(options.deletes() ? "" : record.get(root.key.get(0)).asText());
        }
      }
    }
    return describe(
        verdict.status().name(),
        verdict.rowsAffected(),
        verdict.status() == Status.UNCHANGED ? 0 : verdict.unchanged(),
        verdict.faults.stream()
            .limit(options.commitOption().equals("RECORD") ? Long.MAX_VALUE : 1)
            .collect(Collectors.joining(" ")),
        verdict.notStored(),
        owners);
  }

  /** A generated key stands for the natural key of the row that has it. */
  private String describe(JsonNode result) throws SQLException {
    List<String> owners = new ArrayList<>();
    Shape root = schema.roots.get(0);
    for (JsonNode key : result.path("keys")) {
      if (key.has("ID") && options.deletes()) {
        // A later record may have deleted the row.
        owners.add("");
      } else if (key.has("ID")) {
        session
            .query("SELECT * FROM " + root.table + " WHERE ID = " + key.get("ID"))
            .forEach(row -> owners.add(row.get(root.key.get(0))));
      }
    }
    List<String> paths = new ArrayList<>();
    (result.has("errors") ? result.get("errors") : List.of(result))
        .forEach(error -> paths.add(error.path("path").asText()));
    return describe(
        result.get("status").asText(),
        result.get("rowsAffected").asInt(),
        result.path("unchanged").asLong(),
        String.join(" ", paths),
        result.path("notStored").toString(),
        owners);
  }

  private String describe(
      String status,
      int rows,
      long unchanged,
      String path,
      String notStored,
      List<String> keyOwners) {
    return "%s rows=%d unchanged=%d path=%s notStored=%s keys of %s"
        .formatted(status, rows, unchanged, schema.defers ? "" : path, notStored, keyOwners);
  }
}
