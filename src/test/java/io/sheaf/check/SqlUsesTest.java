package io.sheaf.check;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqlUsesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          insert into a (x) values (s.q.nextval)                     | {a=[INSERT], s.q=[NEXT_VALUE]}
          INSERT INTO a SELECT * FROM b x, c JOIN d USING (id)       | {a=[INSERT], b=[SELECT], c=[SELECT], d=[SELECT]}
          DELETE FROM a                                              | {a=[DELETE]}
          DELETE a WHERE x = 'FROM b' -- FROM c                      | {a=[SELECT, DELETE]}
          UPDATE "S"."a b" t SET x = EXTRACT(YEAR FROM d) WHERE y = ? | {"S"."a b"=[SELECT, UPDATE]}
          SELECT x FROM a WHERE y IN (?) FOR UPDATE SKIP LOCKED      | {a=[SELECT, LOCK_ROWS]}
          WITH w AS (SELECT 1 FROM a) SELECT * FROM w, TABLE(f(1))   | {a=[SELECT]}
          SELECT nextval('"s"."q"') FROM generate_series(1, ?)       | {"s"."q"=[NEXT_VALUE]}
          MERGE INTO a t USING dual ON (k = ?) WHEN NOT MATCHED THEN INSERT (k) VALUES (?) | {a=[SELECT, INSERT]}
          MERGE INTO a USING b ON (k = j) WHEN MATCHED THEN UPDATE SET x = 1 DELETE WHERE y = 1 | {a=[SELECT, UPDATE, DELETE], b=[SELECT]}
          BEGIN IF x THEN DELETE FROM a; END IF; t.DELETE; END;      | {a=[DELETE]}
          """)
  void findsWhatAStatementDoesWithEachName(String sql, String uses) {
    assertThat(SqlUses.of(sql)).hasToString(uses);
  }

  @Test
  void longLinesBreakNeitherInQuotesNorInComments() {
    assertThat(new CheckedSql("SELECT \"a b c\", 'd e f' -- g h i\nFROM t").lines(4))
        .containsExactly("SELECT", "\"a b c\",", "'d e f'", "-- g h i", "FROM", "t");
  }
}
