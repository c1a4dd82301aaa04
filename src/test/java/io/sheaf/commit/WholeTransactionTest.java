package io.sheaf.commit;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.PARTIAL;
import static io.sheaf.operation.Status.REJECTED;
import static io.sheaf.operation.Status.ROLLED_BACK;
import static io.sheaf.operation.Status.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.testing.Feature;
import io.sheaf.testing.Input;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import io.sheaf.testing.Written;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;

class WholeTransactionTest extends WriteBehaviour {
  @OnEachDatabase
  void oneBadDocumentRollsBackAll() {
    createBooks();

    insert("BOOKS")
        .inOneTransaction()
        .run(book(1), badBook(2), book(3))
        .gives(ROLLED_BACK, REJECTED, ROLLED_BACK)
        .has(0, "{'rowsAffected':0}")
        .says(0, "document 2", "safe to resend")
        .says(2, "document 2");

    assertTable("BOOKS");
  }

  @OnEachDatabase
  void blamesTheFirstFailingDocumentWhateverTheBatchCount() {
    createOrders();
    for (int batchCount : new int[] {1, 3, 1000}) {
      insert("H")
          .inOneTransaction()
          .set("batchCount", batchCount)
          .run(order(1, 1, 1), order(2, 1), order(3, 1, -1), order(1), "{'ID':")
          .gives(ROLLED_BACK, ROLLED_BACK, REJECTED, ROLLED_BACK, ROLLED_BACK)
          .has(2, "{'table':'L','path':'/L/1'}");

      assertTable("H");
    }
  }

  @OnEachDatabase
  void aStreamThatThrowsLeavesNoRows() {
    createBooks();
    Input[] inputs =
        Stream.of(many(6, WriteBehaviour::book)).map(Write::input).toArray(Input[]::new);
    inputs[4] =
        Input.from(
            () ->
                new InputStream() {
                  @Override
                  public int read() {
                    throw new IllegalStateException("the store is gone");
                  }
                });

    Written written = insert("BOOKS").inOneTransaction().set("batchCount", 2).run(inputs);

    assertThat(db.tap().work()).contains("INSERT BOOKS").doesNotContain("commit");
    assertThat(written.outcome().statuses()).doesNotContain(COMMITTED, PARTIAL, UNKNOWN);
    assertTable("BOOKS");
  }

  @OnEachDatabase
  void undoesUpdatesUpsertsAndDeletes() {
    createBooks();
    fill("BOOKS", "1, 'old'");

    for (Write write : List.of(update("BOOKS"), upsert("BOOKS"), delete("BOOKS"))) {
      write
          .inOneTransaction()
          .set("batchCount", 1)
          .set("unknownFields", "IGNORE")
          .run(book(1), "{'TITLE':'no key'}")
          .gives(ROLLED_BACK, REJECTED);

      assertTable("BOOKS", "1|old");
    }
  }

  @OnEachDatabase(needs = Feature.DEFERRED_CONSTRAINTS)
  void aConstraintThatFailsAtTheCommitIsNamed() {
    db.execute(
        "CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, PAL NUMBER(9)"
            + " CONSTRAINT HAS_PAL REFERENCES T (ID) DEFERRABLE INITIALLY DEFERRED)");
    Write write = insert("T").inOneTransaction().set("batchCount", 1);

    write.run("{'ID':1}", "{'ID':2,'PAL':9}").gives(ROLLED_BACK, ROLLED_BACK).says(0, "HAS_PAL");
    assertTable("T");

    write.run("{'ID':2,'PAL':9}", "{'ID':9}").commitsAll();
  }
}
