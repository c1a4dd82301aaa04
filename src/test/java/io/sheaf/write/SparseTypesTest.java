package io.sheaf.write;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.operation.Status;
import io.sheaf.testing.OnEachDatabase;
import io.sheaf.testing.WriteBehaviour;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A statement that rows share must treat every type as one of their own would. */
class SparseTypesTest extends WriteBehaviour {
  /** Each type, with values that it rounds, pads, cuts or refuses. */
  private static final List<List<String>> TYPES =
      List.of(
          List.of("NUMBER(5,2) DEFAULT 1.005", "1.239", "999.995", "-7"),
          List.of("NUMBER", "0.000000000000000000012345678901234567", "1e30"),
          List.of("INTEGER DEFAULT -3", "2.0", "8"),
          List.of("BINARY_FLOAT", "0.1", "'NaN'"),
          List.of("BINARY_DOUBLE", "0.1", "1e100"),
          List.of("CHAR(3) DEFAULT 'a'", "'b'", "' c '"),
          List.of("VARCHAR2(4) DEFAULT 'it''s'", "'d '", "'12345'", "7"),
          List.of("NVARCHAR2(3)", "'\u65e5\u672c'"),
          List.of("NCHAR(2)", "'e'"),
          List.of("DATE", "'2026-03-04T05:06:07.9'"),
          List.of("TIMESTAMP(3)", "'2026-03-04T23:59:59.9999'"),
          List.of("TIMESTAMP WITH TIME ZONE", "'2026-03-04T05:06:07+02:00'"),
          List.of("INTERVAL DAY TO SECOND", "'P1DT2.5S'", "'-PT3H'"),
          List.of("BOOLEAN", "true", "'N'"),
          List.of("RAW(3)", "'AQID'"));

  @OnEachDatabase
  void sparseUpsertsStoreWhatSingleOnesDo() {
    String columns =
        String.join(", ", many(TYPES.size(), i -> "C" + i + " " + TYPES.get(i - 1).get(0)));
    db.execute(
        "CREATE TABLE SHARED (ID NUMBER(9) PRIMARY KEY, " + columns + ")",
        "CREATE TABLE SINGLE (ID NUMBER(9) PRIMARY KEY, " + columns + ")");
    Random random = new Random(1);
    for (boolean withNulls : List.of(false, true)) {
      String[] documents =
          many(
              16,
              unused ->
                  "{'ID':"
                      + random.nextInt(6)
                      + String.join("", many(TYPES.size(), i -> field(i, withNulls, random)))
                      + "}");

      List<Status> together = upsert("SHARED").run(documents).outcome().statuses();
      assertThat(db.tap().calls())
          .anyMatch(call -> call.sql().contains(withNulls ? "CASE WHEN" : "COALESCE("));

      assertThat(together)
          .contains(Status.COMMITTED, Status.REJECTED)
          .isEqualTo(
              Stream.of(documents)
                  .map(one -> upsert("SINGLE").run(one).outcome().statuses().get(0))
                  .toList());
      assertThat(db.table("SHARED")).isEqualTo(db.table("SINGLE"));
    }
  }

  private static String field(int column, boolean withNulls, Random random) {
    List<String> type = TYPES.get(column - 1);
    String value =
        withNulls && random.nextInt(4) == 0
            ? "null"
            : type.get(1 + random.nextInt(type.size() - 1));
    return random.nextInt(3) == 0 ? ",'C" + column + "':" + value : "";
  }
}
