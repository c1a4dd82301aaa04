package io.sheaf.format.xml;

import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;

/**
 * Hears of all that lies around a document's records, and says what will stand around them in an
 * output. The parents are the open elements of the record path, from the root.
 */
interface XmlSurroundings {
  void beginDocument() throws IOException, XMLStreamException;

  /** The reader stands on the start of the last of the parents. */
  void enter(XMLStreamReader2 xml, List<XmlScope> parents) throws XMLStreamException;

  /** The reader stands on text, a comment or a processing instruction. */
  void readContent(XMLStreamReader2 xml, List<XmlScope> parents) throws XMLStreamException;

  /** Reads to its end an element that is off the path. */
  void readElement(XMLStreamReader2 xml, XmlBytes bytes, List<XmlScope> parents)
      throws IOException, XMLStreamException;

  /** A record begins. This gives the element that it will stand in. */
  XmlScope beginRecord(List<XmlScope> parents) throws XMLStreamException, Rejection;

  /** The last of the parents ends. */
  void leave(List<XmlScope> parents) throws XMLStreamException, Rejection;

  void endDocument() throws XMLStreamException, Rejection;
}
