package io.sheaf.database.dialect.oracle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sheaf.engine.OperationKind;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.OracleLikeDatabase;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Write;
import io.sheaf.testing.WriteBehaviour;
import io.sheaf.testing.oracle.Wire;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;

/** A batch stays one execution in Oracle's driver, whatever its rows hold. */
class OracleBindsTest extends WriteBehaviour {
  private static final List<List<String>> TYPES =
      List.of(
          List.of("NUMBER", "1.5"),
          List.of("INTEGER", "7"),
          List.of("BINARY_FLOAT", "0.5"),
          List.of("BINARY_DOUBLE", "0.25"),
          List.of("CHAR(3)", "'a'"),
          List.of("NCHAR(3)", "'\u65e5'"),
          List.of("VARCHAR2(9)", "'b'"),
          List.of("NVARCHAR2(9)", "'\u672c'"),
          List.of("DATE", "'2026-03-04'"),
          List.of("TIMESTAMP(3)", "'2026-03-04T05:06:07.5'"),
          List.of("TIMESTAMP WITH TIME ZONE", "'2026-03-04T05:06:07+02:00'"),
          List.of("TIMESTAMP WITH LOCAL TIME ZONE", "'2026-03-04T05:06:07Z'"),
          List.of("RAW(3)", "'AQID'"),
          List.of("INTERVAL DAY TO SECOND", "'P1DT2H'"),
          List.of("INTERVAL YEAR TO MONTH", "'P1Y'"),
          List.of("BOOLEAN", "true"));

  /** The table has its LOBs first, and Oracle wants them bound last. */
  private static final List<List<String>> LARGE_TYPES =
      List.of(
          List.of("CLOB", "'" + "c".repeat(5000) + "'"),
          List.of("NCLOB", "'" + "\u65e5".repeat(5000) + "'"),
          List.of("BLOB", "'AQID'"),
          List.of("XMLTYPE", "'<a>" + "x".repeat(3990) + "</a>'"),
          List.of("JSON", "{'a':'" + "x".repeat(1500) + "'}"));

  private Wire wire;

  @BeforeEach
  void requireTheImitation() {
    assumeTrue(db instanceof OracleLikeDatabase);
    wire = ((OracleLikeDatabase) db).server().wire();
  }

  private void create(List<List<String>> types) {
    db.execute(
        "CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, "
            + String.join(", ", many(types.size(), i -> "C" + i + " " + types.get(i - 1).get(0)))
            + ")");
  }

  /** Each column goes through the states in turn, beginning with another than its neighbour. */
  private static String[] rows(List<List<String>> types, String... states) {
    return many(
        6,
        id ->
            "{'ID':"
                + id
                + String.join(
                    "",
                    many(
                        types.size(),
                        i ->
                            states[(id + i) % states.length].formatted(i, types.get(i - 1).get(1))))
                + "}");
  }

  private List<String> trips(Write write, String... documents) {
    wire.takeTrips();
    write.run(documents).commitsAll();
    return wire.takeTrips();
  }

  @OnEachDatabase
  void everyPlainTypeMayBeGivenNullOrAbsent() {
    create(TYPES);
    String[] withNulls = rows(TYPES, ",'C%d':%s", ",'C%d':null", "");
    String[] withoutNulls = rows(TYPES, ",'C%d':%s", "", "");

    assertThat(trips(insert("T"), withNulls)).containsExactly("INSERT");
    List<String> stored = db.table("T");
    for (String[] documents : List.of(withNulls, withoutNulls)) {
      assertThat(trips(update("T"), documents)).containsExactly("UPDATE");
      assertThat(trips(upsert("T"), documents)).containsExactly("MERGE");
    }
    assertThat(db.table("T")).isEqualTo(stored);
    assertThat(trips(delete("T"), many(6, id -> "{'ID':" + id + "}"))).containsExactly("DELETE");
  }

  @OnEachDatabase
  void soMayAStatementsParameters() {
    // A statement converts intervals itself.
    List<List<String>> types =
        TYPES.stream().filter(type -> !type.get(0).startsWith("INTERVAL")).toList();
    create(types);
    String columns = String.join(", ", many(types.size(), i -> "C" + i));

    assertThat(
            trips(
                insert("T")
                    .query(
                        "INSERT INTO T (ID, "
                            + columns
                            + ") VALUES (:ID, "
                            + columns.replace("C", ":C")
                            + ")"),
                rows(types, ",'C%d':%s", ",'C%d':null", "")))
        .containsExactly("INSERT");
  }

  @OnEachDatabase
  void largeTypesMayBeNullAndNeedNoTemporaryLobUpToFourThousandBytes() {
    create(LARGE_TYPES);
    String[] documents = rows(LARGE_TYPES, ",'C%d':%s", ",'C%d':null");

    assertThat(trips(insert("T"), documents)).containsExactly("INSERT");
    assertThat(trips(update("T"), documents)).containsExactly("UPDATE");
  }

  @OnEachDatabase
  void anInsertMayLeaveOutAnyLargeValueButALob() {
    List<List<String>> converted = LARGE_TYPES.subList(3, 5);
    create(converted);

    assertThat(trips(insert("T"), rows(converted, ",'C%d':%s", "", ""))).containsExactly("INSERT");
    assertRows("SELECT ID FROM T WHERE C1 IS NULL AND C2 IS NULL", "3", "6");
  }

