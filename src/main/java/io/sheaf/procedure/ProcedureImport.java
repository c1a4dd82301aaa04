package io.sheaf.procedure;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.sheaf.commit.result.CommitProfiles;
import io.sheaf.commit.result.Entries;
import io.sheaf.commit.settings.ValueLine;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Argument;
import io.sheaf.database.catalog.Names;
import io.sheaf.database.catalog.Routine;
import io.sheaf.database.type.ColumnType;
import io.sheaf.operation.CallException;
import io.sheaf.operation.Settings;
import io.sheaf.procedure.call.Indexes;
import io.sheaf.procedure.input.ArgumentPath;
import io.sheaf.procedure.settings.ChosenOutputs;
import io.sheaf.procedure.settings.Overloads;
import io.sheaf.procedure.settings.ProcedureFields;
import io.sheaf.procedure.settings.ProcedureSettings;
import io.sheaf.profile.ImportFields;
import io.sheaf.profile.ObjectTypes;
import io.sheaf.profile.Schemas;
import io.sheaf.value.ValueFields;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The routines that import offers, and the profiles that it gives for one. */
final class ProcedureImport {
  private ProcedureImport() {}

  static List<String> objectTypes(Settings settings, int limit) {
    return Database.read(
        settings,
        database -> {
          String schema = ObjectTypes.schema(settings, database.catalog());
          List<String> names =
              database.catalog().routineNames(schema).stream()
                  .filter(ObjectTypes.nameFilter(settings))
                  .collect(Collectors.toList());
          if (names.isEmpty()) {
            throw new CallException(
                "No procedure or function matches. Check Schema Filter, Name Filter and the user's"
                    + " grants.");
          }
          ObjectTypes.checkCount(names.size(), limit);
          String prefix =
              schema.equals(database.catalog().defaultSchema()) ? "" : Names.typed(schema) + ".";
          Map<String, Integer> overloads = new TreeMap<>();
          names.forEach(name -> overloads.merge(prefix + name, 1, Integer::sum));
          List<String> ids = new ArrayList<>();
          for (Map.Entry<String, Integer> name : overloads.entrySet()) {
            ids.addAll(
                name.getValue() == 1
                    ? Collections.singletonList(name.getKey())
                    : Overloads.objectTypes(name.getKey(), database.catalog()));
          }
          return ids;
        });
  }

  static String request(Settings settings) {
    return Schemas.document(record(overloads(settings), settings), ImportFields.isArray(settings));
  }

  static String result(Settings settings) {
    return Database.read(settings, database -> result(settings, database));
  }

  private static String result(Settings settings, Database database) throws SQLException {
    List<Routine> overloads = Overloads.require(settings, database.catalog());
    ChosenOutputs chosen = new ChosenOutputs(settings, overloads, database);
    ObjectNode record = record(overloads, settings);
    ObjectNode entry =
        Schemas.value(fields(overloads, chosen::has), settings.get(ValueFields.FETCHED_DATES));
    Indexes.addToProfile(
        entry,
        overloads.stream().flatMap(routine -> routine.outputs().stream()).filter(chosen::has));
    Schemas.fieldsOf(entry).set(Entries.STATUS, Schemas.type("string"));
    ObjectNode own = Schemas.object();
    Schemas.fieldsOf(own).set("outputs", CommitProfiles.entries(entry, record, settings));
    return CommitProfiles.result(own, record, settings);
  }

  private static List<Routine> overloads(Settings settings) {
    return Database.read(settings, database -> Overloads.require(settings, database.catalog()));
  }

  private static ObjectNode record(List<Routine> overloads, Settings settings) {
    List<ValueLine> lines = ProcedureSettings.argumentValues(settings);
    ColumnType asked =
        settings.require(
            ProcedureFields.ARGUMENT_VALUES,
            () -> ArgumentPath.leftToRecords(fields(overloads, Argument::isInput), lines));
    settings.check();
    return CommitProfiles.request(Schemas.requestValue(asked), settings);
  }

  private static ColumnType fields(List<Routine> overloads, Predicate<Argument> chosen) {
    return Routine.record(
        "",
        overloads.stream()
            .flatMap(routine -> routine.arguments().stream())
            .filter(chosen)
            .filter(argument -> argument.type().isSupported())
            .collect(Collectors.toList()));
  }
}
