package io.sheaf.database.catalog;

import org.jspecify.annotations.Nullable;

/**
 * A table, view, synonym or sequence, spelled as in the catalog. A table that is reached through a
 * synonym or an editioning view keeps its own name, by which foreign keys know it. Only {@link
 * #sql} differs, since row policies and triggers can hang on the other name.
 */
public final class ObjectName {
  /** The name of what stands in for a table under the object type {@code *}. */
  public static final ObjectName NO_TABLE = new ObjectName("", "");

  private final String schema;
  private final String name;
  private final @Nullable ObjectName alias;

  /** With an empty schema, the database resolves the name, as it must a public synonym's. */
  public ObjectName(String schema, String name) {
    this(schema, name, null);
  }

  private ObjectName(String schema, String name, @Nullable ObjectName alias) {
    this.schema = schema;
    this.name = name;
    this.alias = alias;
  }

  ObjectName through(ObjectName newAlias) {
    return new ObjectName(schema, name, newAlias);
  }

  /** The synonym or editioning view that statements name; this name itself if there is none. */
  ObjectName reachedAs() {
    return alias == null ? this : alias;
  }

  /** The same name without the synonym or view that leads to it. */
  public ObjectName direct() {
    return new ObjectName(schema, name);
  }

  boolean hasAlias() {
    return alias != null;
  }

  public String schema() {
    return schema;
  }

  public String name() {
    return name;
  }

  /** How statements name it. */
  public String sql() {
    if (alias != null) {
      return alias.sql();
    }
    return (schema.isEmpty() ? "" : Names.quote(schema) + ".") + Names.quote(name);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ObjectName
        && schema.equals(((ObjectName) other).schema)
        && name.equals(((ObjectName) other).name);
  }

  @Override
  public int hashCode() {
    return 31 * schema.hashCode() + name.hashCode();
  }

  @Override
  public String toString() {
    return schema + "." + name;
  }
}
