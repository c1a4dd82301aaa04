package io.sheaf.operation;

/**
 * The error codes that Sheaf itself gives, in alphabetical order. All others are the database's.
 * Users' processes test for these names. The manual's page of errors follows these declarations.
 */
public enum ErrorCode {
  AMBIGUOUS_DELIMITER(
      "Two delimiters fit the flat file equally, or only an unusual one does.", "Set Delimiter."),
  AMBIGUOUS_FIELD(
      "A field's name fits several columns, tables or attributes.",
      "Spell it exactly as the database does."),
  AMBIGUOUS_HEADER(
      "The header, or a row above it, could be data. Or a new name is taken.",
      "Set Has Header or Column Names."),
  AMBIGUOUS_KEY(
      "Several rows have the key. Or a key, or another value that the settings name, is an object"
          + " or an array, or is twice in its record or header.",
      "Choose a key that is one value and finds one row. Name a repeated column by its number."),
  AMBIGUOUS_OVERLOAD(
      "The record fits several overloads of the procedure.", "Make one of them the object type."),
  AMBIGUOUS_QUALIFIER(
      "Under `AUTO`, the flat file's quoting is in doubt.",
      "Set Text Qualifier or Escape Character."),
  AMBIGUOUS_TOTAL(
      "A flat file's last row is labelled as a total.",
      "Set Trailer Rows, or set Trailer Start to `none`."),
  CHILD_FIELD(
      "Children stand where the settings allow none, or would be left behind by their parent.",
      "Take them out of the record, or list their table in Child Tables."),
  COMMIT_LOST(
      "A commit did not take effect, and its work could not be repeated.",
      "Send the document again."),
  CONFLICTING_ENVELOPE(
      "The records of a group have different envelopes, or XML roots of different namespaces.",
      "Add what differs to Key, or set Envelope to `FIRST`. Use a step for each namespace."),
  CONFLICTING_PARENT(
      "The records of a group disagree on a parent field.",
      "Correct the record, or take the field out of Parent Fields."),
  CONFLICTING_PROPERTY(
      "The documents of a call differ in a property that a before or after statement takes.",
      "Give all the same value, or send them in separate calls."),
  CYCLE(
      "A row that is to be deleted with its children is its own descendant.",
      "Break that loop in the table."),
  DBSTART_DOCUMENT(
      "The document comes from Boomi's legacy Database connector.", "Put a map before the step."),
  DELIMITER_IN_VALUE(
      "Without a text qualifier, a row cannot be rewritten with the first file's delimiter.",
      "Use a step for each kind of file."),
  DIFFERENT_COLUMNS(
      "A flat file's header is not the first one. The message shows it.",
      "Use a step for each kind of file."),
  EMPTY_DOCUMENT(
      "A write or a look-up got a document with no content.",
      "Send a JSON object, or `[]` for no records."),
  EMPTY_RECORD("An object has no field to write.", "Give it a field, or leave it out."),
  GENERATED_COLUMN(
      "The database generates the column, and takes no value for it.", "Leave the field out."),
  HEADER_NOT_FOUND("No row has the Column Names.", "Correct Column Names or Delimiter."),
  INTERRUPTED(
      "The execution was interrupted before the document was done.", "Send the document again."),
  INVALID_KEY(
      "A key column cannot hold the key exactly.",
      "Give the key as it is stored, or widen the child's column."),
  INVALID_RECEIPT_KEY(
      "The record has an object, an array or several values as its receipt key.",
      "Give it one value, or correct Receipt Key."),
  INVALID_VALUE(
      "A value does not suit its column, parameter or argument, as `abc` for a `NUMBER` or an array"
          + " for one value. Or it can be read in two ways, also as a sort value.",
      "Correct the value, or set the field that the message names."),
  KEY_COLUMN_NOT_FOUND(
      "The flat file lacks a column that the settings name.",
      "Correct the column's name, or give its number."),
  MALFORMED_CSV(
      "A quoted field is never closed, or text follows it.",
      "Set Text Qualifier, Escape Character or Delimiter."),
  MALFORMED_JSON(
      "The document has bad syntax, is in another format, or breaks off.",
      "Correct it. In Group and Batch, check Input Format."),
  MALFORMED_XML(
      "The document has bad syntax, is in another format, or breaks off.",
      "Correct it. In Group and Batch, check Input Format."),
  MISSING_ARGUMENT(
      "The record leaves out an argument that has no default.",
      "Give a value, null, or the Null Marker."),
  MISSING_KEY(
      "A record or a row lacks its key.",
      "Give it the key. In Group and Batch, you can set On Missing Key instead."),
  MISSING_PARAMETER(
      "The document lacks a parameter of the statement, or a key column of Get.",
      "Give it the field."),
  MISSING_PROPERTY(
      "A dynamic document property that the settings name is not set, or is empty.",
      "Set it before the step."),
  MISSING_RECEIPT_KEY(
      "The record has no value for its receipt key.", "Give it one, or correct Receipt Key."),
  MISSING_TRAILER(
      "A flat file seems cut short: its last rows look like data, or lack Trailer Start.",
      "Send the whole file, or set Trailer Start."),
  MISSING_VERSION("The record has no value for Version Column.", "Give a version in every record."),
  NO_GENERATED_KEY(
      "The database returned no generated key for the row.",
      "Give the value in the record, or a sequence in Column Values."),
  NO_KEY("The table has no primary key.", "Set Key Columns."),
  NOT_AN_OBJECT(
      "Something else stands where a record belongs, or Get's request is not one object.",
      "Correct the document or Record Path."),
  NOT_FOUND(
      "No row has the key, or a standard statement matched none.",
      "Correct the key, or set On Not Found; in Look Up, On No Match."),
  ONLY_A_HEADER(
      "The flat file's one row was taken for a header, and could be data.",
      "Set Has Header or Column Names."),
  PARENT_MISMATCH(
      "A child row names another parent than the one it stands in.",
      "Leave the field out: it is filled from the parent."),
  RECEIPT_CONFLICT(
      "The record's receipt key was stored before, with other content.",
      "Give a correction a key of its own."),
  RECEIPT_REPEATED(
      "The record repeats an earlier one that found no row.", "Send it again by itself."),
  RECEIPT_TABLE(
      "The receipt table refuses a receipt as a duplicate, and does not show it.",
      "Remove any further unique key or row policy from that table."),
  RECORD_PATH_NOT_FOUND("The document has nothing at Record Path.", "Correct Record Path."),
  RECORD_TOO_DEEP(
      "A record is nested more than 64 deep. Or fetched children go past 200 levels, as rows do"
          + " that are their own ancestors.",
      "Flatten the record, or correct the rows."),
  RECORD_TOO_LARGE(
      "A record passes 32 MB or a row 100,000 columns. Or a record or a fetched row does not fit in"
          + " memory.",
      "Split the record, or give the runtime more memory."),
  REPEATED_FIELD("A field is there twice, perhaps in two spellings.", "Keep one."),
  ROW_BEFORE_RECORD_START(
      "The flat file's first row belongs to no record.", "Correct Record Start or Has Header."),
  STOPPED(
      "The execution stopped in mid-call.",
      "Mend the cause that the message gives, then resend as the status says."),
  TARGET_EXISTS(
      "The record already has a value in a field that the look-up adds.",
      "Choose another Target Field."),
  TOO_MANY_VALUES(
      "The arrays of Get's request hold more than 65,000 values.",
      "Split them over several requests."),
  TOO_FEW_RECORDS(
      "A call with a before or after statement brought fewer records than Minimum Records.",
      "Send all the data, or lower Minimum Records."),
  TRANSACTION_ENDED(
      "A trigger, a statement or a procedure of yours committed or rolled back.",
      "Look at what is stored. Take the commit out of that code, or set Procedure Commits."),
  UNIQUE_VALUE_MOVED(
      "The row takes a unique value that another row held.", "Send the record again by itself."),
  UNKNOWN_FIELD(
      "A field names no column, argument or parameter. In Get, also two fields for one parameter.",
      "Correct its name. In a write or a call, you can set Unknown Fields to `IGNORE`."),
  UNPAIRED_ROW(
      "A look-up's Query gave a row whose key is none of those that it was asked for.",
      "Have the query select the very value that it compares with its list of keys."),
  UNREADABLE("The document's bytes could not be read.", "Send it again."),
  UNSUCCESSFUL("The procedure's outputs fail Success When.", "Mend what its message names."),
  UNSUPPORTED_TYPE(
      "Sheaf cannot use the type of a column, or of a cursor's column.",
      "Leave the field out, or convert it in your own statement or routine."),
  VALUE_TOO_LONG(
      "A JSON number passes 1,000 digits, or a field name 50,000 bytes.",
      "Send the value as a string."),
  WRONG_COLUMN_COUNT(
      "A flat file's row does not fit the header.",
      "Set Short Rows, Text Qualifier, Escape Character or Trailer Rows."),
  WRONG_ENCODING(
      "The bytes are not in the document's encoding.",
      "Send JSON as UTF-8. For a flat file, set Character Set.");

  private final String cause;
  private final String remedy;

  ErrorCode(String cause, String remedy) {
    this.cause = cause;
    this.remedy = remedy;
  }

  /** In Markdown, as the remedy is. */
  public String cause() {
    return cause;
  }

  public String remedy() {
    return remedy;
  }
}
