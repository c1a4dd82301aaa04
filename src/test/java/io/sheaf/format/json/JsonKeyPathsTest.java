package io.sheaf.format.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.format.ValuePath;
import io.sheaf.operation.Field;
import io.sheaf.operation.Rejection;
import io.sheaf.testing.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonKeyPathsTest {
  private final List<String> fieldNames = new ArrayList<>();

  static JsonKeyPaths keys(List<String> paths) {
    Field<String> key = Field.text("key", "Key");
    return new JsonKeyPaths(
        paths.stream().map(path -> ValuePath.key(path, key)).toArray(ValuePath[]::new));
  }

  private JsonKeyPaths read(String json, String... paths) throws Rejection {
    JsonKeyPaths keys = keys(List.of(paths));
    try (JsonRecordReader reader = new JsonRecordReader("")) {
      reader.open(Input.of(json));
      assertThat(reader.next()).isTrue();
      keys.read(reader, fieldNames::add);
    }
    return keys;
  }

  @Test
  void findsEveryPartInOnePass() throws Rejection {
    JsonKeyPaths keys =
        read(
            "{\"x\":{\"id\":0},\"o\":{\"id\":1.50,\"n\":null},\"a/b\":\"\\u0041\"}",
            "o/id",
            "a~1b",
            "o/n",
            "id");
    assertThat(IntStream.range(0, 4).mapToObj(keys::text)).containsExactly("1.50", "A", null, null);
    assertThat(IntStream.range(0, 4).mapToObj(keys::token))
        .containsExactly(
            JsonToken.VALUE_NUMBER_FLOAT, JsonToken.VALUE_STRING, JsonToken.VALUE_NULL, null);
    assertThat(fieldNames).containsExactly("x", "o", "a/b");
  }

  @Test
  void prefersTheExactNameToAnotherLetterCase() throws Rejection {
    assertThat(read("{\"ID\":1}", "id").text(0)).isEqualTo("1");
    assertThat(read("{\"ID\":1,\"Id\":2,\"id\":3,\"iD\":4}", "id").text(0)).isEqualTo("3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"o\":{\"k\":1,\"k\":2}}",
        "{\"O\":{\"k\":1},\"o\":{\"K\":2}}",
        "{\"o\":[{\"k\":1},{\"k\":2}]}",
        "{\"o\":{\"k\":[1]}}",
        "{\"o\":{\"k\":{}}}"
      })
  void rejectsAKeyThatIsNotOneValue(String json) {
    assertThatThrownBy(() -> read(json, "o/k"))
        .isInstanceOfSatisfying(
            Rejection.class, e -> assertThat(e.problem().code()).isEqualTo("AMBIGUOUS_KEY"));
  }
}
