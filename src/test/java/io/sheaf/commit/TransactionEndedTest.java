package io.sheaf.commit;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.FAILED;
import static io.sheaf.operation.Status.REJECTED;
import static io.sheaf.operation.Status.ROLLED_BACK;
import static io.sheaf.operation.Status.UNKNOWN;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Product;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;

/** Users' code that commits where no reading of its text could tell. */
public class TransactionEndedTest extends WriteBehaviour {
  /** A routine for H2: it stores a book, commits from 100 on, and fails from 200 on. */
  public static void store(Connection connection, int id) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute("INSERT INTO BOOKS (ID) VALUES (" + id + ")");
      if (id >= 100) {
        statement.execute("COMMIT");
        statement.execute("INSERT INTO BOOKS (ID) VALUES (" + (id >= 200 ? id : -id) + ")");
      }
    }
  }

  @BeforeEach
  void createRoutine() {
    assumeTrue(db.product() != Product.POSTGRESQL, "PostgreSQL refuses a commit in a routine.");
    createBooks();
    db.execute(
        db.product() == Product.ORACLE
            ? """
            CREATE PROCEDURE STORE(N NUMBER) AS BEGIN
              INSERT INTO BOOKS (ID) VALUES (N);
              IF N >= 100 THEN
                COMMIT;
                INSERT INTO BOOKS (ID) VALUES (CASE WHEN N >= 200 THEN N ELSE -N END);
              END IF;
            END;\
            """
            : "CREATE ALIAS STORE FOR '" + getClass().getName() + ".store'");
  }

  private Write call() {
    return insert("BOOKS").query("CALL STORE(:ID)");
  }

  private static String[] ids(int... ids) {
    return IntStream.of(ids).mapToObj("{'ID':%d}"::formatted).toArray(String[]::new);
  }

  @OnEachDatabase
  void codeThatKeepsToTheTransactionIsUndoneAsUsual() {
    call().run(ids(1, 1, 2)).gives(COMMITTED, REJECTED, COMMITTED);
    call()
        .inOneTransaction()
        .set("batchCount", 1)
        .run(ids(3, 4, 1))
        .gives(ROLLED_BACK, ROLLED_BACK, REJECTED);
    assertRows("SELECT ID FROM BOOKS", "1", "2");
  }

  @OnEachDatabase
  void allSinceTheLastCommitIsUnknownAndTheWritingEnds() {
    call()
        .set("batchCount", 2)
        .run(ids(1, 2, 3, 100, 5))
        .gives(COMMITTED, COMMITTED, UNKNOWN, UNKNOWN, FAILED)
        .says(2, "TRANSACTION_ENDED", "stored in part")
        .says(4, "Nothing of this document is stored");
    assertRows("SELECT ID FROM BOOKS", "1", "2", "3", "100");
  }

  @OnEachDatabase
  void aCommitBeforeAFailureIsNoRejection() {
    call().run(ids(1, 200)).gives(UNKNOWN, UNKNOWN);
    assertRows("SELECT ID FROM BOOKS", "1", "200");
  }

  @OnEachDatabase
  void aCommitBeforeAnotherDocumentsFailureIsNoRollback() {
    call()
        .inOneTransaction()
        .set("batchCount", 1)
        .run(ids(1, 100, 1, 4))
        .gives(UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN);
  }

  @OnEachDatabase
  void aBeforeOrAfterStatementIsWatchedToo() {
    insert("BOOKS")
        .inOneTransaction()
        .set("beforeStatement", "CALL STORE(100)")
        .set("receiptTable", "NONE")
        .run(ids(1, 2))
        .gives(UNKNOWN, UNKNOWN)
        .says(1, "Before Statement");
    insert("BOOKS")
        .inOneTransaction()
        .set("afterStatement", "CALL STORE(101)")
        .run(ids(3, 4))
        .gives(UNKNOWN, UNKNOWN)
        .says(0, "After Statement", "stored in part");
    assertRows("SELECT ID FROM BOOKS", "100", "3", "4", "101");
  }
}
