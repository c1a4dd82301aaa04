package io.sheaf.listen;

import static org.assertj.core.api.Assertions.assertThat;

import io.sheaf.database.catalog.Column;
import io.sheaf.database.type.ColumnType;
import java.util.List;
import org.junit.jupiter.api.Test;

class OpenRowsTest {
  private static final List<Column> KEY =
      List.of(
          new Column(
              0, "K", new ColumnType(ColumnType.Kind.VARCHAR, "text", 0, 0), Column.Source.NONE));

  private final OpenRows open = new OpenRows(5000, () -> -7);

  private static Row row(int number) {
    return new Row(KEY, new Object[] {"k" + number}, List.of(), true);
  }

  @Test
  void pausesStopGrowingAtTenMinutes() {
    for (int failure = 0; failure < 100; failure++) {
      open.putOff(row(1));
    }

    assertThat(open.millisUntilReady(Long.MAX_VALUE)).isEqualTo(600_000);
  }

  @Test
  void noMoreRowsAreKeptThanAPollCanLeaveOut() {
    for (int number = 1; number < 10_000; number++) {
      open.putOff(row(number));
    }
    assertThat(open.isFull(3)).isFalse();
    assertThat(open.isFull(4)).isTrue();

    open.putOff(row(0));

    assertThat(open.isFull(1)).isTrue();
  }
}
