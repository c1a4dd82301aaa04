package io.sheaf.database.dialect.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.ColumnType.Kind;
import io.sheaf.testing.oracle.ObjectValues;
import io.sheaf.value.Interval;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The real driver's classes judge the bytes. */
class OracleTimesTest {
  private static final Object HOLDER = new ObjectValues.StoredStruct("", new Object[0]);

  private static Object thereAndBack(Kind kind, Object value) throws SQLException {
    ColumnType type = new ColumnType(kind, "", 0, 9);
    Object datum = OracleTimes.toDatum(type, value);
    assertThat(OracleTimes.fromDatum(type, datum, HOLDER)).isEqualTo(value);
    return datum;
  }

  @Test
  void theDriverReadsTheTimesThatSheafMeans() throws SQLException {
    Random random = new Random(17);
    for (int i = 0; i < 200; i++) {
      LocalDateTime date =
          LocalDateTime.of(1600, 1, 1, 0, 0).plusSeconds(random.nextLong(8000L * 365 * 86_400));
      LocalDateTime time = date.plusNanos(random.nextInt(1_000_000_000));
      OffsetDateTime zoned =
          time.atOffset(ZoneOffset.ofTotalSeconds(900 * random.nextInt(-48, 57)));

      assertThat(((oracle.sql.DATE) thereAndBack(Kind.DATE, date)).toLocalDateTime())
          .isEqualTo(date);
      assertThat(((oracle.sql.TIMESTAMP) thereAndBack(Kind.TIMESTAMP, time)).toLocalDateTime())
          .isEqualTo(time);
      assertThat(
              ((oracle.sql.TIMESTAMPTZ) thereAndBack(Kind.TIMESTAMP_TZ, zoned)).toOffsetDateTime())
          .isEqualTo(zoned);
    }
  }

  @Test
  void aDateBeforeYearOneHasTheBytesThatTheDriverGivesIt() throws Exception {
    // By name, so that the tests also compile against the older driver, which lacks it.
    var fromTime = oracle.sql.DATE.class.getConstructor(LocalDateTime.class);
    for (int year : new int[] {-4711, -99, 0, 1}) {
      LocalDateTime date = LocalDateTime.of(year, 1, 1, 0, 0);
      assertThat(thereAndBack(Kind.DATE, date)).isEqualTo(fromTime.newInstance(date));
    }
  }

  @Test
  void anIntervalHasTheBytesThatTheDriverGivesIt() throws SQLException {
    for (String text : List.of("0-0", "12-11", "-3-4")) {
      assertThat(thereAndBack(Kind.INTERVAL_YM, Interval.parse(text)))
          .isEqualTo(new oracle.sql.INTERVALYM(text));
    }
    for (String text : List.of("0 00:00:00.0", "400 23:59:58.123456789", "-3 04:05:06.500000000")) {
      assertThat(thereAndBack(Kind.INTERVAL_DS, Interval.parse(text)))
          .isEqualTo(new oracle.sql.INTERVALDS(text));
    }
  }

  @Test
  void theDriverHasTheMethodsThatAreCalledByName() throws NoSuchMethodException {
    assertThat(oracle.sql.STRUCT.class.getMethod("getOracleAttributes").getReturnType())
        .isEqualTo(oracle.sql.Datum[].class);
    assertThat(oracle.sql.ARRAY.class.getMethod("getOracleArray").getReturnType())
        .isEqualTo(oracle.sql.Datum[].class);
    for (Class<?> holder : List.of(oracle.sql.STRUCT.class, oracle.sql.ARRAY.class)) {
      assertThat(holder.getMethod("getJavaSqlConnection").getReturnType())
          .isEqualTo(Connection.class);
    }
  }
}
