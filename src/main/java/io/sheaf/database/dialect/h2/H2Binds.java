package io.sheaf.database.dialect.h2;

import io.sheaf.database.type.ColumnType;
import io.sheaf.database.type.ColumnType.Kind;
import io.sheaf.database.type.CompositeBinds;
import io.sheaf.database.type.DriverBinds;

/** How H2 carries values. */
final class H2Binds implements DriverBinds {
  @Override
  public CompositeBinds composites() {
    return new H2Arrays(this);
  }

  @Override
  public String placeholder(ColumnType type) {
    return type.kind() == Kind.JSON ? "? FORMAT JSON" : "?";
  }
}
