package io.sheaf.database;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.database.catalog.CatalogAnswers;
import io.sheaf.database.catalog.Dictionary;
import io.sheaf.database.catalog.ObjectName;
import io.sheaf.database.catalog.Probe;
import io.sheaf.engine.OperationKind;
import io.sheaf.testing.Step;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeptCatalogsTest {
  @Test
  void anotherUserHasAnotherKey() {
    Step step = new Step(OperationKind.INSERT, "T").set("url", "jdbc:h2:mem:");

    assertThat(new ConnectionSettings(step.set("username", "a").settings()).identity())
        .isEqualTo(new ConnectionSettings(step.settings()).identity())
        .isNotEqualTo(new ConnectionSettings(step.set("username", "b").settings()).identity());
  }

  @Test
  void theLeastRecentlyUsedGoWhenThereAreTooMany() throws SQLException {
    CatalogAnswers answers;
    try (Connection h2 = DriverManager.getConnection("jdbc:h2:mem:")) {
      Dictionary dictionary = new Dictionary(() -> h2, 0);
      dictionary.watch(new ObjectName("S", "T"), Probe.ofEach("SELECT CONCAT(?, ?)"));
      answers = dictionary.toKeep();
    }
    KeptCatalogs kept = new KeptCatalogs();

    for (int table = 1; table <= KeptCatalogs.MOST; table++) {
      kept.put(List.of(table), answers);
      kept.put(List.of("busy"), answers);
    }

    assertThat(kept.get(List.of(1))).isNull();
    assertThat(kept.get(List.of(2))).isSameAs(answers);
    assertThat(kept.get(List.of("busy"))).isSameAs(answers);
  }
}
