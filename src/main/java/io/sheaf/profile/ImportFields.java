package io.sheaf.profile;

import io.sheaf.operation.Choice;
import io.sheaf.operation.Field;
import io.sheaf.operation.Settings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The fields that only the import wizard asks for. */
public final class ImportFields {
  /** How many records a document holds. */
  public enum ProfileShape implements Choice {
    RECORD("One record in each document"),
    ARRAY("An array of records, as Batch gives");

    private final String label;

    ProfileShape(String label) {
      this.label = label;
    }

    @Override
    public String label() {
      return label;
    }
  }

  public static final Field<String> SCHEMA_FILTER =
      Field.text("schemaFilter", "Schema Filter")
          .withScope(Field.Scope.IMPORT)
          .withHelp(
              "The schema whose tables, views, synonyms or procedures are listed, such as "
                  + "APPS. Blank means the connection's.");
  public static final Field<List<String>> NAME_FILTER =
      Field.names("nameFilter", "Name Filter")
          .withScope(Field.Scope.IMPORT)
          .withHelp(
              "Shortens the list to names that contain a text, such as INVOICE, or match a "
                  + "pattern with * or %, such as PO_*. Separate several with commas.");
  public static final Field<ProfileShape> PROFILE_SHAPE =
      Field.choice("profileShape", "Profile Shape", ProfileShape.class)
          .withScope(Field.Scope.IMPORT)
          .withHelp(
              "Whether the imported profile describes one record or an array of them. At run time"
                  + " both are accepted.");

  private ImportFields() {}

  /** These fields, then an operation's own. */
  public static List<Field<?>> followedBy(List<Field<?>> own) {
    List<Field<?>> all = new ArrayList<>(Arrays.asList(SCHEMA_FILTER, NAME_FILTER, PROFILE_SHAPE));
    all.addAll(own);
    return all;
  }

  public static boolean isArray(Settings settings) {
    return settings.get(PROFILE_SHAPE) == ProfileShape.ARRAY;
  }
}
