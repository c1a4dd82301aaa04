package io.sheaf.format.xml;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** An element's name, with all the namespaces that are in scope there. */
final class XmlScope {
  /** Outside every element. The default namespace has the prefix "", and none is the URI "". */
  static final XmlScope OUTSIDE = new XmlScope("", "", Collections.singletonMap("", ""));

  private final String prefix;
  private final String localName;
  private final Map<String, String> namespaces;

  private XmlScope(String prefix, String localName, Map<String, String> namespaces) {
    this.prefix = prefix;
    this.localName = localName;
    this.namespaces = namespaces;
  }

  /** The child element on which a reader stands. */
  XmlScope child(XMLStreamReader xml) {
    Map<String, String> inScope =
        xml.getNamespaceCount() == 0 ? namespaces : new LinkedHashMap<>(namespaces);
    for (int i = 0; i < xml.getNamespaceCount(); i++) {
      inScope.put(orEmpty(xml.getNamespacePrefix(i)), orEmpty(xml.getNamespaceURI(i)));
    }
    return new XmlScope(orEmpty(xml.getPrefix()), xml.getLocalName(), inScope);
  }

  /** A new child element that declares nothing. */
  XmlScope child(String name) {
    return new XmlScope("", name, namespaces);
  }

  /** This element with another's prefix for its namespace, and binding all that the other binds. */
  XmlScope spelledLike(XmlScope other) {
    Map<String, String> inScope = new LinkedHashMap<>(namespaces);
    inScope.putAll(other.namespaces);
    return new XmlScope(other.prefix, localName, inScope);
  }

  String namespace() {
    return orEmpty(namespaces.get(prefix));
  }

  String localName() {
    return localName;
  }

  /** Opens this element under another parent, declaring the namespaces which that one lacks. */
  void writeStart(XMLStreamWriter out, XmlScope parent) throws XMLStreamException {
    out.writeStartElement(prefix, localName, namespaces.get(prefix));
    for (Map.Entry<String, String> namespace : namespaces.entrySet()) {
      if (!namespace.getValue().equals(parent.namespaces.get(namespace.getKey()))) {
        out.writeNamespace(namespace.getKey(), namespace.getValue());
      }
    }
  }

  /** Copies the reader's attributes. One whose prefix has another meaning here gets a new one. */
  void writeAttributes(XMLStreamReader xml, XMLStreamWriter out) throws XMLStreamException {
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      String itsPrefix = orEmpty(xml.getAttributePrefix(i));
      String uri = xml.getAttributeNamespace(i);
      if (!itsPrefix.isEmpty() && !uri.equals(namespaces.getOrDefault(itsPrefix, uri))) {
        do {
          itsPrefix += "_" + i;
        } while (namespaces.containsKey(itsPrefix));
        out.writeNamespace(itsPrefix, uri);
      }
      out.writeAttribute(itsPrefix, uri, xml.getAttributeLocalName(i), xml.getAttributeValue(i));
    }
  }

  static String orEmpty(@Nullable String text) {
    return text == null ? "" : text;
  }
}
