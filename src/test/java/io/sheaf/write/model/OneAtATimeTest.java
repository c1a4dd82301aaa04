package io.sheaf.write.model;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.operation.Status;
import io.sheaf.testing.Product;
import io.sheaf.testing.TestDatabase;
import java.sql.SQLException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * However Sheaf batches and reorders, the stored rows and the results are those of writing one
 * document at a time. For a longer search, set {@code -Dsheaf.test.tries} and {@code
 * -Dsheaf.test.seed}; a failure names the seed that repeats it in one try. {@code
 * -Dsheaf.test.schemas} picks the schemas whose names fit a pattern.
 */
@Tag("database")
class OneAtATimeTest {
  private static final int USUAL_TRIES = 25;
  private static final int TRIES = Integer.getInteger("sheaf.test.tries", USUAL_TRIES);
  private static final long FIRST_SEED = Long.getLong("sheaf.test.seed", 1);

  private static final Pattern SCHEMAS =
      Pattern.compile(System.getProperty("sheaf.test.schemas", ""));

  static Stream<Arguments> schemas() {
    return Stream.of(FlatSchemas.all(), TreeSchemas.all(), HiddenSchemas.all())
        .flatMap(List::stream)
        .filter(schema -> SCHEMAS.matcher(schema.name).find())
        .flatMap(
            schema -> Product.underTest().stream().map(product -> Arguments.of(schema, product)));
  }

  @ParameterizedTest(name = "{0} on {1}")
  @MethodSource("schemas")
  void storesAndReportsWhatTheModelDoes(Schema schema, Product product) throws SQLException {
    Set<Status> seen = EnumSet.noneOf(Status.class);
    try (TestDatabase database = product.open()) {
      schema.create(database);
      try (Session session = new Session(database)) {
        for (long seed = FIRST_SEED; seed < FIRST_SEED + TRIES; seed++) {
          seen.addAll(new Trial(database, session, schema, seed).run());
        }
      }
    }
    if (TRIES >= USUAL_TRIES) {
      assertThat(seen).contains(Status.COMMITTED, Status.REJECTED);
    }
  }
}
