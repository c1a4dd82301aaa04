package io.sheaf.format.xml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Sorts the elements around records by their namespaces. Those of one family can stand for each
 * other, however their prefixes are spelled.
 */
final class XmlFamilies {
  /** The elements, from the root, as the first document of a family spelled them. */
  static final class Family {
    final int number;
    final List<XmlScope> elements;

    private Family(int number, List<XmlScope> elements) {
      this.number = number;
      this.elements = new ArrayList<>(elements);
    }

    XmlScope innermost() {
      return elements.get(elements.size() - 1);
    }
  }

  private final Map<List<String>, Family> byNamespaces = new HashMap<>();
  private final List<List<String>> ofDocument = new ArrayList<>();

  Family of(List<XmlScope> elements) {
    List<String> namespaces = new ArrayList<>(elements.size());
    elements.forEach(element -> namespaces.add(element.namespace()));
    Family family = byNamespaces.get(namespaces);
    if (family == null) {
      family = new Family(byNamespaces.size(), elements);
      ofDocument.add(namespaces);
      byNamespaces.put(namespaces, family);
    }
    return family;
  }

  /** Forgets the families of the document before, unless that was accepted. */
  void beginDocument() {
    ofDocument.forEach(byNamespaces::remove);
    ofDocument.clear();
  }

  void acceptDocument() {
    ofDocument.clear();
  }
}
