package io.sheaf.grouping;

import static io.sheaf.grouping.Steps.batch;
import static io.sheaf.grouping.Steps.group;
import static io.sheaf.grouping.Steps.json;
import static io.sheaf.grouping.Steps.rejection;
import static io.sheaf.grouping.Steps.tracked;
import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.testing.Outcome;
import io.sheaf.testing.Step;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The names of columns, and rows that lack some. */
class CsvColumnsTest {
  private static Step toJson(String key) {
    return batch("CSV", key).set("outputFormat", "JSON");
  }

  @Test
  void settingsFindColumnsByTheRuleForNames() {
    Step step =
        toJson("Order No")
            .set("sortBy", "line-no")
            .set("childField", "L")
            .set("parentFields", "amount eur");

    assertThat(step.run("Orders\n*ORDER_NO,Amount (EUR),LINE_NO\n7,5,2\n7,5,1\n").texts())
        .containsExactly(
            json("[{'*ORDER_NO':'7','Amount (EUR)':'5','L':[{'LINE_NO':'1'},{'LINE_NO':'2'}]}]"));
    assertThat(tracked(group("CSV", "k").run("K,k\nA,B\n"), "groupKey")).containsExactly("B");
    assertThat(rejection(group("CSV", "a b"), "A_B,A-B\n1,2\n")).contains("AMBIGUOUS_KEY");
  }

  @ParameterizedTest
  @CsvSource({
    "sortBy, Sort By",
    "parentFields, Parent Fields",
    "key, Key",
    "columnNames, Column Names"
  })
  void aMisspeltColumnRejectsTheFile(String field, String label) {
    Step step = toJson("k").set("childField", "L").set(field, "amont");

    assertThat(rejection(step, "k,amount\nA,1\n")).contains("amont", label);
  }

  @Test
  void aLastColumnWithoutANameIsAColumn() {
    String file = "Date,Text,Amount,\n2026-03-04,Rent,5.00,\n2026-03-05,Refund,100.00,CR\n";

    assertThat(batch("CSV", "").run(file).texts()).containsExactly(file);
    assertThat(tracked(group("CSV", "4").set("onMissingKey", "COLLECT").run(file), "groupKey"))
        .containsExactly("", "CR");
    assertThat(toJson("").run(file).texts().get(0))
        .contains(json("'Amount':'5.00'},"), json("'Amount':'100.00','4':'CR'}"));
  }

  @Test
  void itsValuesAreNeitherLostNorMadeOfASplitValue() {
    Outcome outcome = batch("CSV", "k").run("k,v\nA,1\n", "k,v,\nA,2,\n", "k,v,\nA,3,CR\n");

    assertThat(outcome.texts()).containsExactly("k,v\nA,1\nA,2\n");
    assertThat(outcome.result(2).message()).contains("DIFFERENT_COLUMNS");
    assertThat(rejection(batch("CSV", "k"), "k,v,\nA,1,25\nB,3\nC,4\n"))
        .contains("WRONG_COLUMN_COUNT", "line 3", "(shortRows)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "k;v;v;v | 'k':'a','v':'1','v_2':'2','v_3':'3'",
        "k;v;v;v_2 | 'k':'a','v':'1','v_3':'2','v_2':'3'",
        ";;k;1 | '1_2':'a','2':'1','k':'2','1':'3'"
      })
  void eachColumnGetsAFieldOfItsOwn(String header, String fields) {
    assertThat(toJson("k").run(header + "\na;1;2;3\n").texts())
        .containsExactly(json("[{" + fields + "}]"));
  }

  @Test
  void aRepeatedColumnMovesUpUnderItsOwnName() {
    assertThat(
            toJson("k")
                .set("childField", "L")
                .set("parentFields", "3")
                .run("k,v,v\nA,1,2\n")
                .texts())
        .containsExactly(json("[{'k':'A','v_2':'2','L':[{'v':'1'}]}]"));
  }

  @Test
  void shortRowsAreFilledOnlyIfAsked() {
    String file = "k;v;w\nA;1,5\nB\nC;2;3\n";

    assertThat(rejection(batch("CSV", "k"), file)).contains("line 2", "(shortRows) to FILL");
    assertThat(batch("CSV", "k").set("shortRows", "FILL").run(file, "w;v;k\n1;2;D\n").texts())
        .containsExactly("k;v;w\nA;1,5;\nB;;\nC;2;3\nD;2;1\n");
    assertThat(toJson("k").set("shortRows", "FILL").run("k,v\nA\n").texts())
        .containsExactly(json("[{'k':'A','v':''}]"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "k,v/A,1,5 | WRONG_COLUMN_COUNT",
        "Sales, March/k;v/A;1,5 | AMBIGUOUS_HEADER",
        "Name, first;v;w/A, b;1/C, d;2 | AMBIGUOUS_DELIMITER",
        "k;v;w/A;\"x;y/B;x;5\" | AMBIGUOUS_QUALIFIER"
      })
  void fillingHidesNoOtherFault(String lines, String code) {
    assertThat(rejection(toJson("").set("shortRows", "FILL"), lines.replace('/', '\n')))
        .contains(code);
  }

  @Test
  void columnNamesRenameColumnsForOutputsAndSettings() {
    String names = "Inv # -> NUM, Qty -> N";
    String file = "Stock\nItem;QTY;Inv #\nBolt;2;7\nItem;QTY;Inv #\nNut;1;7\n";

    assertThat(
            batch("CSV", "num")
                .set("columnNames", names)
                .run(file, "Inv #,Qty,Item\n7,3,Pin")
                .texts())
        .containsExactly("Item;N;NUM\nBolt;2;7\nNut;1;7\nPin;3;7\n");
    assertThat(
            toJson("NUM")
                .set("columnNames", names)
                .set("sortBy", "N")
                .set("childField", "L")
                .run(file)
                .texts())
        .containsExactly(
            json("[{'NUM':'7','L':[{'Item':'Nut','N':'1'},{'Item':'Bolt','N':'2'}]}]"));
    assertThat(toJson("b").set("hasHeader", false).set("columnNames", "a -> b").run("1").texts())
        .containsExactly(json("[{'b':'1'}]"));
  }

  @Test
  void aNewNameMustBeFreeAndMeanOneColumn() {
    assertThat(rejection(toJson("").set("columnNames", "a -> b"), "a,b\n1,2\n"))
        .contains("AMBIGUOUS_HEADER", "(columnNames)");
    assertThat(rejection(toJson("").set("columnNames", "a -> b"), "a,a\n1,2\n"))
        .contains("AMBIGUOUS_HEADER");
    assertThat(toJson("").set("columnNames", "a -> b, b -> a").run("a,b\n1,2\n").texts())
        .containsExactly(json("[{'b':'1','a':'2'}]"));
  }
}
