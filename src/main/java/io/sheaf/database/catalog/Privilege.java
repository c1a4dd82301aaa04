package io.sheaf.database.catalog;

/** A right of the user's on one object, in the words of the database's GRANT. */
public final class Privilege {
  /** What a statement does with an object. Databases differ in the rights that each takes. */
  public enum Use {
    SELECT,
    INSERT,
    UPDATE,
    DELETE,
    /** {@code SELECT ... FOR UPDATE}. */
    LOCK_ROWS,
    NEXT_VALUE,
    EXECUTE
  }

  public final String action;
  public final String object;
  public final boolean held;

  public Privilege(String action, String object, boolean held) {
    this.action = action;
    this.object = object;
    this.held = held;
  }
}
