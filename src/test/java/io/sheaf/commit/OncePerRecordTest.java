package io.sheaf.commit;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.FAILED;
import static io.sheaf.operation.Status.PARTIAL;
import static io.sheaf.operation.Status.REJECTED;
import static io.sheaf.operation.Status.ROLLED_BACK;
import static io.sheaf.operation.Status.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.core.JsonGenerator;
import io.sheaf.commit.faults.Sweep;
import io.sheaf.commit.result.Entries;
import io.sheaf.commit.settings.CommitSettings;
import io.sheaf.commit.transaction.Receipts;
import io.sheaf.commit.work.Packing;
import io.sheaf.commit.work.PlannedRecord;
import io.sheaf.commit.work.RecordWork;
import io.sheaf.commit.work.RunFailure;
import io.sheaf.database.Database;
import io.sheaf.database.ShortPauses;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.operation.Call;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Problem;
import io.sheaf.operation.Status;
import io.sheaf.testing.Fault;
import io.sheaf.testing.Feature;
import io.sheaf.testing.JdbcCall;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Product;
import io.sheaf.testing.ReceiptTables;
import io.sheaf.testing.Step;
import io.sheaf.testing.WriteBehaviour;
import io.sheaf.testing.Written;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;

/** The commit options, receipts and results of calls, with a routine that the test plays itself. */
@ExtendWith(ShortPauses.class)
class OncePerRecordTest extends WriteBehaviour {
  private static final int UNSUCCESSFUL = 13;
  private static final int COMMITS = 100;
  private static final int RAISES = -1;

  private final List<Integer> calls = new ArrayList<>();
  private RecordWork.Guard guard = RecordWork.Guard.TRANSACTION;

  /** Stores its argument. 13 then reports no success, and from 100 on it commits. */
  private final class Store extends PlayedWork {
    private final Database database;

    Store(Database database) {
      this.database = database;
    }

    @Override
    public void run(List<PlannedRecord<Integer>> records, Packing packing) throws RunFailure {
      for (PlannedRecord<Integer> record : records) {
        try {
          call(record);
        } catch (SQLException e) {
          setOutputs(record, Map.of());
          throw new RunFailure(record, e);
        }
      }
    }

    private void call(PlannedRecord<Integer> record) throws SQLException, RunFailure {
      int n = record.plan();
      calls.add(n);
      PreparedStatement insert = database.prepare(db.sql("INSERT INTO T VALUES (?)"));
      insert.setInt(1, n);
      insert.executeUpdate();
      if (n >= COMMITS) {
        database.connection().commit();
      }
      setOutputs(record, Map.of("N", n));
      if (n % COMMITS == UNSUCCESSFUL) {
        throw new RunFailure(record, new Problem(ErrorCode.UNSUCCESSFUL, "It said no."));
      }
      record.addAffected(1);
    }

