package io.sheaf.database;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LooseTextTest {
  @ParameterizedTest
  @CsvSource({
    "Ålborg, Aalborg",
    "Müller, Myller",
    "Müller, Mueller",
    "Þór, Thor",
    "Wirtanen, Virtanen",
    "Ylakiai, Ilakiai",
    "Ŧŋ, TN",
    "٠١٢٠, 120",
    "キャノン, キヤノン"
  })
  void textsThatALanguagesCollationEquatesAreAlike(String one, String other) {
    assertThat(LooseText.of(one)).isEqualTo(LooseText.of(other));
  }

  @ParameterizedTest
  @CsvSource({"A1, A11", "A10, A1", "AB, BA", "BOLT, BELT"})
  void ordinaryKeysAreNot(String one, String other) {
    assertThat(LooseText.of(one)).isNotEqualTo(LooseText.of(other));
  }
}
