package io.sheaf.format.csv;

import io.sheaf.name.FieldNames;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import io.sheaf.operation.SettingException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The entries of Column Names, each a name or {@code name -> new name}. */
public final class ColumnNames {
  /** As a header has them. A blank name keeps its column's place. */
  final List<String> inFile = new ArrayList<>();

  /** As outputs and other settings have them. */
  final List<String> inOutput = new ArrayList<>();

  public ColumnNames(String text) {
    String entries = text.replaceFirst("[,\\s]+$", "");
    for (String entry : entries.isEmpty() ? new String[0] : entries.split(",", -1)) {
      String[] sides = entry.split("->", -1);
      String name = sides[0].trim();
      String newName = sides[sides.length - 1].trim();
      if (sides.length > 2 || (sides.length == 2 && (name.isEmpty() || newName.isEmpty()))) {
        throw new SettingException(
            "'" + entry.trim() + "' needs one name on each side, as in Inv # -> INVOICE_NUM.");
      }
      add(name, inFile);
      add(newName, inOutput);
    }
  }

  public boolean isEmpty() {
    return inFile.isEmpty();
  }

  public boolean renames() {
    return !inFile.equals(inOutput);
  }

  /** The names of a header that has all the entries, with the new ones in place. */
  List<String> of(CsvRow header) throws Rejection {
    List<String> typed = header.names();
    List<String> names = new ArrayList<>(typed);
    for (int entry = 0; entry < inFile.size(); entry++) {
      if (!inFile.get(entry).equals(inOutput.get(entry))) {
        for (int column : CsvHeader.indexesOf(inFile.get(entry), typed)) {
          names.set(column, inOutput.get(entry));
        }
      }
    }
    for (int entry = 0; entry < inFile.size(); entry++) {
      String newName = inOutput.get(entry);
      if (!inFile.get(entry).equals(newName) && Collections.frequency(names, newName) != 1) {
        throw header.quoted(
            ErrorCode.AMBIGUOUS_HEADER,
            "would not have exactly one column named " + newName,
            "In "
                + FlatFileFields.COLUMN_NAMES
                + ", rename one column to a name that no other has.");
      }
    }
    return names;
  }

  /** Whether a name is one that an entry replaces, and that none gives. */
  boolean replaces(String name) {
    return !FieldNames.matching(name, inFile).isEmpty()
        && FieldNames.matching(name, inOutput).isEmpty();
  }

  private static void add(String name, List<String> names) {
    if (!name.isEmpty() && names.contains(name)) {
      throw new SettingException("'" + name + "' is there twice. Give each column its own name.");
    }
    names.add(name);
  }
}
