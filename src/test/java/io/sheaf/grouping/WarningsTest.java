package io.sheaf.grouping;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.operation.Call;
import io.sheaf.operation.Document;
import io.sheaf.operation.Progress;
import io.sheaf.testing.Input;
import io.sheaf.testing.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;

class WarningsTest {
  @Test
  void aPathThatNoRecordHasIsNotedInTheLog() {
    List<String> warnings = new ArrayList<>();
    Logger logger = Logger.getAnonymousLogger();
    logger.setFilter(record -> !warnings.add(record.getMessage()));
    Step step =
        Steps.group("JSON", "k")
            .set("sortBy", "n, nn")
            .set("childField", "L")
            .set("parentFields", "vendr, v");
    List<Document> documents = List.of(Input.of(Steps.json("[{'k':1},{'k':1,'n':1,'v':2}]")));

    Grouping.group(
        new Call(
            step.settings(),
            documents.iterator(),
            new SmallHeapCall(),
            new Progress(Duration.ofDays(1), unused -> {}),
            logger));

    assertThat(warnings)
        .containsExactly(
            "No record has a value for 'nn'. Check Sort By (sortBy). A kind is written in capitals,"
                + " before the direction.",
            "No record has a value for 'vendr'. Check Parent Fields (parentFields).");
  }
}
