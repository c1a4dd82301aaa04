package io.sheaf.database.dialect.postgres;

import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.CompositeBinds;
import io.sheaf.database.type.DriverBinds;
import io.sheaf.value.Interval;

/** How PostgreSQL's driver carries values. */
final class PostgresBinds implements DriverBinds {
  @Override
  public CompositeBinds composites() {
    return new PostgresComposites();
  }

  @Override
  public String placeholder(ColumnType type) {
    switch (type.kind()) {
      case JSON:
        return "CAST(? AS json)";
      case XML:
        return "CAST(? AS xml)";
      default:
        return type.isInterval() ? "CAST(? AS interval)" : "?";
    }
  }

  @Override
  public String intervalText(Interval interval, ColumnType type) {
    return interval.isoBySignedUnits();
  }
}
