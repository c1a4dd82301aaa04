package io.sheaf.write.settings;

import io.sheaf.commit.settings.CommitFields;
import io.sheaf.operation.Choice;
import io.sheaf.operation.Field;
import io.sheaf.relation.RelationLine;
import io.sheaf.value.ValueFields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The fields of INSERT, UPDATE, UPSERT and DELETE. */
public final class WriteFields {

  /** What happens to the child rows that a parent already has. */
  public enum ChildMode implements Choice {
    MERGE("Merge: upsert the children sent, delete none"),
    REPLACE("Replace: delete the parent's children, insert those sent"),
    SYNC("Sync: delete the children not sent, upsert the others");

    private final String label;

    ChildMode(String label) {
      this.label = label;
    }

    @Override
    public String label() {
      return label;
    }
  }

  /** What Insert does with a record whose row is there already. */
  public enum IfExists implements Choice {
    REJECT("Reject the document, if a unique key refuses the row"),
    SKIP("Skip the record, and leave the row and its children alone");

    private final String label;

    IfExists(String label) {
      this.label = label;
    }

    @Override
    public String label() {
      return label;
    }
  }

  /** What Update does with a record whose row is missing. */
  public enum OnNotFound implements Choice {
    REJECT("Reject the document"),
    IGNORE("Ignore the record");

    private final String label;

    OnNotFound(String label) {
      this.label = label;
    }

    @Override
    public String label() {
      return label;
    }
  }

  public static final Field<List<String>> KEY_COLUMNS =
      Field.names("keyColumns", "Key Columns")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "The columns by which a stored row is found, comma-separated, such as "
                  + "PO_NUMBER; write a child's like PO_LINES.LINE_NO. Blank means the primary "
                  + "key.");
  public static final Field<List<String>> RELATIONS = RelationLine.FIELD;
  public static final Field<List<String>> COLUMN_VALUES =
      Field.lines("columnValues", "Column Values")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "Values for columns that a record leaves out or empty, one a line, such as "
                  + "PO_HEADERS.ID = PO_SEQ.NEXTVAL or *.UPDATED = SYSDATE. End a line with "
                  + "ALWAYS to override the record's value, or with ON INSERT to fill only new "
                  + "rows.");

  public static final Field<IfExists> IF_EXISTS =
      Field.choice("ifExists", "If Exists", IfExists.class)
          .withHelp(
              "What to do with a record whose row is stored already, as when a file is sent"
                  + " twice. Skip finds that row by Key Columns.");

  public static final Field<OnNotFound> ON_NOT_FOUND =
      Field.choice("onNotFound", "On Not Found", OnNotFound.class)
          .withHelp("What to do with a record for which there is no row to update.");

  public static final Field<String> VERSION_COLUMN =
      Field.text("versionColumn", "Version Column")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "A number or date column, such as LAST_UPDATE_DATE. A record is applied only "
                  + "if its value is newer than the stored one, so an old message cannot "
                  + "overwrite a newer one.");

  public static final Field<String> DELETE_WHEN =
      Field.text("deleteWhen", "Delete When")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "For a feed of changes: the condition that marks a record as a delete. Write "
                  + "a field and its values, as in OPERATION = D, DELETE, or write DELETED_AT IS "
                  + "NOT NULL.");
  public static final Field<ChildMode> CHILD_MODE =
      Field.choice("childMode", "Child Mode", ChildMode.class)
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "For records with children: what happens to the children that are stored "
                  + "already, such as an order's lines. A child table that the record leaves out "
                  + "is not touched.");
  public static final Field<List<String>> CHILD_TABLES =
      Field.names("childTables", "Child Tables")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "The tables under the imported one, comma-separated, such as PO_LINES, "
                  + "PO_NOTES. Import nests them in the profile, and their rows are deleted with "
                  + "their parent.");
  public static final Field<String> QUERY =
      Field.textArea("query", "Standard Statement")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "Your own statement or PL/SQL block, to run for each record in place of "
                  + "Sheaf's SQL, such as UPDATE STOCK SET QTY = QTY + :N WHERE ID = :ID. It must"
                  + " not commit.");

  private WriteFields() {}

  public static List<Field<?>> of(WriteKind kind) {
    List<Field<?>> fields = new ArrayList<>();
    Collections.addAll(fields, KEY_COLUMNS, IF_EXISTS, ON_NOT_FOUND);
    Collections.addAll(fields, CHILD_TABLES, CHILD_MODE, RELATIONS, COLUMN_VALUES);
    Collections.addAll(
        fields,
        CommitFields.COMMIT_OPTION,
        CommitFields.BEFORE_STATEMENT,
        CommitFields.AFTER_STATEMENT,
        CommitFields.MINIMUM_RECORDS,
        CommitFields.BATCH_COUNT,
        CommitFields.DRY_RUN);
    Collections.addAll(fields, CommitFields.UNKNOWN_FIELDS, ValueFields.NULL_VALUE);
    fields.addAll(ValueFields.all());
    Collections.addAll(fields, VERSION_COLUMN, DELETE_WHEN);
    fields.addAll(CommitFields.receiptsAndResults());
    fields.add(QUERY);
    if (kind != WriteKind.INSERT) {
      fields.remove(IF_EXISTS);
    }
    if (kind != WriteKind.UPDATE) {
      fields.remove(ON_NOT_FOUND);
    }
    if (kind != WriteKind.UPSERT) {
      fields.remove(DELETE_WHEN);
    }
    if (kind == WriteKind.INSERT || kind == WriteKind.DELETE) {
      fields.remove(CHILD_MODE);
      fields.remove(VERSION_COLUMN);
    }
    return fields;
  }
}
