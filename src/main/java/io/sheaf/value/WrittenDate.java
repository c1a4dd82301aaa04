package io.sheaf.value;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** A date as its text gives it, before it is fitted to a column. */
final class WrittenDate {
  final LocalDateTime local;
  final boolean hasTime;
  final @Nullable ZoneId zone;

  WrittenDate(LocalDateTime local, boolean hasTime, @Nullable ZoneId zone) {
    this.local = local;
    this.hasTime = hasTime;
    this.zone = zone;
  }

  static WrittenDate of(LocalDate day) {
    return new WrittenDate(day.atStartOfDay(), /* hasTime= */ false, null);
  }

  static WrittenDate of(Instant instant, ZoneOffset offset) {
    return new WrittenDate(LocalDateTime.ofInstant(instant, offset), true, offset);
  }
}
