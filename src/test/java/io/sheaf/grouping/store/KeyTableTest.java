package io.sheaf.grouping.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KeyTableTest {
  @Test
  void numbersAndForgetsKeysAsAListWould() {
    Random random = new Random(7);
    String letters = "a\0ÿ\u0100\uD83D";
    KeyTable table = new KeyTable();
    List<String> model = new ArrayList<>();
    for (int step = 1; step <= 10_000; step++) {
      int kinds = 1 + random.nextInt(letters.length());
      String key =
          random
              .ints(random.nextInt(step % 50 == 0 ? 200 : 11), 0, kinds)
              .mapToObj(i -> letters.substring(i, i + 1))
              .collect(Collectors.joining());
      if (!model.contains(key)) {
        model.add(key);
      }
      assertThat(table.numberOf(key)).isEqualTo(model.indexOf(key));
      assertThat(table.numberOf(model.get(0))).isZero();
      if (step % 300 == 0) {
        model.subList(model.size() - random.nextInt(model.size() / 3), model.size()).clear();
        table.truncate(model.size());
      }
    }
    assertThat(IntStream.range(0, model.size()).mapToObj(table::key).toList()).isEqualTo(model);
  }
}
