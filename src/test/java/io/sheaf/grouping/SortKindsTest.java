package io.sheaf.grouping;

import static io.sheaf.grouping.Steps.group;
import static io.sheaf.grouping.Steps.json;
import static io.sheaf.grouping.Steps.rejection;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.operation.CallException;
import io.sheaf.operation.Status;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What sort values are taken for, above all where that decides which records are dropped. */
class SortKindsTest {
  private static String records(String... values) {
    return json(
        Stream.of(values)
            .map(value -> "{'k':1,'v':" + value + "}")
            .collect(Collectors.joining(",", "[", "]")));
  }

  private static Step keepingLast(String sortBy) {
    return group("JSON", "k").set("sortBy", sortBy).set("keep", "LAST");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          v             | '20260304 050607.000' | '20260305'
          v             | '20200101120000'      | '20261231'
          v             | 20200101120000        | 20261231
          v             | '2026-03-04'          | '20260305'
          v             | '00000000'            | '2026-03-04'
          v             | '20261231'            | '99999999'
          v             | 9                     | '10'
          v             | null                  | 0
          v NUMBER      | '20261231'            | '20200101120000'
          v TEXT        | '1.3.10'              | '2.1.10'
          v TEXT        | 10                    | 9
          v DATE        | '2.1.10'              | '1.3.10'
          v NUMBER desc | 10                    | 9
          """)
  void keepsTheGreaterInWhateverOrderTheyCome(String sortBy, String lesser, String greater) {
    assertThat(keepingLast(sortBy).run(records(lesser), records(greater)).texts())
        .containsExactly(records(greater));
    assertThat(keepingLast(sortBy).run(records(greater), records(lesser)).texts())
        .containsExactly(records(greater));
  }

  @ParameterizedTest
  @ValueSource(strings = {"n/a", "2026-02-30", "Fri Mar 6 05:06:07 CET 2020", "1.3.10", "1.3.10 b"})
  void aValueThatIsNotSurelyANumberOrADateDisplacesNoRecord(String value) {
    Outcome outcome = keepingLast("v").run(records("'2026-03-05'"), records("'" + value + "'"));

    assertThat(outcome.texts()).containsExactly(records("'2026-03-05'"));
    assertThat(outcome.result(1).message()).contains("INVALID_VALUE /0", value, "'v TEXT'");
  }

  @ParameterizedTest
  @CsvSource({
    "v NUMBER, 2026-03-05, is not a number",
    "v DATE, 17, date",
    "v DATE, 2026-02-30, not a possible date"
  })
  void aValueOfAnotherKindThanTheNamedOneIsRejected(String sortBy, String value, String cause) {
    assertThat(rejection(group("JSON", "k").set("sortBy", sortBy), records("'" + value + "'")))
        .contains("INVALID_VALUE", "sorted by 'v'", cause);
  }

  @Test
  void numbersBesideDatesFailTheStepWithoutQuotingEither() {
    assertThatThrownBy(() -> keepingLast("v").run(records("'2026-03-05'"), records("4711")))
        .isInstanceOf(CallException.class)
        .hasMessageContainingAll("Sort By (sortBy)", "document 1", "document 2", "'v DATE'")
        .hasMessageNotContainingAny("4711", "2026");
  }

  @Test
  void anImpossibleDateDoesNotTurnThoseOfDateFormatIntoNumbers() {
    Step step = keepingLast("v").set("dateFormat", "ddMMyyyy");

    assertThatThrownBy(() -> step.run(records("'01032026'", "'15022026'", "'00022026'")))
        .isInstanceOf(CallException.class);
  }

  @Test
  void eachTermHasItsOwnKind() {
    String newest = json("{'k':1,'day':'20261231','n':10}");
    String older = json("{'k':1,'day':'20261231','n':9} {'k':1,'day':'20200101120000','n':11}");

    assertThat(keepingLast("day, n").run(newest, older).texts())
        .containsExactly("[" + newest + "]");
  }

  @Test
  void aRejectedDocumentHasNoSayInTheKind() {
    Outcome outcome =
        keepingLast("v").run(records("7", "'n/a'"), records("'20261231'", "'20200101120000'"));

    assertThat(outcome.statuses()).containsExactly(Status.REJECTED, Status.OK);
    assertThat(outcome.texts()).containsExactly(records("'20261231'"));
  }

  @Test
  void aPathThatNoRecordHasFailsTheStep() {
    assertThatThrownBy(() -> keepingLast("verison").run(records("2", "1"), json("{'verison':1}")))
        .isInstanceOf(CallException.class)
        .hasMessageContainingAll("Sort By (sortBy)", "'verison'");
    assertThat(keepingLast("v").run(records("null")).texts()).containsExactly(records("null"));
    assertThat(keepingLast("v").run("[]").statuses()).containsExactly(Status.OK);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ORDER NUMBER", "Order Number", "order_number NUMBER"})
  void aFieldWhoseNameEndsInAKindIsStillThatField(String sortBy) {
    String last = json("{'k':1,'ORDER':1,'ORDER NUMBER':8}");
    String first = json("{'k':1,'ORDER NUMBER':7,'ORDER':2}");

    assertThat(keepingLast(sortBy).run(last, first).texts()).containsExactly("[" + last + "]");
  }

  @Test
  void aColumnWhoseNameEndsInAKindIsStillThatColumn() {
    Step step = group("CSV", "K").set("sortBy", "ORDER NUMBER").set("keep", "LAST");

    assertThat(step.run("K,ORDER,ORDER NUMBER\nA,1,8\nA,2,7\n").texts())
        .containsExactly("K,ORDER,ORDER NUMBER\nA,1,8\n");
    assertThat(step.run("K,ORDER\nA,10\nA,9\n").texts()).containsExactly("K,ORDER\nA,10\n");
  }

  @Test
  void aTermThatIsAFieldInSomeRecordsAndAKindInOthersFailsTheStep() {
    assertThatThrownBy(
            () ->
                keepingLast("ORDER NUMBER").run(json("{'k':1,'ORDER NUMBER':7} {'k':1,'ORDER':9}")))
        .isInstanceOf(CallException.class)
        .hasMessageContaining("'ORDER NUMBER TEXT'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"'2026-03-04T00:30:00'", "'20260304003000'", "'2026-03-04'"})
  void aTimeWithoutAnOffsetBesideOneWithItIsUtcOnlyIfTheKindIsNamed(String local) {
    String[] documents = {records(local), records("'2026-03-04T00:45:00+01:00'")};

    assertThatThrownBy(() -> keepingLast("v").run(documents))
        .isInstanceOf(CallException.class)
        .hasMessageContainingAll("document 1", "document 2", "offset", "'v DATE'");
    assertThat(keepingLast("v DATE").run(documents).texts()).containsExactly(records(local));
  }

  @Test
  void anImpossibleDateDoesNotTurnDaysBesideTimesIntoNumbers() {
    String days = records("'20200101120000'", "'20261231'");

    assertThatThrownBy(() -> keepingLast("v").run(days, records("'20260230'")))
        .isInstanceOf(CallException.class)
        .hasMessageContainingAll("document 2", "'v DATE'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"v date", "v DESC NUMBER"})
  void theLogSaysHowToWriteAKindThatWasTakenForPartOfThePath(String sortBy) {
    Outcome outcome = group("JSON", "k").set("sortBy", sortBy).run(records("2", "1"));

    assertThat(outcome.log().toString()).contains("in capitals, before the direction");
  }
}
