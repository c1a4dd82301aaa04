package io.sheaf.operation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sheaf.commit.settings.CommitFields;
import io.sheaf.database.ConnectionFields;
import io.sheaf.write.settings.WriteFields;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;

class SettingsTest {
  private static Settings settings(Map<String, ?> values) {
    return new Settings("", values, new ConcurrentHashMap<>());
  }

  @Test
  void blankAndAbsentFieldsTakeTheirDefaults() {
    Settings settings = settings(Map.of("batchCount", "", "commitOption", " "));

    assertThat(settings.get(CommitFields.BATCH_COUNT)).isEqualTo(1000);
    assertThat(settings.get(CommitFields.COMMIT_OPTION))
        .isEqualTo(CommitFields.CommitOption.PROFILE);
    assertThat(settings.get(WriteFields.KEY_COLUMNS)).isEmpty();
  }

  @Test
  void rewordingASharedFieldLeavesItAsItWas() {
    Field<String> shared = Field.text("a", "A").withHelp("Rows.");

    assertThat(shared.withHelp("Calls.").help()).isEqualTo("Calls.");
    assertThat(shared.help()).isEqualTo("Rows.");
  }

  @Test
  void readsBoomisTypedValuesAndText() {
    Settings settings =
        settings(
            Map.of(
                "batchCount",
                5L,
                "includeInput",
                true,
                "commitOption",
                "rows ",
                "keyColumns",
                " A, B,"));

    assertThat(settings.get(CommitFields.BATCH_COUNT)).isEqualTo(5);
    assertThat(settings.get(CommitFields.INCLUDE_INPUT)).isTrue();
    assertThat(settings.get(CommitFields.COMMIT_OPTION)).isEqualTo(CommitFields.CommitOption.ROWS);
    assertThat(settings.get(WriteFields.KEY_COLUMNS)).containsExactly("A", "B");
  }

  @Test
  void oneExceptionNamesEveryWrongField() {
    Settings settings = settings(Map.of("batchCount", 0L, "timeZone", "Mars"));
    settings.get(CommitFields.BATCH_COUNT);
    settings.get(ConnectionFields.TIME_ZONE);

    assertThatThrownBy(settings::check)
        .isInstanceOf(CallException.class)
        .hasMessageContainingAll("Batch Count", "from 1 to", "Time Zone", "'Mars'");
  }

  @Test
  void faultsAreNotedUntilARequiredValueIsWrong() {
    Settings settings = settings(Map.of("keyColumns", "A, bad, B"));

    assertThat(settings.parseEach(WriteFields.KEY_COLUMNS, SettingsTest::unlessBad))
        .containsExactly("A", "B");
    assertThat(settings.require(Settings.OBJECT_TYPE, () -> unlessBad("T"))).isEqualTo("T");
    assertThatThrownBy(() -> settings.require(Settings.OBJECT_TYPE, () -> unlessBad("bad")))
        .isInstanceOf(CallException.class)
        .hasMessage(
            "Wrong settings. Key Columns (keyColumns): Bad. Object Type (objectType): Bad.");
  }

  private static String unlessBad(String text) {
    if (text.equals("bad")) {
      throw new SettingException("Bad.");
    }
    return text;
  }
}
