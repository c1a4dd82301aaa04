package io.sheaf.grouping;

import static io.sheaf.grouping.Steps.batch;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.sheaf.format.InputFormat;
import io.sheaf.grouping.settings.GroupingFields.Packing;
import io.sheaf.operation.Status;
import io.sheaf.testing.Input;
import io.sheaf.testing.Outcome;
import io.sheaf.testing.Payload;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random calls, in every format and packing, against a plain map of keys to records. */
class GroupingPropertyTest {
  private static final String[] VALUES = {
    "x", "é", "😀", ",", ";", "\"", "\n", " ", "<", "&", "\\", "}"
  };

  @Property(tries = 1200, seed = "1859")
  void everyRecordComesOutOnceInWholeGroupsUnderTheThreshold(
      @ForAll InputFormat format, @ForAll Packing packing, @ForAll long seed) {
    Random random = new Random(seed);
    int maxRecords = random.nextInt(3) == 0 ? 0 : 1 + random.nextInt(12);
    int maxBytes = random.nextBoolean() ? 0 : 1 + random.nextInt(600);
    Map<String, List<String>> groups = new LinkedHashMap<>();
    List<Input> inputs = new ArrayList<>();
    List<Status> statuses = new ArrayList<>();
    for (int left = random.nextInt(25); left > 0; left--) {
      boolean broken = random.nextInt(6) == 0;
      inputs.add(
          document(format, random, inputs.size(), broken, broken ? new HashMap<>() : groups));
      statuses.add(broken ? Status.REJECTED : Status.OK);
    }

    Outcome outcome =
        batch(format.name(), "k")
            .set("keySource", format == InputFormat.RAW ? "PROPERTY" : "CONTENT")
            .set("recordPath", format == InputFormat.XML ? "r/o" : "")
            .set("packing", packing)
            .set("batches", 1 + random.nextInt(4))
            .set("maxRecords", maxRecords)
            .set("maxBytes", maxBytes)
            .runInputs(inputs);

    assertThat(outcome.statuses()).isEqualTo(statuses);
    List<String> keysPutOut = new ArrayList<>();
    for (Payload output : outcome.outputs()) {
      List<String> keys = groups.keySet().stream().filter(output.text()::contains).toList();
      List<String> records = keys.stream().flatMap(key -> groups.get(key).stream()).toList();
      int bytes = output.text().getBytes(StandardCharsets.UTF_8).length;
      boolean above =
          (maxRecords > 0 && records.size() > maxRecords) || (maxBytes > 0 && bytes > maxBytes);

      assertThat(output.text()).isEqualTo(join(format, records));
      assertThat(output.tracked())
          .containsEntry("oversize", String.valueOf(above))
          .containsEntry("groupCount", String.valueOf(keys.size()))
          .containsEntry("recordCount", String.valueOf(records.size()));
      assertThat(keys.size()).isBetween(1, above ? 1 : groups.size());
      keysPutOut.addAll(keys);
    }
    assertThat(keysPutOut).containsExactlyInAnyOrderElementsOf(groups.keySet());
    if (packing == Packing.IN_ORDER) {
      assertThat(keysPutOut).containsExactlyElementsOf(groups.keySet());
    }
  }

  /** Makes a document, and adds its records to their groups. A broken one ends without a key. */
  private static Input document(
      InputFormat format,
      Random random,
      int number,
      boolean broken,
      Map<String, List<String>> groups) {
    List<String> records = new ArrayList<>();
    String key = "";
    for (int left = format == InputFormat.RAW ? 1 : random.nextInt(6); left > 0; left--) {
      key = "key" + random.nextInt(1 + random.nextInt(30)) + "_";
      String value =
          random
              .ints(random.nextInt(12), 0, VALUES.length)
              .mapToObj(i -> VALUES[i])
              .collect(Collectors.joining());
      String record = record(format, key, number + "." + left + value);
      records.add(record);
      groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(record);
    }
    if (broken) {
      records.add(record(format, "", "no key"));
    }
    return Input.of(join(format, records)).with("k", broken ? "" : key);
  }

  private static String record(InputFormat format, String key, String value) {
    return switch (format) {
      case JSON ->
          "{\"v\": " + JsonNodeFactory.instance.textNode(value) + ",\"k\":\"" + key + "\"}";
      case CSV -> "\"" + value.replace("\"", "\"\"") + "\"," + key + "\r\n";
      case XML -> "<o><v><![CDATA[" + value + "]]></v><k>" + key + "</k></o>";
      case RAW -> key + value + "\n";
    };
  }

  private static String join(InputFormat format, List<String> records) {
    return switch (format) {
      case JSON -> "[" + String.join(",", records) + "]";
      case CSV -> "v,k\r\n" + String.join("", records);
      case XML -> XmlGroupingTest.DECLARATION + "<r>" + String.join("", records) + "</r>";
      case RAW -> String.join("", records);
    };
  }
}
