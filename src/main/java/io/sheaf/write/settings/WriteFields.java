package io.sheaf.write.settings;

import io.sheaf.commit.settings.CommitFields;
import io.sheaf.operation.Choice;
import io.sheaf.operation.Field;
import io.sheaf.relation.RelationLine;
import io.sheaf.value.ValueFields;
import java.util.ArrayList;
import java.util.Arrays;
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
              "The columns that identify a row, comma-separated; TABLE.COLUMN for a child table."
                  + " Blank means the primary key.");
  public static final Field<List<String>> RELATIONS = RelationLine.FIELD;
  public static final Field<List<String>> COLUMN_VALUES =
      Field.lines("columnValues", "Column Values")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "Values for columns that a record leaves out or empty. One a line, such as:"
                  + " PO_HEADERS.ID = PO_SEQ.NEXTVAL, or *.CREATED_BY = 42 ON INSERT. Allowed: a"
                  + " number, a quoted text, NULL, SYSDATE, SYSTIMESTAMP, USER, PARENT.COLUMN,"
                  + " ROW_NUMBER, PROPERTY(name), SQL(expression), or a sequence, which may be PER"
                  + " DOCUMENT or PER CALL. ALWAYS overrides the record's value.");

  public static final Field<IfExists> IF_EXISTS =
      Field.choice("ifExists", "If Exists", IfExists.class)
          .withHelp(
              "What to do with a record whose row is there already. Skip finds it by Key Columns.");

  public static final Field<OnNotFound> ON_NOT_FOUND =
      Field.choice("onNotFound", "On Not Found", OnNotFound.class)
          .withHelp("What to do with a record whose key no row has.");

  public static final Field<String> VERSION_COLUMN =
      Field.text("versionColumn", "Version Column")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "A number or date column. A record is applied only if its value is newer than the"
                  + " stored one, so that an old message cannot overwrite a newer one.");

  public static final Field<String> DELETE_WHEN =
      Field.text("deleteWhen", "Delete When")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "Applies a change feed: a row whose field has one of these values is deleted instead"
                  + " of upserted. Write it like OPERATION = D, DELETE or DELETED_AT IS NOT NULL.");
  public static final Field<ChildMode> CHILD_MODE =
      Field.choice("childMode", "Child Mode", ChildMode.class)
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "What happens to the rows that a parent already has in a child table that the record"
                  + " names.");
  public static final Field<List<String>> CHILD_TABLES =
      Field.names("childTables", "Child Tables")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "Child tables, comma-separated, to nest in the imported profile, and to clear where a"
                  + " row is deleted or its children are replaced.");
  public static final Field<String> QUERY =
      Field.textArea("query", "Standard Statement")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "A statement or PL/SQL block to run once a record in place of generated SQL, with"
                  + " :FIELD and PROPERTY(name) parameters. It must not commit.");

  private WriteFields() {}

  public static List<Field<?>> of(WriteKind kind) {
    List<Field<?>> fields = new ArrayList<>(CommitFields.first());
    fields.addAll(
        Arrays.asList(
            IF_EXISTS,
            KEY_COLUMNS,
            ON_NOT_FOUND,
            CHILD_TABLES,
            CHILD_MODE,
            RELATIONS,
            COLUMN_VALUES,
            VERSION_COLUMN,
            DELETE_WHEN,
            QUERY,
            CommitFields.UNKNOWN_FIELDS));
    fields.addAll(ValueFields.all());
    fields.add(ValueFields.NULL_VALUE);
    fields.addAll(CommitFields.last());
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
