package io.sheaf.commit.result;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ResultEntriesTest {
  private static void put(ResultEntries entries, long record, String text) throws IOException {
    entries.begin().write(text.getBytes(StandardCharsets.UTF_8));
    entries.end(record, ResultEntries.Kind.CONTENT);
  }

  @Test
  void entriesThatOutgrowMemoryComeBackInOrderWithTheirReplacements() throws IOException {
    try (ResultEntries entries = new ResultEntries()) {
      int count = 200_000;
      for (int record = 0; record < count; record += 2) {
        put(entries, record, "{\"ID\":" + record + "}");
      }
      put(entries, 0, "{}");
      put(entries, 1, "{\"late\":1}");
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      for (int record = 0; record < count; record++) {
        if (record > 0 && entries.has(record)) {
          out.write(',');
        }
        entries.copy(record, out);
      }

      String rest =
          IntStream.range(1, count / 2)
              .mapToObj(half -> ",{\"ID\":" + 2 * half + "}")
              .collect(Collectors.joining());
      assertThat(out.toString(StandardCharsets.UTF_8).equals("{},{\"late\":1}" + rest)).isTrue();
    }
  }
}
