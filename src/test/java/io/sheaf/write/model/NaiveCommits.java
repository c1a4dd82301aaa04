package io.sheaf.write.model;

import com.fasterxml.jackson.databind.JsonNode;
import io.sheaf.operation.Status;
import io.sheaf.write.model.Documents.Sample;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The commit options, one record at a time. Savepoints stand in for commits, so that the caller can
 * look at the tables and then undo everything.
 */
final class NaiveCommits {
  private final Session session;
  private final Connection connection;
  private final Options options;
  private final boolean defers;
  private final NaiveRecords records;
  private final NaiveReceipts receipts;

  NaiveCommits(Session session, Schema schema, Options options) {
    this.session = session;
    this.connection = session.connection();
    this.options = options;
    this.defers = schema.defers;
    this.records = new NaiveRecords(session, schema, options);
    this.receipts = new NaiveReceipts(session);
  }

  List<Verdict> call(List<Sample> documents, int batchCount, boolean anyTable) throws SQLException {
    records.begin(Options.Per.CALL);
    receipts.beginCall();
    return switch (options.commitOption()) {
      case "PROFILE" -> byProfile(documents);
      case "RECORD" -> byRecord(documents);
      case "ROWS" -> byRows(documents, batchCount, anyTable);
      default -> asOneTransaction(documents, anyTable);
    };
  }

  List<Verdict> byProfile(List<Sample> documents) throws SQLException {
    List<Verdict> verdicts = documents.stream().map(Verdict::new).toList();
    for (Verdict verdict : verdicts) {
      List<JsonNode> all = verdict.document.records();
      // A document is read before it is written, so a fault in its form is the one that is named.
      int malformed =
          IntStream.range(0, all.size())
              .filter(i -> isMalformed(all.get(i)))
              .findFirst()
              .orElse(-1);
      Savepoint start = connection.setSavepoint();
      if (!(malformed < 0 ? writeAll(verdict) : write(verdict, malformed))
          || !wouldCommit(verdict)) {
        connection.rollback(start);
        verdict.stored.clear();
      }
    }
    return verdicts;
  }

  private List<Verdict> byRows(List<Sample> documents, int batchCount, boolean anyTable)
      throws SQLException {
    List<Verdict> verdicts = documents.stream().map(Verdict::new).toList();
    int rows = 0;
    boolean skipping = false;
    for (Verdict verdict : verdicts) {
      List<JsonNode> all = verdict.document.records();
      for (int i = 0; i < all.size(); i++) {
        Savepoint start = connection.setSavepoint();
        if (!skipping && !write(verdict, i)) {
          connection.rollback(start);
          skipping = true;
        }
        rows += isMalformed(all.get(i)) ? 1 : objectsIn(all.get(i)) - (anyTable ? 1 : 0);
        if (rows >= batchCount) {
          rows = 0;
          skipping = false;
        }
      }
    }
    return verdicts;
  }

  private List<Verdict> byRecord(List<Sample> documents) throws SQLException {
    List<Verdict> verdicts = documents.stream().map(Verdict::new).toList();
    for (Verdict verdict : verdicts) {
      for (int i = 0; i < verdict.document.records().size(); i++) {
        Savepoint start = connection.setSavepoint();
        if (!write(verdict, i) || !wouldCommit(verdict)) {
          connection.rollback(start);
          verdict.stored.remove(i);
        }
      }
    }
    return verdicts;
  }

  private List<Verdict> asOneTransaction(List<Sample> documents, boolean anyTable)
      throws SQLException {
    List<Verdict> verdicts = documents.stream().map(Verdict::new).toList();
    Savepoint start = connection.setSavepoint();
    // A fault in the form of the very first record is found before anything runs.
    List<JsonNode> all =
        documents.stream().flatMap(document -> document.records().stream()).toList();
    boolean begins =
        all.stream()
            .takeWhile(record -> !isMalformed(record))
            .anyMatch(record -> !anyTable || objectsIn(record) > 1);
    boolean tooFew = !begins && !(options.before() + options.after()).isEmpty();
    boolean good = !begins || runs(options.before());
    for (Verdict verdict : verdicts) {
      good = good && writeAll(verdict);
    }
    if (!good || tooFew || (begins && !receipts.isResend() && !runs(options.after()))) {
      connection.rollback(start);
      for (Verdict undone : verdicts) {
        undone.stored.clear();
        undone.bystander = Status.ROLLED_BACK;
      }
    }
    return verdicts;
  }

  private boolean wouldCommit(Verdict verdict) throws SQLException {
    boolean passes =
        !defers || (runs("set constraints all immediate") && runs("set constraints all deferred"));
    if (!passes) {
      verdict.faults.add("");
    }
    return passes;
  }

  private boolean runs(String statement) throws SQLException {
    try {
      if (!statement.isEmpty()) {
        records.change(statement, "");
      }
      return true;
    } catch (NaiveRecords.Refusal e) {
      return false;
    }
  }

  private boolean writeAll(Verdict verdict) throws SQLException {
    Sample document = verdict.document;
    List<JsonNode> all = document.records();
    boolean isKeyed =
        options.receipts() == Options.Per.DOCUMENT
            && all.stream().limit(1).noneMatch(NaiveCommits::isMalformed);
    records.begin(Options.Per.DOCUMENT);
    try {
      verdict.resent =
          isKeyed && receipts.has(document.message(), all, all.isEmpty() ? "" : document.pathOf(0));
    } catch (NaiveRecords.Refusal e) {
      verdict.faults.add(e.getMessage());
      return false;
    }
    boolean earnsReceipt = all.isEmpty();

    for (int i = 0; i < all.size(); i++) {
      if (!write(verdict, i)) {
        return false;
      }
      earnsReceipt |= !records.notFound();
    }
    if (isKeyed && !verdict.resent && earnsReceipt) {
      receipts.add(document.message(), all);
    }
    return true;
  }

  private boolean write(Verdict verdict, int index) throws SQLException {
    JsonNode record = verdict.document.records().get(index);
    String path = verdict.document.pathOf(index);
    try {
      if (isMalformed(record)) {
        throw new NaiveRecords.Refusal(path);
      }
      boolean isKeyed = options.receipts() == Options.Per.RECORD;
      int message = record.path(Options.MESSAGE).asInt();
      boolean resent = verdict.resent || (isKeyed && receipts.has(message, record, path));

      verdict.stored.put(index, resent ? 0 : records.write(verdict.document, index));
      verdict.leftAlone.set(index, resent || records.leftAlone());
      if (isKeyed && !resent && !records.notFound()) {
        receipts.add(message, record);
      }
      return true;
    } catch (NaiveRecords.Refusal e) {
      verdict.faults.add(e.getMessage());
      return false;
    }
  }

  private static boolean isMalformed(JsonNode record) {
    return !record.isObject() || (record.has(Documents.UNKNOWN_FIELD) && !Options.isDelete(record));
  }

  private static int objectsIn(JsonNode node) {
    if (Options.isDelete(node)) {
      return 1;
    }
    int count = node.isObject() ? 1 : 0;
    for (JsonNode element : node) {
      count += objectsIn(element);
    }
    return count;
  }
}
