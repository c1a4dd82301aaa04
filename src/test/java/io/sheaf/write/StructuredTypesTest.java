package io.sheaf.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Status;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.Product;
import io.sheaf.testing.WriteBehaviour;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.stream.Stream;

/** Objects, collections, XML and intervals: written, and fetched by Get and Look Up. */
class StructuredTypesTest extends WriteBehaviour {
  private static final String ADDRESS = "{'CITY':'Köln','ZIP':50667,'TAGS':['a','b']}";

  /** T has an object, a collection of objects, and a VARRAY. */
  private void createAddresses() {
    assumeTrue(db.product() != Product.H2, "H2 has no object types");
    if (db.product().speaksOracle()) {
      db.execute(
          "CREATE TYPE TAGS_T AS VARRAY(3) OF VARCHAR2(20)",
          "CREATE TYPE ADDRESS_T AS OBJECT (CITY VARCHAR2(20), ZIP NUMBER(9,3), TAGS TAGS_T)",
          "CREATE TYPE ADDRESSES_T AS TABLE OF ADDRESS_T",
          "CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, HOME ADDRESS_T, PAST ADDRESSES_T, TAGS TAGS_T)"
              + " NESTED TABLE PAST STORE AS T_PAST");
    } else {
      db.execute(
          "create type ADDRESS_T AS (CITY VARCHAR2(20), ZIP NUMBER(9,3), TAGS VARCHAR2(20)[])",
          "CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, HOME ADDRESS_T, PAST ADDRESS_T[], TAGS"
              + " VARCHAR2(20)[])");
    }
  }

  private static String json(String singleQuoted) {
    return singleQuoted.replace('\'', '"');
  }

  private List<String> get() {
    return db.step(OperationKind.GET, "T").run("{}").texts();
  }

  /** Each kind of statement stores the records so that Get and Look Up give them back. */
  private void assertRoundTrip(String... records) {
    List<String> expected = Stream.of(records).map(StructuredTypesTest::json).toList();
    insert("T").run(records).commitsAll();
    assertThat(get()).isEqualTo(expected);
    db.execute("DELETE FROM T");
    insert("T").run("{'ID':1}").commitsAll();
    upsert("T").run(records).commitsAll();
    update("T").run(records).commitsAll();
    assertThat(get()).isEqualTo(expected);
    assertThat(db.step(OperationKind.LOOKUP, "T").set("key", "id").run("{\"id\":1}").texts())
        .containsExactly("{\"id\":1,\"match\":" + expected.get(0) + "}");
  }

  @OnEachDatabase
  void objectsAndCollectionsComeBackAsTheyWereSent() {
    createAddresses();
    String awkward =
        "{'CITY':' (a,\\'b\\') \\\\ {c} ','ZIP':null,'TAGS':['NULL',null,'\\'\\',\\\\']}";

    assertRoundTrip(
        "{'ID':1,'HOME':" + ADDRESS + ",'PAST':[" + awkward + "],'TAGS':['x']}",
        "{'ID':2,'HOME':null,'PAST':null,'TAGS':null}",
        "{'ID':3,'HOME':{'CITY':null,'ZIP':null,'TAGS':null},'PAST':[],'TAGS':[]}");
  }

  @OnEachDatabase
  void attributesAreNamedAndSpelledAsColumnsAre() {
    createAddresses();

    insert("T")
        .set("nullValue", "#NULL")
        .run("{'ID':1,'home':{'city':'#NULL','z_i_p':'1 234,5-'},'PAST':{'City':'Ulm'},'TAGS':''}")
        .commitsAll();

    assertThat(get())
        .containsExactly(
            json(
                "{'ID':1,'HOME':{'CITY':null,'ZIP':-1234.5,'TAGS':null},'PAST':[{'CITY':'Ulm','ZIP':null,'TAGS':null}],'TAGS':null}"));
  }

  @OnEachDatabase
  void aFaultInsideAValueIsNamedWithItsPlace() {
    createAddresses();

    insert("T")
        .rejects("{'ID':1,'PAST':[{},{'ZIP':'x'}]}", "Column PAST/1/ZIP", "not a number")
        .rejects(
            "{'ID':1,'PAST':[{'ZIP':'1.250'},{'ZIP':'2,5'}]}", "Column PAST/0/ZIP", "Decimal Mark")
        .rejects("{'ID':1,'HOME':{'CTIY':'Ulm'}}", "UNKNOWN_FIELD", "nearest is CITY")
        .rejects("{'ID':1,'HOME':{'CITY':'Ulm','city':'Bonn'}}", "REPEATED_FIELD")
        .rejects("{'ID':1,'HOME':'Ulm'}", "Send an object")
        .rejects("{'ID':1,'HOME':[]}", "takes an object")
        .rejects("{'ID':1,'TAGS':[['a']]}", "Column TAGS/0", "single value");
    if (db.product().speaksOracle()) {
      insert("T").rejects("{'ID':1,'TAGS':['a','b','c','d']}", "at most 3");
    }
    insert("T")
        .set("unknownFields", "IGNORE")
        .run("{'ID':1,'HOME':{'FLOOR':{'N':2}}}")
        .commitsAll();
    update("T").set("keyColumns", "HOME").isRefused("HOME");
  }

