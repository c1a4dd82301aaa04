package io.sheaf.format.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.operation.Rejection;
import io.sheaf.testing.Input;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EnclosingValuesTest {
  /** Each record's values, joined by bars. */
  private static List<String> values(String recordPath, List<String> paths, String... documents)
      throws Rejection {
    JsonKeyPaths found = JsonKeyPathsTest.keys(paths);
    List<String> all = new ArrayList<>();
    try (JsonRecordReader reader = new JsonRecordReader(recordPath, found)) {
      for (String document : documents) {
        reader.open(Input.of(document.replace('\'', '"')));
        while (reader.next()) {
          found.read(reader);
          all.add(
              IntStream.range(0, paths.size())
                  .mapToObj(found::text)
                  .collect(Collectors.joining("|")));
        }
      }
    }
    return all;
  }

  @Test
  void findsValuesBeforeAndAfterTheRecordsAtEveryLevel() throws Rejection {
    String first =
        "\uFEFF{'orders':[{'no':1,'lines':[{'n':1},{'n':2}]},{'no':2},{'lines':{'n':3},'NO':3},{'lines':[{'n':4}]}],'head':{'org':204}}";
    String second = "{'head':{'org':7},'orders':{'no':9,'lines':[{'n':5}]}}";

    assertThat(values("orders/lines", List.of("n", "../no", "../../head/org"), first, second))
        .containsExactly("1|1|204", "2|1|204", "3|3|204", "4|null|204", "5|9|7");
  }

  @Test
  void theObjectAroundTheRecordsMayBeLargerThanARecord() throws Rejection {
    String record = "{'v':'" + "x".repeat(1 << 20) + "'}";
    String json = "{'rows':[" + String.join(",", Collections.nCopies(34, record)) + "],'org':204}";

    assertThat(values("rows", List.of("../org"), json)).hasSize(34).containsOnly("204");
  }

  @Test
  void aValueThatOccursOnBothSidesIsAmbiguous() {
    assertThatThrownBy(() -> values("r", List.of("../k"), "{'k':1,'r':[{}],'k':2}"))
        .hasMessageContaining("'../k' occurs more than once");
  }

  @Test
  void anObjectMayLackTheRecordPathOnlyIfAnotherOfItsDocumentHasIt() throws Rejection {
    assertThat(values("r", List.of("k"), "[{},{'r':[{'k':1}]},{'x':1}]", "{}\n{'r':[]}"))
        .containsExactly("1");
    assertThatThrownBy(() -> values("r", List.of("k"), "{'r':[]}", "[{'x':1},{}]"))
        .hasMessageContaining("line 1, column 8 has no field 'r'");
    assertThatThrownBy(() -> values("a/r", List.of("k"), "[{},{'a':{'s':[{}]}}]"))
        .hasMessageContaining("has no field 'r'");
  }
}
