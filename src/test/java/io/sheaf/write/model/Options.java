package io.sheaf.write.model;

import com.fasterxml.jackson.databind.JsonNode;
import io.sheaf.commit.settings.CommitFields;
import io.sheaf.engine.OperationKind;
import io.sheaf.testing.TestDatabase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * The settings of one call.
 *
 * @param versioned whether the root's column A is the Version Column
 * @param deletes whether Delete When is set
 * @param lenient If Exists is SKIP, and On Not Found is IGNORE
 * @param group what shares one value of a sequence in GROUP_ID
 * @param receipts what a receipt stands for
 * @param before the before statement, or empty; likewise after
 */
record Options(
    OperationKind kind,
    String commitOption,
    String childMode,
    boolean versioned,
    boolean deletes,
    boolean lenient,
    List<Fill> fills,
    Per group,
    Per receipts,
    String before,
    String after) {
  static final String VERSION = "A";
  static final String FLAG = "OP";

  /** The field, or the document's property, that keys a receipt. */
  static final String MESSAGE = "MSG";

  enum Per {
    NONE,
    RECORD,
    DOCUMENT,
    CALL
  }

  static Options plain(OperationKind kind) {
    return new Options(
        kind, "PROFILE", "MERGE", false, false, false, List.of(), Per.NONE, Per.NONE, "", "");
  }

  static Options draw(OperationKind kind, Schema schema, Random random) {
    String commitOption = commitOption(schema, random);
    boolean isOne = commitOption.equals("TRANSACTION");
    boolean keepsDocuments = isOne || commitOption.equals("PROFILE");
    boolean changes = List.of(OperationKind.UPDATE, OperationKind.UPSERT).contains(kind);
    boolean stores = kind != OperationKind.DELETE;
    boolean versioned = changes && !schema.isAnyTable() && random.nextInt(3) == 0;
    Per receipts = sometimes(Per.RECORD, keepsDocuments, random);
    Shape root = schema.roots.get(random.nextInt(schema.roots.size()));
    boolean lenient = random.nextInt(3) == 0;
    boolean takesAfter = schema.takesStatementsUnder(commitOption);
    boolean takesBefore =
        takesAfter && receipts == Per.NONE && !leavesRows(kind, versioned, lenient);
    return new Options(
        kind,
        commitOption,
        changes ? List.of("MERGE", "REPLACE", "SYNC").get(random.nextInt(3)) : "MERGE",
        versioned,
        kind == OperationKind.UPSERT && random.nextBoolean(),
        lenient,
        stores && random.nextInt(3) == 0
            ? Fill.draw(schema, versioned, receipts, random)
            : List.of(),
        stores ? sometimes(Per.CALL, keepsDocuments, random) : Per.NONE,
        receipts,
        takesBefore && random.nextBoolean() ? statement(root, random.nextBoolean(), random) : "",
        takesAfter && random.nextBoolean() ? statement(root, false, random) : "");
  }

  /** The model checks deferred constraints only where each unit has a commit of its own. */
  private static String commitOption(Schema schema, Random random) {
    CommitFields.CommitOption[] all = CommitFields.CommitOption.values();
    return schema.defers
        ? List.of("PROFILE", "RECORD").get(random.nextInt(2))
        : all[random.nextInt(all.length)].name();
  }

  private static boolean leavesRows(OperationKind kind, boolean versioned, boolean lenient) {
    return versioned || (lenient && kind == OperationKind.INSERT);
  }

  private static Per sometimes(Per usual, boolean mayBeDocument, Random random) {
    if (random.nextInt(4) > 0) {
      return Per.NONE;
    }
    return mayBeDocument && random.nextBoolean() ? Per.DOCUMENT : usual;
  }

  /** It changes some of the rows, and may break a constraint. */
  private static String statement(Shape root, boolean deletes, Random random) {
    List<String> columns = new ArrayList<>(root.domains.keySet());
    columns.removeAll(root.key);
    String column = columns.get(random.nextInt(columns.size()));
    String where = " WHERE " + root.key.get(0) + " > '" + (2 + random.nextInt(5)) + "'";
    return deletes
        ? "DELETE FROM " + root.table + where
        : "UPDATE %s SET %s = '%d'"
                .formatted(root.table, column, 1 + random.nextInt(root.domains.get(column)))
            + where;
  }

  boolean remembersDeletes() {
    return versioned && deletes;
  }

  static boolean isDelete(JsonNode row) {
    return row.path(FLAG).asText().equals("D");
  }

  Map<String, Object> settings(TestDatabase database) {
    Map<String, Object> settings = new HashMap<>();
    settings.put("commitOption", commitOption);
    settings.put("childMode", childMode);
    settings.put("versionColumn", versioned ? VERSION : "");
    settings.put("deleteWhen", deletes ? FLAG + " = D" : "");
    settings.put("ifExists", lenient ? "SKIP" : "REJECT");
    settings.put("onNotFound", lenient ? "IGNORE" : "REJECT");
    settings.put("beforeStatement", database.sql(before));
    settings.put("afterStatement", database.sql(after));
    boolean usesTable = receipts != Per.NONE || remembersDeletes() || !before.isEmpty();
    settings.put("receiptTable", usesTable ? "RECEIPTS" : "NONE");
    if (receipts != Per.NONE) {
      settings.put("receiptScope", "model");
      settings.put("receiptKey", receipts == Per.RECORD ? MESSAGE : "PROPERTY(" + MESSAGE + ")");
    }
    return settings;
  }

  String columnValues() {
    return fills.stream().map(fill -> fill + "\n").collect(Collectors.joining())
        + (group == Per.NONE
            ? ""
            : "*." + Schema.GROUP + " = GROUP_SEQ.NEXTVAL PER " + group + "\n");
  }
}
