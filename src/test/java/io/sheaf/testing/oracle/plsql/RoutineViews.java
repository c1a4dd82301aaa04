package io.sheaf.testing.oracle.plsql;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Oracle's views of routines and their types, as tables. They have only columns that Oracle's have.
 */
final class RoutineViews {
  private static final String SIZES =
      "LENGTH INT, PRECISION INT, SCALE INT, CHARACTER_SET_NAME VARCHAR";
  private static final String SCRIPT =
      """
      DROP SCHEMA IF EXISTS PLSQL CASCADE;
      CREATE SCHEMA PLSQL;
      CREATE TABLE PLSQL.PLAN_TABLE (ROWID BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY, STATEMENT_ID VARCHAR(30));
      CREATE TABLE PLSQL.ALL_PROCEDURES (OWNER VARCHAR, OBJECT_NAME VARCHAR, PROCEDURE_NAME VARCHAR,
        OBJECT_ID INT, SUBPROGRAM_ID INT, OVERLOAD VARCHAR, OBJECT_TYPE VARCHAR, PIPELINED VARCHAR,
        AGGREGATE VARCHAR);
      CREATE TABLE PLSQL.ALL_ARGUMENTS (OWNER VARCHAR, OBJECT_NAME VARCHAR, OBJECT_ID INT,
        SUBPROGRAM_ID INT, OVERLOAD VARCHAR, SEQUENCE INT, DATA_LEVEL INT, ARGUMENT_NAME VARCHAR,
        IN_OUT VARCHAR, DEFAULTED VARCHAR, DATA_TYPE VARCHAR, TYPE_OWNER VARCHAR, TYPE_NAME VARCHAR,
        TYPE_SUBNAME VARCHAR, TYPE_LINK VARCHAR, CHAR_LENGTH INT, DATA_PRECISION INT, DATA_SCALE INT,
        CHARACTER_SET_NAME VARCHAR);
      CREATE TABLE PLSQL.ALL_PLSQL_TYPES (OWNER VARCHAR, PACKAGE_NAME VARCHAR, TYPE_NAME VARCHAR,
        ATTRIBUTES INT);
      CREATE TABLE PLSQL.ALL_PLSQL_TYPE_ATTRS (OWNER VARCHAR, PACKAGE_NAME VARCHAR, TYPE_NAME VARCHAR,
        ATTR_NO INT, ATTR_NAME VARCHAR, ATTR_TYPE_OWNER VARCHAR, ATTR_TYPE_PACKAGE VARCHAR,
        ATTR_TYPE_NAME VARCHAR, %1$s);
      CREATE TABLE PLSQL.ALL_PLSQL_COLL_TYPES (OWNER VARCHAR, PACKAGE_NAME VARCHAR, TYPE_NAME VARCHAR,
        INDEX_BY VARCHAR, UPPER_BOUND INT, ELEM_TYPE_OWNER VARCHAR, ELEM_TYPE_PACKAGE VARCHAR,
        ELEM_TYPE_NAME VARCHAR, %1$s);
      """
          .formatted(SIZES);

  private final Connection h2;
  private final String owner;

  private int objectId;
  private int sequence;

  RoutineViews(Connection h2, String owner) {
    this.h2 = h2;
    this.owner = owner;
  }

  void fill(Session session) throws SQLException {
    try (Statement statement = h2.createStatement()) {
      statement.execute(SCRIPT);
    }
    for (Scope.Subprogram routine : session.schema.subprograms) {
      objectId++;
      routine("", routine, 1, null);
    }

    for (Scope home : session.packages.values()) {
      insert(
          "ALL_PROCEDURES",
          row(
              ownerOf(home.packageName),
              bare(home.packageName),
              null,
              ++objectId,
              0,
              null,
              "PACKAGE",
              "NO",
              "NO"));
      List<Scope.Subprogram> members =
          home.subprograms.stream().filter(member -> !member.hasBody()).toList();
      for (Scope.Subprogram member : members) {
        List<Scope.Subprogram> overloads =
            members.stream().filter(other -> other.name().equals(member.name())).toList();
        routine(
            home.packageName,
            member,
            members.indexOf(member) + 1,
            overloads.size() == 1 ? null : overloads.indexOf(member) + 1);
      }
      for (Type type : home.types.values()) {
        type(type);
      }
    }
  }

  void hideOthersScalars() throws SQLException {
    try (Statement statement = h2.createStatement()) {
      String others = " IS NULL AND OWNER <> '" + owner + "'";
      statement.execute("DELETE FROM PLSQL.ALL_PLSQL_TYPE_ATTRS WHERE ATTR_TYPE_OWNER" + others);
      statement.execute("DELETE FROM PLSQL.ALL_PLSQL_COLL_TYPES WHERE ELEM_TYPE_OWNER" + others);
    }
  }

