package io.sheaf.procedure.block;

import java.util.EnumSet;
import java.util.Set;

/** A block as it is written: its declarations, the helpers that it uses, and its statements. */
final class BlockText {

  private final StringBuilder declarations = new StringBuilder();
  private final Set<Helper> helpers = EnumSet.noneOf(Helper.class);
  private final StringBuilder statements = new StringBuilder();

  void declare(String variable, String type) {
    declarations.append(variable).append(' ').append(type).append(";\n");
  }

  /** Includes a helper, and gives its name. */
  String use(Helper helper) {
    helpers.add(helper);
    return helper.call();
  }

  void add(String... lines) {
    for (String line : lines) {
      statements.append(line).append('\n');
    }
  }

  @Override
  public String toString() {
    StringBuilder head = new StringBuilder(declarations);
    helpers.forEach(helper -> head.append(helper.text()).append('\n'));
    return "DECLARE\n" + head + "BEGIN\n" + statements + "END;";
  }
}
