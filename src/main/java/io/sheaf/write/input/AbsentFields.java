package io.sheaf.write.input;

import io.sheaf.database.catalog.Table;
import io.sheaf.operation.Field;
import io.sheaf.relation.Relation;
import io.sheaf.write.mapping.Mapping;
import io.sheaf.write.mapping.TargetTable;
import io.sheaf.write.settings.WriteFields;
import io.sheaf.write.settings.WriteKind;
import io.sheaf.write.settings.WriteSettings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The fields that the settings name and no record has had. That can be right, or a typing error.
 */
final class AbsentFields {
  private final WriteSettings settings;
  private final Mapping mapping;
  private final Set<Relation> metRelations = new HashSet<>();
  private final Set<Table> metTables = new HashSet<>();
  private boolean metDeleteFlag;

  AbsentFields(WriteSettings settings, Mapping mapping) {
    this.settings = settings;
    this.mapping = mapping;
  }

  void noteMet(FieldMeaning meaning) {
    metDeleteFlag |= meaning.marksDeletes;
    TargetTable target = meaning.table;
    if (target != null) {
      metTables.add(target.table);
      if (target.relation != null) {
        metRelations.add(target.relation);
      }
    }
  }

  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (settings.deleteWhen != null && !metDeleteFlag) {
      warnings.add(
          warning(
              settings.deleteWhen.field,
              WriteFields.DELETE_WHEN,
              "If some were deletes, correct its name."));
    }
    // Otherwise, rows under another name reject their document.
    if (settings.ignoresUnknownFields && settings.kind != WriteKind.DELETE) {
      String remedy = "Rows under any other name were ignored.";
      for (Relation relation : mapping.relations().declared()) {
        if (!metRelations.contains(relation)) {
          warnings.add(warning(relation.name, WriteFields.RELATIONS, remedy));
        }
      }
      for (Table table : mapping.childTables()) {
        if (!metTables.contains(table) && !mapping.relations().declaredChildren().contains(table)) {
          warnings.add(warning(table.toString(), WriteFields.CHILD_TABLES, remedy));
        }
      }
    }
    return warnings;
  }

  static String warning(String name, Field<?> setting, String remedy) {
    return "No record had the field " + name + " of " + setting + ". " + remedy;
  }
}
