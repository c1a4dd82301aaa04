package io.sheaf.database.catalog;

import java.util.List;
import java.util.Set;

/** A foreign key, by names, so that neither of its tables has to be read for it. */
public final class ForeignKey {
  /** What sets a key apart from a plain one. */
  public enum Trait {
    CASCADES,
    DEFERRED
  }

  private final ObjectName child;
  private final List<String> childColumns;
  private final ObjectName parent;
  private final List<String> parentColumns;
  private final Set<Trait> traits;

  public ForeignKey(
      ObjectName child,
      List<String> childColumns,
      ObjectName parent,
      List<String> parentColumns,
      Set<Trait> traits) {
    this.child = child;
    this.childColumns = childColumns;
    this.parent = parent;
    this.parentColumns = parentColumns;
    this.traits = traits;
  }

  public ObjectName child() {
    return child;
  }

  public ObjectName parent() {
    return parent;
  }

  public List<String> childColumns() {
    return childColumns;
  }

  public List<String> parentColumns() {
    return parentColumns;
  }

  /** Whether a change to a parent row deletes or changes child rows. */
  public boolean cascades() {
    return traits.contains(Trait.CASCADES);
  }

  /** Whether it is checked only at the commit. */
  public boolean isDeferred() {
    return traits.contains(Trait.DEFERRED);
  }
}
