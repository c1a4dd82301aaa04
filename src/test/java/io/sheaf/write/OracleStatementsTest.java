package io.sheaf.write;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.FAILED;
import static io.sheaf.operation.Status.REJECTED;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Product;
import io.sheaf.testing.WriteBehaviour;
import io.sheaf.testing.oracle.OraErrors;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;

/** Where Oracle would let a write report success for nothing. */
public class OracleStatementsTest extends WriteBehaviour {
  /** A routine for H2 that finds no data for 0. */
  public static void find(int id) throws SQLException {
    if (id == 0) {
      throw OraErrors.of(1403, "no data found");
    }
  }

  @BeforeEach
  void createTables() {
    assumeTrue(db.product().speaksOracle());
    createBooks();
    db.execute("CREATE GLOBAL TEMPORARY TABLE STAGE (ID NUMBER(9)) ON COMMIT DELETE ROWS");
  }

  @OnEachDatabase
  void aCallThatFindsNoDataIsRejected() {
    db.execute(
        db.product() == Product.ORACLE
            ? "CREATE PROCEDURE FIND(N NUMBER) AS BEGIN IF N = 0 THEN RAISE NO_DATA_FOUND; END IF;"
                + " END;"
            : "CREATE ALIAS FIND FOR '" + getClass().getName() + ".find'");
    for (String call : List.of("CALL FIND(:ID)", "/* checks */ call FIND(:ID); -- one by one")) {
      insert("BOOKS")
          .set("query", call)
          .run("{'ID':1}", "{'ID':0}")
          .gives(COMMITTED, REJECTED)
          .says(1, "ORA-01403");
    }
  }

  @OnEachDatabase
  void aTableThatEmptiesOnCommitIsNeverReportedAsStored() {
    insert("STAGE").isRefused("After Statement", "STAGE is a temporary table");
    insert("BOOKS")
        .query("INSERT INTO stage (ID) VALUES (:ID)")
        .isRefused("STAGE is a temporary table");
    insert("*").run("{'STAGE':{'ID':1}}").gives(FAILED).says(0, "STAGE is a temporary table");
  }

  @OnEachDatabase
  void anAfterStatementCanUseItsRows() {
    insert("STAGE")
        .inOneTransaction()
        .set("afterStatement", "INSERT INTO BOOKS (ID) SELECT ID FROM STAGE")
        .run("{'ID':1}")
        .commitsAll();
    assertTable("BOOKS", "1|NULL");
  }
}
