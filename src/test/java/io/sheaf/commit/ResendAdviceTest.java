package io.sheaf.commit;

import static io.sheaf.operation.Status.PARTIAL;
import static io.sheaf.operation.Status.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.engine.OperationKind;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Step;
import io.sheaf.testing.WriteBehaviour;
import io.sheaf.testing.Written;

/** A Try/Catch step sees only the message, so that alone must say what to resend. */
class ResendAdviceTest extends WriteBehaviour {
  @OnEachDatabase
  void aPartialResultNamesTheRecordsAndNeverAsksForTheDocument() {
    createBooks();
    Written written =
        insert("BOOKS")
            .byRows(3)
            .run(array(book(1), badBook(2), book(3), book(4), book(1)))
            .gives(PARTIAL);

    assertThat(written.outcome().result(0).message())
        .endsWith("Counting from 0, resend only records 1-2, 4.")
        .doesNotContain("again");
  }

  @OnEachDatabase
  void anUnknownResultNamesWhatToLookForAndWhatIsMissing() {
    createBooks();
    db.tap().after("commit").number(2).kill();
    Step step =
        db.step(OperationKind.INSERT, "BOOKS").set("commitOption", "RECORD").set("batchCount", 2);

    new Written(
            step.run(
                array(book(1), book(2), book(3), "{'X':1}", book(5), book(6)).replace('\'', '"')))
        .gives(UNKNOWN)
        .says(
            0,
            "got no answer",
            "look for records 2, 4 in",
            "safe to resend: records 3, 5.",
            "other records are stored")
        .has(0, "{'unknown':[[2,2],[4,4]],'notStored':[[3,3],[5,5]],'errorCount':1}");
  }

  @OnEachDatabase
  void aVeryLongListIsCutButKeepsItsLastRange() {
    createBooks();
    insert("BOOKS")
        .set("commitOption", "RECORD")
        .run(array(many(4010, n -> n % 2 == 0 ? "{'X':1}" : book(n))))
        .says(0, "records 1, 3, 5,", "3999, 4 more that only the payload lists, 4009.");
  }

  @OnEachDatabase
  void aFlatFileOrXmlIsToldThatWritesReadJson() {
    createBooks();
    insert("BOOKS")
        .rejects("ID,TITLE\n1,ok\n", "reads JSON", "Batch")
        .rejects("<BOOKS><ID>1</ID></BOOKS>", "reads JSON", "map");
  }
}
