package io.sheaf.get;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.sql.SqlTokens;
import io.sheaf.database.type.ColumnType;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParameterTypesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          TRUNC(D) = :P                    ; DATE
          TRUNC(NVL(T.D, SYSDATE)) >= :P   ; DATE
          D < :P + 1                       ; DATE
          D NOT BETWEEN D AND TRUNC(:P) - 1/24 ; DATE
          NVL(:P, D) = D                   ; DATE
          :P NOT BETWEEN D AND SYSDATE     ; DATE
          N * 2 NOT IN (1, :P)             ; NUMBER
          D > :P - INTERVAL '5' MINUTE     ; DATE
          D + INTERVAL '1 2' DAY(3) TO HOUR > :P ; DATE
          D BETWEEN (:P - 5/1440) AND SYSDATE ; DATE
          N = 1 AND (:P) < D               ; DATE
          (:P < D)                         ; DATE
          F(D) = CAST(:P AS DATE)          ; TIMESTAMP
          D = CAST(:P AS TIMESTAMP(3) WITH TIME ZONE) ; TIMESTAMP_TZ
          D = CAST(:P AS DATE, 'J')        ; VARCHAR
          N > TRUNC(NVL(:P, D) - SYSDATE)  ;
          D > F(:P)                        ;
          D > SYSDATE - (:P)               ;
          D > SYSDATE - :P                 ;
          D > :P + SYSDATE                 ;
          D > TRUNC(:P + SYSDATE)          ;
          SYSDATE - D > :P                 ;
          TRUNC(D - SYSDATE) > :P          ;
          :P < D - SYSDATE                 ;
          TO_CHAR(D) = :P                  ;
          D > F(1, :P)                     ;
          D > SYSDATE AND :P               ;
          N LIKE :P                        ; VARCHAR
          D = TO_DATE(:P, F)               ; VARCHAR
          """)
  void aUseHasAColumnsTypeOnlyWhereItIsComparedWithOneOfThatType(
      String condition, ColumnType.Kind kind) {
    SqlTokens sql = new SqlTokens(condition);
    NamedTables tables = new NamedTables();
    tables.add(
        new Table(
            new ObjectName("S", "T"),
            Table.Kind.TABLE,
            List.of(column("D", ColumnType.Kind.DATE), column("N", ColumnType.Kind.NUMBER))),
        "T");
    int use = IntStream.range(0, sql.size()).filter(sql::isParameter).findFirst().orElseThrow();

    ColumnType type = new ParameterTypes(sql, tables, null).ofUse(use);

    assertThat(type == null ? null : type.kind()).isEqualTo(kind);
  }

  private static Column column(String name, ColumnType.Kind kind) {
    return new Column(0, name, new ColumnType(kind, "", 0, 0), Column.Source.NONE);
  }
}
