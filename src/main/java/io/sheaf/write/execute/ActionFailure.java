package io.sheaf.write.execute;

import io.sheaf.operation.ErrorCode;
import io.sheaf.write.plan.RowAction;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** A run stopped. Unless it ran one action at a time, the action named is only a suspect. */
public final class ActionFailure extends Exception {
  private static final long serialVersionUID = 1L;

  /** Null where the driver gave no hint. */
  public final transient @Nullable RowAction action;

  /** Null where Sheaf itself found the fault. */
  public final @Nullable SQLException error;

  public final String code;

  ActionFailure(RowAction action, ErrorCode code, String text) {
    this(action, code.name(), text);
  }

  ActionFailure(RowAction action, String code, String text) {
    super(text, null, false, false);
    this.action = action;
    this.error = null;
    this.code = code;
  }

  public ActionFailure(@Nullable RowAction action, SQLException error) {
    super(null, error, false, false);
    this.action = action;
    this.error = error;
    this.code = "";
  }
}
