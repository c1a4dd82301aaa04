package io.sheaf.procedure.settings;

import io.sheaf.database.Database;
import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.Routine;
import io.sheaf.name.FieldNames;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import io.sheaf.value.ValueMessages;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** What a result holds of a call: the outputs that the field Outputs names, or all. */
public final class ChosenOutputs {
  private static final String RESULTS = "RESULTS";

  private final Set<String> names = new HashSet<>();

  /** Stops the call if a name fits no output of any overload. */
  public ChosenOutputs(Settings settings, List<Routine> overloads, Database database) {
    Set<String> all = new LinkedHashSet<>();
    for (Routine routine : overloads) {
      routine.outputs().forEach(output -> all.add(output.name()));
      if (database.dialect().hasPlsql()) {
        all.add(nameOfResults(routine));
      }
    }
    names.addAll(settings.parseEach(ProcedureFields.OUTPUTS, name -> match(name, all)));
    settings.check();
    if (names.isEmpty()) {
      names.addAll(all);
    }
  }

  private static String match(String name, Set<String> all) {
    List<String> parts = Names.parts(name);
    List<String> found = FieldNames.matching(parts.get(0), all, Function.identity());
    if (found.size() != 1) {
      throw new SettingException(
          ValueMessages.quoted(name)
              + (found.isEmpty() ? " is no output." : " fits several outputs.")
              + (all.isEmpty()
                  ? " The routine has none."
                  : " Choose among " + String.join(", ", all) + "."));
    }
    if (parts.size() > 1) {
      throw new SettingException("it takes whole outputs. Write " + found.get(0) + ".");
    }
    return found.get(0);
  }

  /** The name of the cursors that a routine returns with DBMS_SQL.RETURN_RESULT. */
  public static String nameOfResults(Routine routine) {
    boolean isTaken = routine.outputs().stream().anyMatch(output -> output.name().equals(RESULTS));
    return isTaken ? "_" + RESULTS : RESULTS;
  }

  public boolean has(Argument argument) {
    return argument.isOutput() && names.contains(argument.name());
  }

  public boolean hasResults(Routine routine) {
    return names.contains(nameOfResults(routine));
  }
}