    private void setOutputs(PlannedRecord<Integer> record, Map<String, Integer> outputs) {
      try (Entries entries = record.entries()) {
        JsonGenerator json = entries.start();
        for (Map.Entry<String, Integer> output : outputs.entrySet()) {
          json.writeNumberField(output.getKey(), output.getValue());
        }
        json.writeEndObject();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public Guard guard() {
      return guard;
    }
  }

  @BeforeEach
  void createTables() {
    db.execute("CREATE TABLE T (N NUMBER(9) CHECK (N > 0))", ReceiptTables.DDL);
  }

  private void run(Call call) {
    CommitSettings settings = new CommitSettings(call.settings());
    try (Database database = Database.open(call.settings())) {
      Receipts receipts =
          Receipts.open(
              database, settings.receipts, "PROCEDURE", new ObjectName(db.schema(), "STORE"));
      DocumentLoop.run(call, settings, database, receipts, catalog -> new Store(database));
    }
  }

  private Step step(String option) {
    return new Step(this::run, true, "STORE")
        .setAll(db.connectionFields())
        .set("commitOption", option);
  }

  private static String document(Object... arguments) {
    return Stream.of(arguments).map("{\"N\":%s}"::formatted).toList().toString();
  }

  @OnEachDatabase
  void underProfileAFailedCallUndoesItsDocumentAndNoCallIsMadeTwice() {
    Written written =
        new Written(
                step("PROFILE")
                    .run(
                        document(1),
                        document(UNSUCCESSFUL),
                        document(2, RAISES, 3),
                        document(4, 5),
                        document(6, null),
                        document(7)))
            .gives(COMMITTED, REJECTED, REJECTED, COMMITTED, REJECTED, COMMITTED)
            .has(1, "{'errorCode':'UNSUCCESSFUL','outputs':[{'N':13,'_status':'NOT_STORED'}]}")
            .has(
                2,
                "{'path':'/1','outputs':[{'_record':0,'N':2,'_status':'NOT_STORED'},{'_record':1,'_status':'NOT_STORED'}]}")
            .says(3, "COMMITTED: 2 calls");

    assertThat(written.payload(3))
        .hasToString(
            "{\"status\":\"COMMITTED\",\"outputs\":[{\"_record\":0,\"N\":4},{\"_record\":1,\"N\":5}]}");
    assertThat(calls).containsExactly(1, UNSUCCESSFUL, 2, RAISES, 4, 5, 7);
    assertTable("T", "1", "4", "5", "7");
  }

  @OnEachDatabase
  void underRecordTheOtherCallsShareACommit() {
    new Written(step("RECORD").run(document(1, UNSUCCESSFUL, 2, null, RAISES), document(3)))
        .gives(PARTIAL, COMMITTED)
        .has(
            0,
            "{'notStored':[[1,1],[3,4]],'errorCount':3,'outputs':[{'_record':0,'N':1},{'_record':1,'N':13,'_status':'NOT_STORED'},{'_record':2,'N':2},{'_record':4,'_status':'NOT_STORED'}]}");

    assertThat(db.tap().count("commit")).isOne();
    assertTable("T", "1", "2", "3");
  }

  @OnEachDatabase
  void underTransactionTheFirstFailureUndoesAll() {
    new Written(step("TRANSACTION").run(document(1), document(UNSUCCESSFUL), document(2)))
        .gives(ROLLED_BACK, REJECTED, ROLLED_BACK);

    assertThat(calls).containsExactly(1, UNSUCCESSFUL);
    assertTable("T");
  }

  @OnEachDatabase
  void aLateBadRecordOfALargeDocumentPreventsEveryCall() {
    String padded = "1" + " ".repeat(5 << 20);
    new Written(
            step("PROFILE").run(document(padded, padded, 2, null), document(padded, padded, 2, 3)))
        .gives(REJECTED, COMMITTED)
        .has(0, "{'path':'/3'}");

    assertThat(calls).containsExactly(1, 1, 2, 3);
  }

  @OnEachDatabase
  void aRoutineThatCommitsIsNoticed() {
    new Written(
            step("PROFILE").set("batchCount", 2).run(document(1), document(COMMITS), document(2)))
        .gives(UNKNOWN, UNKNOWN, FAILED)
        .says(0, "TRANSACTION_ENDED");
    new Written(step("PROFILE").run(document(COMMITS + UNSUCCESSFUL), document(4)))
        .gives(UNKNOWN, FAILED);
  }

  @OnEachDatabase
  void ifItIsMeantToCommitAFailedCallIsUnknownAndLaterCallsRun() {
    guard = RecordWork.Guard.IMPOSSIBLE;
    new Written(
            step("RECORD")
                .run(document(COMMITS, COMMITS + UNSUCCESSFUL, null, RAISES, 1), document(2)))
        .gives(UNKNOWN, COMMITTED)
        .has(0, "{'unknown':[[1,1],[3,3]],'notStored':[[2,2]],'errorCount':3}");
    assertTable("T", "100", "113", "1", "2");

    db.tap().after(JdbcCall::isExecution).kill();
    new Written(step("RECORD").run(document(7), document(8))).gives(UNKNOWN, FAILED);
    assertThat(calls).containsOnlyOnce(7).doesNotContain(8);
  }

  private Step withReceipts(String option) {
    return step(option).set("receiptTable", "RECEIPTS").set("receiptKey", "N");
  }

  @OnEachDatabase
  void aRecordWithAReceiptGetsNoCall() {
    new Written(withReceipts("RECORD").run(document(1, UNSUCCESSFUL), document(1, 2)))
        .has(1, "{'unchanged':1,'outputs':[{'_record':1,'N':2}]}");

    assertThat(calls).containsExactly(1, UNSUCCESSFUL, 2);
    assertRows(
        "SELECT RECEIPT_SCOPE, RECEIPT_KEY FROM RECEIPTS",
        "PROCEDURE+STORE|1",
        "PROCEDURE+STORE|2");
  }

  @OnEachDatabase
  void callsRepeatedAfterALostCommitKeepOneEntryEach() {
    db.tap().before("commit").kill();
    new Written(withReceipts("RECORD").run(document(1, UNSUCCESSFUL, 2)))
        .has(
            0,
            "{'notStored':[[1,1]],'outputs':[{'_record':0,'N':1},{'_record':1,'N':13,'_status':'NOT_STORED'},{'_record':2,'N':2}]}");

    assertThat(calls).containsExactly(1, UNSUCCESSFUL, 2, 1, 2);
    assertTable("T", "1", "2");
  }

  @OnEachDatabase
  void aDeadConnectionAtAnyCallLeavesTrueResults() {
    List<Integer> numbers = List.of(1, UNSUCCESSFUL, 2);
    Set<Status> seen =
        new Sweep(db, step("PROFILE"), () -> db.execute("DELETE FROM T"))
            .onlyWork()
            .run(
                numbers.stream().map(OncePerRecordTest::document).toList(),
                Fault::kill,
                outcome -> {
                  for (int i = 0; i < numbers.size(); i++) {
                    Status status = outcome.result(i).status();
                    if (status != UNKNOWN) {
                      assertThat(db.rows("SELECT N FROM T WHERE N = " + numbers.get(i)))
                          .hasSize(status == COMMITTED ? 1 : 0);
                    }
                  }
                });

    assertThat(seen).contains(COMMITTED, REJECTED, FAILED, UNKNOWN);
  }

  @OnEachDatabase(needs = Feature.DEFERRED_CONSTRAINTS)
  void aSharedCommitThatIsRefusedRepeatsNoCallAndLaterOnesCommitAlone() {
    db.execute("ALTER TABLE T ADD CONSTRAINT ONCE UNIQUE (N) DEFERRABLE INITIALLY DEFERRED");
    new Written(
            step("PROFILE")
                .set("batchCount", 2)
                .run(document(1), document(1), document(2), document(2)))
        .gives(ROLLED_BACK, ROLLED_BACK, COMMITTED, REJECTED)
        .says(0, "ONCE", "Batch Count 1");

    assertThat(calls).containsExactly(1, 1, 2, 2);
  }

  @OnEachDatabase
  void aCallerThatGuardsItselfCostsOneRoundTripACall() {
    assumeTrue(
        db.product() != Product.POSTGRESQL, "There a failed statement undoes more than itself.");
    guard = RecordWork.Guard.WORK;
    new Written(step("PROFILE").run(document(1), document(RAISES), document(2)))
        .gives(COMMITTED, REJECTED, COMMITTED);

    assertThat(db.tap().work()).containsExactly("INSERT T", "INSERT T", "INSERT T", "commit");
    assertThat(db.tap().count("setSavepoint")).isZero();
    assertTable("T", "1", "2");
  }
}
