package io.sheaf.write.settings;

import io.sheaf.commit.settings.CommitFields;
import io.sheaf.commit.settings.CommitSettings;
import io.sheaf.commit.settings.FixedValues;
import io.sheaf.commit.settings.StandardStatement;
import io.sheaf.commit.settings.ValueLine;
import io.sheaf.database.Database;
import io.sheaf.database.catalog.Table;
import io.sheaf.database.type.ValueParser;
import io.sheaf.database.type.ValueSettings;
import io.sheaf.operation.Field;
import io.sheaf.operation.SettingException;
import io.sheaf.operation.Settings;
import io.sheaf.relation.RelationLine;
import io.sheaf.write.settings.WriteFields.ChildMode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A write's settings, as far as they can be read and checked without a database. */
public final class WriteSettings {
  public final WriteKind kind;
  public final CommitSettings commit;
  public final ValueSettings values;
  public final List<String> keyColumns;
  public final List<String> childTables;
  public final WriteFields.ChildMode childMode;
  public final boolean skipsExisting;
  public final boolean ignoresNotFound;

  /** Empty if there is none. */
  public final String versionColumn;

  public final @Nullable DeleteWhen deleteWhen;
  public final List<RelationLine> relations;
  public final List<ValueLine> columnValues;
  public final @Nullable StandardStatement query;
  public final boolean ignoresUnknownFields;

  /** Notes wrong fields in the settings; the caller checks them. */
  public WriteSettings(WriteKind kind, Settings settings) {
    this.kind = kind;
    commit = new CommitSettings(settings);
    values = new ValueSettings(settings);
    keyColumns = settings.get(WriteFields.KEY_COLUMNS);
    childTables = settings.get(WriteFields.CHILD_TABLES);
    // A field that the operation lacks has no effect, even if a caller sets it.
    List<Field<?>> own = WriteFields.of(kind);
    childMode =
        own.contains(WriteFields.CHILD_MODE)
            ? settings.get(WriteFields.CHILD_MODE)
            : ChildMode.MERGE;
    skipsExisting =
        own.contains(WriteFields.IF_EXISTS)
            && settings.get(WriteFields.IF_EXISTS) == WriteFields.IfExists.SKIP;
    ignoresNotFound =
        own.contains(WriteFields.ON_NOT_FOUND)
            && settings.get(WriteFields.ON_NOT_FOUND) == WriteFields.OnNotFound.IGNORE;
    versionColumn =
        own.contains(WriteFields.VERSION_COLUMN) ? settings.get(WriteFields.VERSION_COLUMN) : "";
    deleteWhen =
        own.contains(WriteFields.DELETE_WHEN)
            ? settings.parse(WriteFields.DELETE_WHEN, DeleteWhen::new)
            : null;
    relations = settings.parseEach(WriteFields.RELATIONS, RelationLine::new);
    columnValues = settings.parseEach(WriteFields.COLUMN_VALUES, ValueLine::new);
    query = settings.parse(WriteFields.QUERY, StandardStatement::new);
    ignoresUnknownFields = commit.ignoresUnknownFields;
    if (query != null) {
      refuseBesideStatement(settings);
    }
    if (commit.before != null) {
      refuseBesideBefore(settings);
    }
    if (commit.splitsDocuments()
        && columnValues.stream()
            .anyMatch(line -> line.source == ValueLine.Source.SEQUENCE_PER_DOCUMENT)) {
      settings.refuse(
          WriteFields.COLUMN_VALUES,
          "PER DOCUMENT needs a document to be stored whole. Choose Commit By Profile or Whole"
              + " Transaction.");
    }
  }

  private void refuseBesideBefore(Settings settings) {
    String cause =
        "a record that it leaves alone would not undo what "
            + CommitFields.BEFORE_STATEMENT
            + " did to its row. Use one or the other.";
    if (skipsExisting) {
      settings.refuse(WriteFields.IF_EXISTS, cause);
    }
    if (!versionColumn.isEmpty()) {
      settings.refuse(WriteFields.VERSION_COLUMN, cause);
    }
  }

  /** A statement would ignore these, and so lose what they are meant to protect. */
  private void refuseBesideStatement(Settings settings) {
    if (!columnValues.isEmpty()) {
      settings.refuse(
          WriteFields.COLUMN_VALUES,
          "a standard statement does not use them. Put these values into the statement.");
    }
    if (kind == WriteKind.DELETE && !childTables.isEmpty()) {
      settings.refuse(
          WriteFields.CHILD_TABLES,
          "a standard statement clears no child tables. Delete their rows in a PL/SQL block.");
    }
    String unused = "a standard statement does not use it. Put the condition into the statement.";
    if (skipsExisting) {
      settings.refuse(WriteFields.IF_EXISTS, unused);
    }
    if (!versionColumn.isEmpty()) {
      settings.refuse(WriteFields.VERSION_COLUMN, unused);
    }
    if (deleteWhen != null) {
      settings.refuse(WriteFields.DELETE_WHEN, unused);
    }
  }

  /** Whether Column Values takes a document's dynamic properties. */
  public boolean readsProperties() {
    return columnValues.stream().anyMatch(line -> line.source == ValueLine.Source.PROPERTY);
  }

  /** Not yet worked out. Builtins stand in the statements, so that each row gets its own time. */
  public FixedValues fixedValues(Database database) {
    List<ValueLine> lines = new ArrayList<>(columnValues);
    lines.removeIf(line -> !line.source.isFixed());
    return new FixedValues(WriteFields.COLUMN_VALUES, lines, database, values);
  }

  /** A reader of the documents' values, for one thread. */
  public ValueParser parser(Database database) {
    return database.parser(values).ignoringUnknownFields(ignoresUnknownFields);
  }

  /** Stops the call if rows written to the table would be reported as stored, yet be gone. */
  public void requireLasting(Table table) {
    if (table.isTemporary() && commit.after == null) {
      throw Settings.stop(
          CommitFields.AFTER_STATEMENT,
          new SettingException(
              table
                  + " is a temporary table, so nothing would stay"
                  + " stored. Under Whole Transaction, give a statement here that uses its rows."));
    }
  }

  /** Whether root rows are looked for by their key. */
  public boolean findsRows() {
    return kind != WriteKind.INSERT || skipsExisting;
  }

  /** Whether child rows are looked for by their key, rather than inserted. */
  public boolean findsChildren() {
    return kind != WriteKind.INSERT && childMode != ChildMode.REPLACE;
  }

  /** Whether rows that are there can be deleted. */
  public boolean deletesRows() {
    return kind == WriteKind.DELETE || childMode != ChildMode.MERGE || deleteWhen != null;
  }

  /** Whether an old message could add a row again that a newer one has deleted. */
  public boolean hasVersionedDeletes() {
    return deleteWhen != null && !versionColumn.isEmpty();
  }

  /** Whether a record can be left alone on purpose. */
  public boolean leavesRecordsAlone() {
    return skipsExisting || ignoresNotFound || !versionColumn.isEmpty();
  }
}
