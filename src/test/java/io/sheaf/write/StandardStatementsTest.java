package io.sheaf.write;

import static io.sheaf.operation.Status.COMMITTED;
import static io.sheaf.operation.Status.FAILED;
import static io.sheaf.operation.Status.REJECTED;
import static io.sheaf.operation.Status.ROLLED_BACK;
import static io.sheaf.operation.Status.SKIPPED;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.commit.settings.CommitSettings;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Settings;
import io.sheaf.testing.Feature;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;

class StandardStatementsTest extends WriteBehaviour {
  private static final String INSERT = "INSERT INTO BOOKS (TITLE, ID) VALUES (:TITLE, :ID)";
  private static final String UPDATE = "UPDATE BOOKS SET TITLE = :TITLE WHERE ID >= :ID";

  @BeforeEach
  void createTable() {
    createBooks();
  }

  @OnEachDatabase
  void parametersAreBoundByName() {
    insert("BOOKS")
        .query(INSERT + ";")
        .run("{'ID':1,'TITLE':'x'}", "{'title':'y','id':2}", badBook(3), "{'ID':4}")
        .gives(COMMITTED, COMMITTED, REJECTED, COMMITTED);

    assertTable("BOOKS", "1|x", "2|y", "4|NULL");
  }

  @OnEachDatabase
  void aPositionalParameterIsRefusedShowingTheNamedForm() {
    insert("BOOKS").query("INSERT INTO BOOKS VALUES (?, ?)").isRefused("(:ID, :TITLE)");
    insert("BOOKS").query("INSERT INTO BOOKS VALUES (:1, :2)").isRefused("(:ID, :TITLE)");
  }

  @OnEachDatabase
  void colonsInLiteralsAndCommentsAreNoParameters() {
    update("BOOKS")
        .query("INSERT /* :A */ INTO BOOKS VALUES (:ID + :ID, ':B;') -- :C, COMMIT\n")
        .run("{'ID':2}")
        .commitsAll();

    assertTable("BOOKS", "4|:B;");
  }

  @OnEachDatabase
  void aParameterNamedLikeAColumnTakesItsType() {
    db.execute("CREATE TABLE T (CODE CHAR(6), D DATE, N NUMBER, V VARCHAR2(9))");
    fill("T", "'XY', NULL, NULL, NULL");

    update("T")
        .query("UPDATE T SET D = :D, N = :AMOUNT, V = :WORDS WHERE CODE = :CODE")
        .rejects("{'CODE':'XY','D':'soon','AMOUNT':1,'WORDS':'w'}", "'soon'")
        .run(
            "{'CODE':'XY','D':null,'AMOUNT':null,'WORDS':null}",
            "{'CODE':'XY','D':'20260304 235959.700','AMOUNT':1.25,'WORDS':'007'}")
        .commitsAll();

    assertTable("T", "XY|2026-03-04T23:59:59|1.25|007");
  }

  @OnEachDatabase
  void fieldsAndParametersMustAgree() {
    createOrders();

    update("BOOKS").query(UPDATE).rejects("{'ID':1}", "MISSING_PARAMETER", "TITLE");
    insert("H")
        .query("INSERT INTO H (ID) VALUES (:ID)")
        .rejects("{'ID':1,'NOTE':'n'}", "UNKNOWN_FIELD", "'NOTE'")
        .rejects(order(1, 1), "UNKNOWN_FIELD", "'L'", "Unknown Fields")
        .set("unknownFields", "IGNORE")
        .run("{'ID':1,'NOTE':'n'}", order(2, 1))
        .commitsAll();
    assertTable("H", "1|NULL", "2|NULL");
    assertTable("L");
  }

  @OnEachDatabase
  void reportsTheRowsThatTheStatementChanged() {
    fill("BOOKS", "1, 'old'", "2, 'old'", "3, 'old'");

    update("BOOKS")
        .query(UPDATE)
        .run(book(2), book(9))
        .has(0, "{'status':'COMMITTED','rowsAffected':2}")
        .says(1, "REJECTED: NOT_FOUND");
    delete("BOOKS")
        .query("DELETE FROM BOOKS WHERE TITLE = :TITLE")
        .run("{'TITLE':'ok'}", "{'TITLE':'none'}")
        .has(0, "{'status':'COMMITTED','rowsAffected':2}")
        .has(1, "{'status':'COMMITTED','rowsAffected':0}");
  }

  @OnEachDatabase
  void obeysEachCommitOption() {
    Write write = insert("BOOKS").query(INSERT);

    write.inOneTransaction().run(book(1), badBook(2)).gives(ROLLED_BACK, REJECTED);
    write.byRows(3).run(book(3), badBook(4), book(5)).gives(COMMITTED, REJECTED, SKIPPED);

    assertTable("BOOKS", "3|ok");
  }

