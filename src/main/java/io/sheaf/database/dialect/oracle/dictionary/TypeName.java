package io.sheaf.database.dialect.oracle.dictionary;

import io.sheaf.database.catalog.ObjectName;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The name of a type in Oracle's dictionary. */
final class TypeName {
  /** Ends the name of the record that a table's row makes. */
  static final String ROWTYPE = "%ROWTYPE";

  /** Empty for a built-in type. */
  final String owner;

  /** Empty for a type outside a package. */
  final String packageName;

  final String name;

  TypeName(String owner, String packageName, String name) {
    this.owner = owner;
    this.packageName = packageName;
    this.name = name;
  }

  boolean isRow() {
    return packageName.isEmpty() && name.endsWith(ROWTYPE);
  }

  /** XMLTYPE has an owner, but no attributes in the dictionary. */
  boolean isScalar() {
    return (owner.isEmpty() && !isRow()) || (packageName.isEmpty() && name.equals("XMLTYPE"));
  }

  /** The package, table or type that a grant or a synonym names. */
  ObjectName holder() {
    return new ObjectName(owner, packageName.isEmpty() ? name.replace(ROWTYPE, "") : packageName);
  }

  /** The same type, in the object that a synonym for its holder leads to. */
  TypeName in(ObjectName holder) {
    return packageName.isEmpty()
        ? new TypeName(holder.schema(), "", holder.name() + (isRow() ? ROWTYPE : ""))
        : new TypeName(holder.schema(), holder.name(), name);
  }

  @Override
  public String toString() {
    return Stream.of(owner, packageName, name)
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining("."));
  }
}
