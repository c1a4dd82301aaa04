package io.sheaf.format.xml;

import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;
import org.codehaus.stax2.XMLStreamWriter2;

/** Writes what a reader stands on, as nearly as it was typed as Woodstox allows. */
final class XmlCopy {
  private XmlCopy() {}

  static void event(XMLStreamReader2 xml, XMLStreamWriter2 out) throws XMLStreamException {
    if (xml.isStartElement()) {
      startChild(xml, out);
    } else if (xml.isEndElement()) {
      out.writeEndElement();
    } else {
      out.copyEventFromReader(xml, false);
    }
  }

  /** Flushes all, even the end of a start tag, which only text makes the writer put down. */
  static void flush(XMLStreamWriter2 out) throws XMLStreamException {
    out.writeCharacters("");
    out.flush();
  }

  private static void startChild(XMLStreamReader2 xml, XMLStreamWriter2 out)
      throws XMLStreamException {
    out.writeStartElement(
        XmlScope.orEmpty(xml.getPrefix()), xml.getLocalName(), xml.getNamespaceURI());
    for (int i = 0; i < xml.getNamespaceCount(); i++) {
      out.writeNamespace(xml.getNamespacePrefix(i), XmlScope.orEmpty(xml.getNamespaceURI(i)));
    }
    finishStartTag(xml, out);
  }

  static void finishStartTag(XMLStreamReader2 xml, XMLStreamWriter2 out) throws XMLStreamException {
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      out.writeAttribute(
          xml.getAttributePrefix(i),
          xml.getAttributeNamespace(i),
          xml.getAttributeLocalName(i),
          xml.getAttributeValue(i));
    }
    if (!xml.isEmptyElement()) {
      // Keeps the writer from turning <a></a> into <a/>.
      out.writeCharacters("");
    }
  }
}
