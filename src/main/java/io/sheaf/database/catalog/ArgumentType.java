package io.sheaf.database.catalog;

import static java.util.Objects.requireNonNull;

import io.sheaf.database.type.ColumnType;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The type of an argument, or of a part of one: its values, and how a call declares it. */
public final class ArgumentType {
  /** What a call has to do to build or read a value. */
  public enum Form {
    /** One value for its codec. On PostgreSQL that includes composites and arrays. */
    SINGLE,
    /** A PL/SQL record, which is never NULL and whose fields can have defaults. */
    RECORD,
    OBJECT,
    /** An associative array, which is never NULL. */
    INDEX_BY,
    /** A nested table or a VARRAY. */
    NESTED,
    CURSOR,
    /** What a set-returning function of PostgreSQL gives. */
    SET,
    UNSUPPORTED
  }

  private static final String WRAP = "Call it from a procedure of your own that takes other types.";

  private final Form form;
  private final String declaration;
  private final ColumnType values;
  private final Map<String, ArgumentType> fields;
  private final @Nullable ArgumentType element;
  private final String remedy;

  private ArgumentType(
      Form form,
      String declaration,
      ColumnType values,
      Map<String, ArgumentType> fields,
      @Nullable ArgumentType element) {
    this(form, declaration, values, fields, element, WRAP);
  }

  private ArgumentType(
      Form form,
      String declaration,
      ColumnType values,
      Map<String, ArgumentType> fields,
      @Nullable ArgumentType element,
      String remedy) {
    this.remedy = remedy;
    this.form = form;
    this.declaration = declaration;
    this.values = values;
    this.fields = fields;
    this.element = element;
  }

  public static ArgumentType single(String declaration, ColumnType values) {
    return values.kind() == ColumnType.Kind.UNSUPPORTED
        ? unsupported(values.name())
        : new ArgumentType(Form.SINGLE, declaration, values, Collections.emptyMap(), null);
  }

  /** A record or an object; unsupported if one of its fields is. */
  public static ArgumentType withFields(
      Form form, String declaration, Map<String, ArgumentType> fields) {
    LinkedHashMap<String, ColumnType> attributes = new LinkedHashMap<>();
    for (Map.Entry<String, ArgumentType> field : fields.entrySet()) {
      ArgumentType type = field.getValue();
      if (!type.isSupported() || type.form == Form.CURSOR) {
        return unsupported(type.values.name() + " in the field " + field.getKey(), type.remedy);
      }
      attributes.put(field.getKey(), type.values);
    }
    String name = declaration.isEmpty() ? "RECORD" : declaration.replace("\"", "");
    return new ArgumentType(form, declaration, ColumnType.object(name, attributes), fields, null);
  }

  /** Unsupported if its element is. The limit is 0 if there is none. */
  public static ArgumentType collection(
      Form form, String declaration, ArgumentType element, int limit) {
    if (!element.isSupported()) {
      return element;
    }
    ColumnType values = ColumnType.collection(declaration.replace("\"", ""), element.values, limit);
    return new ArgumentType(form, declaration, values, Collections.emptyMap(), element);
  }

  /** The dictionary does not know a cursor's columns. */
  public static ArgumentType cursor(String declaration) {
    ArgumentType row = withFields(Form.RECORD, "", Collections.emptyMap());
    ColumnType values = ColumnType.collection("REF CURSOR", row.values, 0);
    return new ArgumentType(Form.CURSOR, declaration, values, Collections.emptyMap(), row);
  }

  /** The description follows "Sheaf cannot use the type" in messages. */
  public static ArgumentType unsupported(String description) {
    return unsupported(description, WRAP);
  }

  /** The remedy is a sentence. */
  public static ArgumentType unsupported(String description, String remedy) {
    ColumnType values = new ColumnType(ColumnType.Kind.UNSUPPORTED, description, 0, 0);
    return new ArgumentType(Form.UNSUPPORTED, "", values, Collections.emptyMap(), null, remedy);
  }

  /** What a user can do about a type that is not supported. */
  String remedy() {
    return remedy;
  }

  public Form form() {
    return form;
  }

  public boolean isSupported() {
    return form != Form.UNSUPPORTED;
  }

  /** Whether it is read a row at a time, and so never held as a value. */
  public boolean hasRows() {
    return form == Form.CURSOR || form == Form.SET;
  }

  /** The type in SQL; empty for the row of a cursor or a set. */
  public String declaration() {
    return declaration;
  }

  /** Reads, writes and describes the values. */
  public ColumnType values() {
    return values;
  }

  /** Those of a record or an object, in order. */
  public Map<String, ArgumentType> fields() {
    return fields;
  }

  /** That of a collection, a cursor or a set. */
  public ArgumentType element() {
    return requireNonNull(element);
  }
}
