package io.sheaf.database.catalog;

/** An argument of a routine, or a function's result. */
public final class Argument {
  /** The name of a function's result among the outputs. */
  public static final String RETURN = "RETURN";

  /** Which way the value goes. */
  public enum Mode {
    IN,
    OUT,
    IN_OUT,
    RESULT
  }

  private final String name;
  private final Mode mode;
  private final ArgumentType type;
  private final boolean hasDefault;

  public Argument(String name, Mode mode, ArgumentType type, boolean hasDefault) {
    this.name = name;
    // No document holds a cursor, and older code declares the ones that it opens IN OUT.
    this.mode =
        mode == Mode.IN_OUT && type.form() == ArgumentType.Form.CURSOR && !hasDefault
            ? Mode.OUT
            : mode;
    this.type =
        mode == Mode.IN && type.form() == ArgumentType.Form.CURSOR
            ? ArgumentType.unsupported("REF CURSOR as an input")
            : type;
    this.hasDefault = hasDefault;
  }

  public String name() {
    return name;
  }

  public Mode mode() {
    return mode;
  }

  public ArgumentType type() {
    return type;
  }

  public boolean isInput() {
    return mode == Mode.IN || mode == Mode.IN_OUT;
  }

  public boolean isOutput() {
    return mode != Mode.IN;
  }

  /** Whether every record must give it. */
  public boolean isRequired() {
    return isInput() && !hasDefault;
  }

  @Override
  public String toString() {
    return name;
  }
}
