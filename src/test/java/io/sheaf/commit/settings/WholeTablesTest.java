package io.sheaf.commit.settings;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WholeTablesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          DELETE FROM PRICES | [PRICES]
          delete app."Prices" p -- WHERE 1 = 1 | [app."Prices"]
          UPDATE C SET ACTIVE = 'N where' | [C]
          UPDATE C SET N = (SELECT N FROM D WHERE D.ID = C.ID) | [C]
          UPDATE C SET N = (1) WHERE ID > 5 | []
          BEGIN DELETE FROM L; DELETE FROM X WHERE A = 1; IF TRUE THEN DELETE H; END IF; END; | [L, H]
          MERGE INTO C USING D ON (1 = 1) WHEN MATCHED THEN UPDATE SET N = 1 | []
          DELETE FROM PRICES@REMOTE | []
          """)
  void findsTheTablesThatAreChangedWithoutACondition(String statement, String tables) {
    assertThat(new StandardStatement(statement).wholeTables()).hasToString(tables);
  }
}