  private void routine(String packageName, Scope.Subprogram routine, int number, Integer overload)
      throws SQLException {
    String kind =
        !packageName.isEmpty() ? "PACKAGE" : routine.result() == null ? "PROCEDURE" : "FUNCTION";
    insert(
        "ALL_PROCEDURES",
        row(
            ownerOf(packageName),
            packageName.isEmpty() ? routine.name() : bare(packageName),
            packageName.isEmpty() ? null : routine.name(),
            objectId,
            number,
            overload,
            kind,
            routine.source().has("PIPELINED") ? "YES" : "NO",
            "NO"));
    List<Object> head = row(ownerOf(packageName), routine.name(), objectId, number, overload);
    sequence = 0;
    if (routine.result() != null) {
      argument(head, null, row("OUT", "N"), routine.result());
    }
    for (Scope.Parameter parameter : routine.parameters()) {
      String mode = !parameter.isOut() ? "IN" : parameter.isIn() ? "IN/OUT" : "OUT";
      argument(
          head,
          parameter.name(),
          row(mode, parameter.defaultValue() == null ? "N" : "Y"),
          parameter.type());
    }
  }

  private void argument(List<Object> head, String name, List<Object> passing, Type type)
      throws SQLException {

    String dataType =
        type.base()
            .replace("PLS_", "BINARY_")
            .replace("BOOLEAN", "PL/SQL BOOLEAN")
            .replaceFirst("^INTEGER", "NUMBER")
            .replaceFirst("XMLTYPE|ANYDATA", "OPAQUE/XMLTYPE");
    List<Object> typeName =
        dataType.startsWith("OPAQUE")
            ? row("PUBLIC", type.base(), null, null)
            : row(null, null, null, null);
    if (!type.name().isEmpty() && !type.base().equals(Type.CURSOR)) {
      typeName =
          type.packageName().isEmpty()
              ? row(owner, type.name().replace("%ROWTYPE", ""), null, null)
              : row(ownerOf(type.packageName()), bare(type.packageName()), type.name(), null);
    }
    insert(
        "ALL_ARGUMENTS",
        head,
        row(++sequence, 0, name),
        passing,
        row(dataType),
        typeName,
        sizes(type));
  }

  private void type(Type type) throws SQLException {
    List<Object> key = row(ownerOf(type.packageName()), bare(type.packageName()), type.name());
    insert("ALL_PLSQL_TYPES", key, row(type.fields().size()));
    int number = 0;
    for (Map.Entry<String, Type.Field> field : type.fields().entrySet()) {
      Type part = field.getValue().type();
      insert(
          "ALL_PLSQL_TYPE_ATTRS", key, row(++number, field.getKey()), reference(part), sizes(part));
    }
    if (type.element() != null && !type.base().equals(Type.CURSOR)) {
      List<Object> index =
          row(type.indexBy().isEmpty() ? null : type.indexBy().replace("PLS_", "BINARY_"));
      insert(
          "ALL_PLSQL_COLL_TYPES",
          key,
          index,
          row(type.sizes().isEmpty() ? null : type.sizes().get(0)),
          reference(type.element()),
          sizes(type.element()));
    }
  }

  private List<Object> reference(Type type) {
    String scalar =
        type.base()
            .replace("PLS_INTEGER", "PL/SQL PLS INTEGER")
            .replace("BOOLEAN", "PL/SQL BOOLEAN")
            .replace("TIME ZONE", "TZ")
            .replaceFirst("^N(?=CHAR|VARCHAR|CLOB)", "");
    String typeOwner =
        !type.name().isEmpty()
            ? ownerOf(type.packageName())
            : scalar.matches("XMLTYPE|ANYDATA") ? "PUBLIC" : null;
    String name = type.name().isEmpty() ? scalar : type.name();
    return row(typeOwner, type.packageName().isEmpty() ? null : bare(type.packageName()), name);
  }

  private String ownerOf(String packageName) {
    return packageName.contains(".") ? packageName.split("\\.")[0] : owner;
  }

  private static String bare(String packageName) {
    return packageName.substring(packageName.indexOf('.') + 1);
  }

  /** The length, precision, scale and character set. */
  private static List<Object> sizes(Type type) {
    Integer first = type.sizes().isEmpty() ? null : type.sizes().get(0);
    if (type.base().matches(".*(CHAR|CLOB|RAW).*")) {
      return row(
          first,
          null,
          null,
          type.base().equals("RAW") ? null : type.base().startsWith("N") ? "NCHAR_CS" : "CHAR_CS");
    }
    if (type.base().equals("NUMBER")) {
      return row(null, first, type.sizes().size() == 2 ? type.sizes().get(1) : null, null);
    }
    return row(null, null, type.base().startsWith("TIMESTAMP") ? first : null, null);
  }

  private static List<Object> row(Object... values) {
    return Arrays.asList(values);
  }

  private void insert(String table, List<?>... parts) throws SQLException {
    List<?> values = Stream.of(parts).flatMap(List::stream).toList();
    try (PreparedStatement statement =
        h2.prepareStatement(
            "INSERT INTO PLSQL." + table + " VALUES (?" + ", ?".repeat(values.size() - 1) + ")")) {
      for (int i = 0; i < values.size(); i++) {
        statement.setObject(i + 1, values.get(i));
      }
      statement.execute();
    }
  }
}