  @OnEachDatabase
  void aTextTooLongForItsAttributeRejectsOnlyItsDocument() {
    createAddresses();
    String tooLong = "x".repeat(21);

    insert("T")
        .run(
            "{'ID':1,'TAGS':['a']}",
            "{'ID':2,'TAGS':['" + tooLong + "']}",
            "{'ID':3,'HOME':{'CITY':'" + tooLong + "'}}",
            "{'ID':4,'TAGS':['a']}")
        .gives(Status.COMMITTED, Status.REJECTED, Status.REJECTED, Status.COMMITTED);

    assertRows("SELECT ID FROM T", "1", "4");
  }

  @OnEachDatabase
  void collectionsOfEveryLengthShareOneBatch() {
    createAddresses();

    insert("T")
        .run(many(30, id -> "{'ID':" + id + ",'PAST':" + array(many(id, unused -> ADDRESS)) + "}"))
        .commitsAll();

    assertThat(db.tap().calls())
        .filteredOn(call -> call.method().startsWith("execute") && call.sql().startsWith("INSERT"))
        .hasSize(1);
  }

  @OnEachDatabase
  void everyScalarKeepsItsValueInAnObjectWhateverTheJvmsZone() {
    assumeTrue(db.product() != Product.H2, "H2 has no object types");
    String attributes =
        "(N NUMBER, I INTEGER, F BINARY_DOUBLE, C CHAR(3), B RAW(3), D DATE, TS TIMESTAMP(3), TZ"
            + " TIMESTAMP WITH TIME ZONE, YM INTERVAL year TO month, DS INTERVAL DAY TO SECOND)";
    db.execute(
        db.product().speaksOracle()
            ? "CREATE TYPE ALL_T AS OBJECT " + attributes.toUpperCase(Locale.ROOT)
            : "create type ALL_T AS " + attributes,
        "CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, V ALL_T)");
    String record =
        "{'ID':1,'V':{'N':987654321012.123456789012,'I':-7,'F':0.1,'C':'a','B':'AP8Q','D':'2026-03-29T02:30:00','TS':'2026-03-29T02:30:00.999','TZ':'2026-03-04T05:06:07Z','YM':'-P1Y2M','DS':'P3DT4H0.05S'}}";
    TimeZone zone = TimeZone.getDefault();
    try {
      TimeZone.setDefault(TimeZone.getTimeZone("Europe/Berlin"));
      assertRoundTrip(record);
      update("T").run(record.replace(".999", ".99999")).commitsAll();
      assertThat(get()).containsExactly(json(record));
    } finally {
      TimeZone.setDefault(zone);
    }
  }

  @OnEachDatabase
  void collectionsNestInCollections() {
    switch (db.product()) {
      case H2 ->
          db.execute(
              "CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, GRID NUMERIC(9,2) ARRAY ARRAY[2], DAYS"
                  + " TIMESTAMP(0) ARRAY)");
      case POSTGRESQL ->
          db.execute(
              "CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, GRID NUMBER(9,2)[][], DAYS DATE[])");
      default ->
          db.execute(
              "CREATE TYPE ROW_T AS VARRAY(9) OF NUMBER(9,2)",
              "CREATE TYPE GRID_T AS VARRAY(2) OF ROW_T",
              "CREATE TYPE DAYS_T AS VARRAY(9) OF DATE",
              "CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, GRID GRID_T, DAYS DAYS_T)");
    }

    assertRoundTrip(
        "{'ID':1,'GRID':[[1.5,null],[3,4]],'DAYS':['2026-03-04T05:06:07',null]}",
        "{'ID':2,'GRID':[],'DAYS':null}");
  }

  @OnEachDatabase
  void aQuerysResultKnowsTheseTypesToo() {
    assumeTrue(
        db.product() != Product.ORACLE_LIKE, "It cannot tell the type of a subquery's column");
    if (db.product() == Product.H2) {
      db.execute("CREATE TABLE T (ID NUMBER(9), TAGS VARCHAR(20) ARRAY)");
    } else {
      createAddresses();
    }
    String record =
        "{'ID':1,'TAGS':['a']"
            + (db.product() == Product.H2 ? "}" : ",'HOME':" + ADDRESS + ",'PAST':[]}");
    insert("T").run(record).commitsAll();

    String query =
        "SELECT ID, TAGS" + (db.product() == Product.H2 ? "" : ", HOME, PAST") + " FROM T";
    assertThat(db.step(OperationKind.GET, "T").set("query", db.sql(query)).run("{}").texts())
        .containsExactly(json(record));
  }

