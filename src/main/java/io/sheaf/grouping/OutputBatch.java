package io.sheaf.grouping;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** One output: its groups' totals, and the inputs that its records come from. */
final class OutputBatch {
  private static final int NO_INPUT = -1;

  private final int firstGroup;
  private int groups;
  private long records;
  private long bytes;
  private int lastInput = NO_INPUT;

  /** The first input's own map, until another disagrees with it. */
  private Map<String, String> properties = Collections.emptyMap();

  private boolean propertiesCopied;

  OutputBatch(int firstGroup) {
    this.firstGroup = firstGroup;
  }

  void addGroup(long itsRecords, long itsBytes) {
    groups++;
    records += itsRecords;
    bytes += itsBytes;
  }

  int firstGroup() {
    return firstGroup;
  }

  int groups() {
    return groups;
  }

  long records() {
    return records;
  }

  long bytes() {
    return bytes;
  }

  /** Inputs are added in order, so only the last can come again. */
  boolean endsWith(int input) {
    return lastInput == input;
  }

  /** Adds an input, blanking the properties in which it differs from the earlier ones. */
  void addInput(int input, Map<String, String> itsProperties) {
    boolean first = lastInput == NO_INPUT;
    lastInput = input;
    if (first) {
      properties = itsProperties;
    } else if (!properties.equals(itsProperties)) {
      if (!propertiesCopied) {
        properties = new LinkedHashMap<>(properties);
        propertiesCopied = true;
      }
      properties.replaceAll(
          (name, value) -> Objects.equals(value, itsProperties.get(name)) ? value : "");
      itsProperties.keySet().forEach(name -> properties.putIfAbsent(name, ""));
    }
  }

  Map<String, String> properties() {
    return properties;
  }
}
