package io.sheaf.database.dialect.oracle.dictionary;

import java.util.Collections;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a type that is no scalar is made of: fields, or else elements. */
final class TypeDefinition {
  /** Its own name, whichever synonym led to it. */
  final TypeName name;

  final Map<String, TypeReference> fields;
  final @Nullable TypeReference element;

  /** The type of an associative array's index; empty for any other type. */
  final String indexBy;

  /** The most elements of a VARRAY; 0 for any other type. */
  final int limit;

  TypeDefinition(TypeName name, Map<String, TypeReference> fields) {
    this.name = name;
    this.fields = fields;
    this.element = null;
    this.indexBy = "";
    this.limit = 0;
  }

  TypeDefinition(TypeName name, String indexBy, int limit, TypeReference element) {
    this.name = name;
    this.fields = Collections.emptyMap();
    this.element = element;
    this.indexBy = indexBy;
    this.limit = limit;
  }
}
