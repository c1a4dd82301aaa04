package io.sheaf.commit.settings;

import io.sheaf.format.json.JsonKeyPaths;
import io.sheaf.operation.Field;
import io.sheaf.operation.Settings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The fields that make a resend safe, read and checked. */
public final class ReceiptSettings {
  public static final Field<String> TABLE =
      Field.text("receiptTable", "Receipt Table")
          .withHelp(
              "A table in which Sheaf notes each stored record, such as SHEAF_RECEIPTS, so "
                  + "that a record sent again is left alone. Some writes ask for it to remember "
                  + "deletes or to take turns; NONE does without.");

  public static final Field<List<String>> KEY =
      Field.names("receiptKey", "Receipt Key")
          .withScope(Field.Scope.BOTH)
          .withHelp(
              "Only with a Receipt Table: the fields that identify a record, comma-separated, such"
                  + " as messageId; they need not be columns. PROPERTY(fileName) identifies a whole"
                  + " document by that dynamic document property.");

  public static final Field<String> SCOPE =
      Field.text("receiptScope", "Receipt Scope")
          .withHelp(
              "Only with a Receipt Table: a name that keeps this step's receipts apart from"
                  + " those of other steps, such as web-orders. Blank means the operation and the"
                  + " object type.");

  /** Wider than {@code DocumentProperty}: a saved key may have a name with brackets and quotes. */
  private static final Pattern PROPERTY = Pattern.compile("(?i)PROPERTY\\s*\\(\\s*(.*\\S)\\s*\\)");

  private static final String NONE = "NONE";

  /** Empty if there is none. */
  public final String table;

  /** Whether the table is given as NONE, rather than left blank. */
  private final boolean declined;

  /** Empty for the default. */
  public final String scope;

  /** The parts of the key that are dynamic document properties. They come before the paths. */
  public final List<String> properties;

  public final List<String> paths;

  public ReceiptSettings(Settings settings) {
    // Beside a key, NONE can only be the name of a table.
    declined = settings.get(TABLE).equalsIgnoreCase(NONE) && settings.get(KEY).isEmpty();
    table = declined ? "" : settings.get(TABLE);
    scope = settings.get(SCOPE);
    List<String> names = new ArrayList<>();
    List<String> others = new ArrayList<>();
    for (String part : settings.get(KEY)) {
      Matcher property = PROPERTY.matcher(part);
      if (property.matches()) {
        names.add(property.group(1));
      } else {
        others.add(part);
      }
    }
    properties = Collections.unmodifiableList(names);
    paths = Collections.unmodifiableList(others);
    JsonKeyPaths.check(settings, KEY, paths, "");
  }

  /** Notes a key without a table, or the reverse. Import, which gets only the key, does not ask. */
  public void requireWhole(Settings settings) {
    if (!table.isEmpty() && !hasKey()) {
      settings.refuse(
          KEY, "receipts need it. Name the fields that identify a record, or PROPERTY(name).");
    } else if (table.isEmpty() && (hasKey() || !scope.isEmpty())) {
      settings.refuse(
          TABLE,
          "there is none, so no receipts would be kept. Name the table, or clear Receipt Key and"
              + " Receipt Scope.");
    }
  }

  /** In place of {@link #requireWhole}, for a write that must remember its deletes. */
  public void requireForDeletes(Settings settings) {
    if (isTableBlank()) {
      settings.refuse(
          TABLE,
          "Version Column with Delete When needs it, or an old message that arrives after a delete"
              + " would add the row again. Name a receipt table, or write NONE if the feed never"
              + " sends such a message.");
    } else if (hasKey() || !scope.isEmpty()) {
      requireWhole(settings);
    }
  }

  /** Whether the field has neither a table nor NONE. */
  public boolean isTableBlank() {
    return table.isEmpty() && !declined;
  }

  /** Whether there is a table, but no key or scope for receipts. */
  public boolean isTableAlone() {
    return !table.isEmpty() && !hasKey() && scope.isEmpty();
  }

  private boolean hasKey() {
    return !properties.isEmpty() || !paths.isEmpty();
  }

  /** Whether records get receipts. A table without a key serves turns and remembered deletes. */
  public boolean areKept() {
    return !table.isEmpty() && hasKey();
  }

  /** Whether one receipt stands for a whole document. */
  public boolean keyDocuments() {
    return paths.isEmpty() && !properties.isEmpty();
  }
}