  @OnEachDatabase
  void aParameterNamedLikeNoColumnIsNullInTheTypeOfItsValues() {
    db.execute("CREATE TABLE T (ID NUMBER(9), N NUMBER, V VARCHAR2(9))");

    assertThat(
            trips(
                insert("T").query("INSERT INTO T VALUES (:ID, :Q, :W)"),
                "{'ID':1}",
                "{'ID':2,'Q':5,'W':null}",
                "{'ID':3,'Q':null,'W':'w'}"))
        .containsExactly("INSERT");
    assertTable("T", "1|NULL|NULL", "2|5|NULL", "3|NULL|w");
  }

  @OnEachDatabase
  void itsNullStaysATextWhereItsTypeWouldConvertAnotherValue() {
    db.execute("CREATE TABLE T (ID NUMBER(9), V VARCHAR2(9))");
    Write write = insert("T").query("INSERT INTO T VALUES (:ID, nvl(:Q, '007'))");

    // The second execution is the change from a number to a text.
    assertThat(trips(write, "{'ID':1,'Q':5}", "{'ID':2}")).containsExactly("INSERT", "INSERT");
    assertTable("T", "1|5", "2|007");
  }

  @OnEachDatabase
  void shortLobsAreStreamedBesideLongOnes() {
    db.execute("CREATE TABLE T (ID NUMBER(9), NOTE CLOB, PICTURE BLOB)");
    int[] lengths = {3, 32_767, 32_766, 40_000};
    String[] documents =
        many(
            4,
            id ->
                "{'ID':%d,'NOTE':'%s','PICTURE':'%s'}"
                    .formatted(
                        id,
                        "\u00e9".repeat(lengths[id - 1]),
                        Base64.getEncoder().encodeToString(new byte[lengths[4 - id]])));

    assertThat(trips(insert("T").set("binaryFormat", "BASE64"), documents))
        .containsExactly("INSERT");
    assertRows(
        "SELECT ID, LENGTH(NOTE), LENGTH(PICTURE) FROM T",
        "1|3|40000",
        "2|32767|32766",
        "3|32766|32767",
        "4|40000|3");
  }

  @OnEachDatabase
  void aNullLobStaysNullAndSplitsItsBatchOnlyAroundLongValues() {
    db.execute("CREATE TABLE T (ID NUMBER(9), NOTE CLOB)");
    String[] notes = {"'a'", "null", "'b'", "'" + "x".repeat(40_000) + "'", "null", "'c'"};

    assertThat(trips(insert("T"), many(6, id -> "{'ID':" + id + ",'NOTE':" + notes[id - 1] + "}")))
        .containsExactly("INSERT", "INSERT", "INSERT");
    assertRows("SELECT ID FROM T WHERE NOTE IS NULL", "2", "5");
  }

  @OnEachDatabase
  void longerXmlCostsThreeTripsAValue() {
    db.execute("CREATE TABLE T (ID NUMBER(9), DOC XMLTYPE)");
    String xml = ",'DOC':'<a>" + "\u00e9".repeat(2000) + "</a>'}";

    assertThat(trips(insert("T"), "{'ID':1" + xml, "{'ID':2,'DOC':null}", "{'ID':3" + xml))
        .containsExactlyInAnyOrder("INSERT", "LOB", "LOB", "LOB", "LOB", "LOB", "LOB");
  }

  @OnEachDatabase
  void fetchingFreesTemporaryLobsAndMakesNoTripForStoredOnes() {
    db.execute(
        "CREATE TABLE MADE (ID NUMBER(9), DOC XMLTYPE)",
        "CREATE TABLE KEPT (ID NUMBER(9), NOTE CLOB, PICTURE BLOB)");
    insert("MADE").run("{'ID':1,'DOC':'<a/>'}", "{'ID':2}").commitsAll();
    insert("KEPT").run("{'ID':1,'NOTE':'n','PICTURE':'AQID'}", "{'ID':2}").commitsAll();
    wire.takeTrips();

    assertThat(get("MADE")).contains("<a/>", "'DOC':null");
    assertThat(get("KEPT")).contains("'NOTE':'n','PICTURE':'AQID'", "'NOTE':null,'PICTURE':null");
    assertThat(wire.temporaryLobs()).isZero();
    assertThat(wire.takeTrips()).doesNotContain("LOB");
  }

  @OnEachDatabase
  void aRowIdIsText() {
    db.execute("CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, ROW_ID ROWID)");
    insert("T").run("{'ID':1,'ROW_ID':'AAAR3sAAEAAAACXAAA'}").commitsAll();

    assertThat(get("T")).contains("'ROW_ID':'AAAR3sAAEAAAACXAAA'");
    update("T")
        .set("keyColumns", "ROW_ID")
        .run("{'ROW_ID':'AAAR3sAAEAAAACXAAA','ID':2}")
        .commitsAll();
    assertRows("SELECT ID FROM T", "2");
  }

  private String get(String table) {
    Outcome outcome = db.step(OperationKind.GET, table).set("where", "ID > 0").run("{}");
    return String.join("", outcome.texts()).replace('"', '\'');
  }
}