  @OnEachDatabase
  void aTypeWithAPartThatCannotBeCarriedIsUnsupportedAsAWhole() {
    assumeTrue(db.product() != Product.H2, "H2 has no object types");
    db.execute(
        db.product().speaksOracle()
            ? "CREATE TYPE V_T AS OBJECT (N NUMBER, ODD TIMESTAMP WITH LOCAL TIME ZONE)"
            : "create type V_T AS (N NUMBER, ODD point)",
        "CREATE TABLE T (ID NUMBER, V V_T)");

    insert("T").rejects("{'V':{'N':1}}", "UNSUPPORTED_TYPE", "V_T").run("{'ID':1}").commitsAll();
  }

  @OnEachDatabase
  void intervalsAreIso8601() {
    db.execute(
        "CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, YM INTERVAL year TO month, DS INTERVAL DAY TO"
            + " SECOND)");

    assertRoundTrip(
        "{'ID':1,'YM':'P1Y6M','DS':'P2DT3H4M5.05S'}",
        "{'ID':2,'YM':'-P2M','DS':'-P1DT0.5S'}",
        "{'ID':3,'YM':null,'DS':'-PT1S'}");
    update("T")
        .rejects("{'ID':1,'DS':'P1M'}", "Column DS", "no fixed number of days")
        .rejects("{'ID':1,'YM':'P1D'}", "Column YM", "only years and months")
        .rejects("{'ID':1,'DS':3}", "not an interval")
        .run("{'ID':1,'YM':'+01-02','DS':'PT25H59.9999999S'}")
        .commitsAll();
    assertThat(get()).first().isEqualTo(json("{'ID':1,'YM':'P1Y2M','DS':'P1DT1H59.999999S'}"));
  }

  @OnEachDatabase
  void xmlIsTextOfAnyLength() {
    assumeTrue(db.product() != Product.H2, "H2 has no XML type");
    db.execute(
        "CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, DOC "
            + (db.product().speaksOracle() ? "XMLTYPE)" : "xml)"));

    assertRoundTrip(
        "{'ID':1,'DOC':'<a>é</a>'}",
        "{'ID':2,'DOC':null}",
        "{'ID':3,'DOC':'<a>" + "x".repeat(40_000) + "</a>'}");
    if (db.product() != Product.ORACLE_LIKE) {
      update("T").rejects("{'ID':1,'DOC':'<a>'}", "XML");
    }
  }

  @OnEachDatabase
  void aStatementsLongTextGoesAsALob() {
    assumeTrue(db.product().speaksOracle(), "Only Oracle limits a bound text");
    db.execute("CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, DOC XMLTYPE)");
    List<String> texts =
        List.of("<a/>", "<a>" + "x".repeat(40_000) + "</a>", "<a>" + "日".repeat(1400) + "</a>");

    for (String parameter : List.of("X", "DOC")) {
      db.execute("DELETE FROM T");
      insert("T")
          .query("INSERT INTO T VALUES (:ID, XMLTYPE(:" + parameter + "))")
          .run(many(3, id -> "{'ID':%d,'%s':'%s'}".formatted(id, parameter, texts.get(id - 1))))
          .commitsAll();

      assertThat(get())
          .containsExactly(
              many(3, id -> json("{'ID':%d,'DOC':'%s'}".formatted(id, texts.get(id - 1)))));
    }
  }

  @OnEachDatabase
  void longColumnsAreCarried() {
    assumeTrue(db.product().speaksOracle(), "Only Oracle has LONG");
    db.execute("CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, V LONG, N NUMBER)");
    assertRoundTrip("{'ID':1,'V':'" + "x".repeat(40_000) + "','N':1}", "{'ID':2,'V':null,'N':2}");

    db.execute("DROP TABLE T", "CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, V LONG RAW)");
    assertRoundTrip("{'ID':1,'V':'AP8Q'}");
  }

  @OnEachDatabase
  void binaryIsFetchedInTheBinaryFormat() {
    db.execute("CREATE TABLE T (ID NUMBER(9) PRIMARY KEY, R RAW(3), B BLOB, N NUMBER)");
    String record = "{'ID':1,'R':'00FF10','B':'" + "00FF10".repeat(3000) + "','N':1}";
    insert("T").set("binaryFormat", "HEX").run(record).commitsAll();

    assertThat(db.step(OperationKind.GET, "T").set("binaryFormat", "HEX").run("{}").texts())
        .containsExactly(json(record));
    assertThat(get()).containsExactly(json(record.replace("00FF10", "AP8Q")));
  }
}