  @OnEachDatabase(needs = Feature.BLOCKS)
  void aBlockRunsWholeOrNotAtAllAndCountsNoRows() {
    insert("BOOKS")
        .query(
            "BEGIN INSERT INTO BOOKS (ID) VALUES (:ID);"
                + " INSERT INTO BOOKS VALUES (:ID + 10, :TITLE); END;\n/")
        .run(book(1), badBook(2))
        .gives(COMMITTED, REJECTED)
        .has(0, "{'rowsAffected':0}");

    assertTable("BOOKS", "1|NULL", "11|ok");
  }

  @OnEachDatabase
  void whatWouldEndTheTransactionIsASettingsError() {
    for (String query :
        List.of(
            "truncate table BOOKS",
            "/* tidy */ DROP TABLE BOOKS",
            INSERT + "; COMMIT",
            "BEGIN " + INSERT + "; commit; END;",
            "BEGIN NULL; EXCEPTION WHEN OTHERS THEN ROLLBACK; END;",
            "BEGIN EXECUTE IMMEDIATE 'DROP TABLE BOOKS'; END;")) {
      insert("BOOKS").set("query", query).isRefused("Standard Statement", "remove ");
    }
  }

  @OnEachDatabase
  void aStatementThatTheDatabaseCannotParseIsNoDocumentsFault() {
    insert("BOOKS")
        .query("INSERT INTO MISSING VALUES (:ID)")
        .run("{'ID':1}", "{'ID':2}")
        .gives(FAILED, FAILED);
  }

  @OnEachDatabase
  void aStatementCanConvertAValueOfAnUnsupportedType() {
    db.execute("CREATE TABLE T (ID NUMBER, SPAN INTERVAL DAY TO SECOND)");

    insert("T")
        .query("INSERT INTO T VALUES (:ID, CAST(:SPAN AS INTEGER) * INTERVAL '1' DAY)")
        .run("{'ID':1,'SPAN':3}")
        .commitsAll();

    assertRows("SELECT ID FROM T WHERE SPAN = INTERVAL '3' DAY", "1");
  }

  @OnEachDatabase
  void aDateParameterMustNotBeParsedAgain() {
    db.execute("CREATE TABLE T (DUE DATE)");

    insert("T")
        .set("query", "INSERT INTO T VALUES (to_date( :due, 'YYYY-MM-DD'))")
        .isRefused("Standard Statement", ":due", "Date Format");
    insert("T")
        .query("INSERT INTO T VALUES (to_date(:DUE_TEXT, 'YYYY-MM-DD'))")
        .run("{'DUE_TEXT':'2026-03-04'}")
        .commitsAll();

    assertRows("SELECT COUNT(*) FROM T WHERE DUE = DATE '2026-03-04'", "1");
  }

  @OnEachDatabase
  void hiddenDdlIsRefusedAndAColumnNamedLikeDdlIsNot() {
    for (String ddl :
        List.of(
            "EXECUTE IMMEDIATE ('TRUNCATE TABLE L')",
            "execute immediate(( N' /* all */ drop table ' || :T))",
            "EXECUTE IMMEDIATE q'[COMMIT]'",
            "DBMS_UTILITY.EXEC_DDL_STATEMENT('DROP TABLE L')",
            "IF :A = 1 THEN COMMIT WORK; END IF",
            "SAVEPOINT A",
            "ROLLBACK TO A",
            "TRUNCATE TABLE L")) {
      insert("BOOKS")
          .set("query", "BEGIN " + ddl + "; END;")
          .isRefused("Standard Statement", "remove ");
    }
    db.execute("CREATE TABLE T (PURGE NUMBER(9), RENAME_TO NUMBER(9))");
    fill("T", "7, 0");
    update("T")
        .query("UPDATE T SET RENAME_TO = CASE WHEN :A = 1 THEN PURGE ELSE PURGE END")
        .run("{'A':1}")
        .commitsAll();
    assertTable("T", "7|7");
    assertThat(
            new CommitSettings(
                    settings(
                        "DECLARE n NUMBER; purge NUMBER; BEGIN n := CASE WHEN n = 1 THEN purge ELSE"
                            + " savepoint END; purge := 1; END;"))
                .after)
        .as("the accepted block")
        .isNotNull();
  }

  private Settings settings(String afterStatement) {
    return db.step(OperationKind.INSERT, "BOOKS").set("afterStatement", afterStatement).settings();
  }

  @OnEachDatabase
  void aStatementWithoutParametersRunsOnceForAnEmptyObjectOrDocument() {
    fill("BOOKS", "0, 'old'");
    update("BOOKS").query("UPDATE BOOKS SET ID = ID + 1").run("{}", "", " \n", "[]").commitsAll();
    assertTable("BOOKS", "3|old");
    update("BOOKS").query(UPDATE).rejects("", "EMPTY_DOCUMENT");
    update("BOOKS")
        .query("UPDATE BOOKS SET ID = NULL")
        .set("includeInput", true)
        .run("")
        .has(0, "{'input':[{}]}");
  }
}
