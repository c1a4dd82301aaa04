package io.sheaf.format.xml;

import static javax.xml.stream.XMLStreamConstants.CDATA;
import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import io.sheaf.format.Envelope;
import io.sheaf.format.EnvelopeLayer;
import io.sheaf.format.EnvelopeSink;
import io.sheaf.format.xml.XmlFamilies.Family;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;
import org.codehaus.stax2.XMLStreamWriter2;

/**
 * Copies the document, and each element around its records, as a layer of their envelope. The
 * document is level 0, and the root level 1.
 */
final class XmlEnvelope implements XmlSurroundings {
  private static final byte[] DECLARATION =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>".getBytes(StandardCharsets.UTF_8);

  private final Envelope mode;
  private final XmlFamilies families;
  private final EnvelopeSink sink;
  private final EnvelopeLayer[] layers;
  private final XMLStreamWriter2[] writers;

  /** Each level's element as it was written. */
  private final XmlScope[] written;

  private XmlScope parentOfRecords = XmlScope.OUTSIDE;

  /** False after a failure, which leaves elements open in the writers. */
  private boolean writersAreIdle;

  XmlEnvelope(Envelope mode, int levels, XmlFamilies families, EnvelopeSink sink) {
    this.mode = mode;
    this.families = families;
    this.sink = sink;
    layers = new EnvelopeLayer[levels];
    Arrays.setAll(layers, level -> new EnvelopeLayer());
    writers = new XMLStreamWriter2[levels];
    written = new XmlScope[levels];
    written[0] = XmlScope.OUTSIDE;
  }

  @Override
  public void beginDocument() throws IOException, XMLStreamException {
    for (int level = 0; !writersAreIdle && level < writers.length; level++) {
      writers[level] = Xml.writer(layers[level]);
    }
    writersAreIdle = false;
    layers[0].begin(sink);
    layers[0].write(DECLARATION);
  }

  @Override
  public void enter(XMLStreamReader2 xml, List<XmlScope> parents) throws XMLStreamException {
    int level = parents.size();
    placeRecords(level - 1);
    layers[level].begin(sink);
    XmlScope element = parents.get(level - 1);
    parentOfRecords = element;
    if (mode == Envelope.FIRST && level == layers.length - 1) {
      // These records may go into any envelope of the family, and any of its records into this.
      Family family = families.of(parents);
      layers[level].setFamily(family.number);
      parentOfRecords = family.innermost();
      element = element.spelledLike(parentOfRecords);
    }
    written[level] = element;
    element.writeStart(writers[level], written[level - 1]);
    element.writeAttributes(xml, writers[level]);
  }

  @Override
  public void readContent(XMLStreamReader2 xml, List<XmlScope> parents) throws XMLStreamException {
    // The white space between a million records is no part of their envelope.
    if (!isSpace(xml)) {
      writers[parents.size()].copyEventFromReader(xml, false);
    }
  }

  @Override
  public void readElement(XMLStreamReader2 xml, XmlBytes bytes, List<XmlScope> parents)
      throws IOException, XMLStreamException {
    int level = parents.size();
    XMLStreamWriter2 out = writers[level];
    parents.get(level - 1).child(xml).writeStart(out, written[level]);
    XmlCopy.finishStartTag(xml, out);
    int depth = xml.getDepth();
    int before = START_ELEMENT;
    String space = "";
    while (!xml.isEndElement() || xml.getDepth() > depth) {
      bytes.allowOneRecord();
      int event = xml.next();
      if (isSpace(xml)) {
        space += xml.getText();
        continue;
      }
      if (isValue(before, event)) {
        writeText(space, out);
      } else if (!space.isEmpty()) {
        XmlCopy.flush(out);
        layers[level].writeSpace(space);
      }
      space = "";
      XmlCopy.event(xml, out);
      before = event;
    }
  }

  @Override
  public XmlScope beginRecord(List<XmlScope> parents) throws XMLStreamException {
    placeRecords(parents.size());
    return parentOfRecords;
  }

  @Override
  public void leave(List<XmlScope> parents) throws XMLStreamException, Rejection {
    writers[parents.size()].writeFullEndElement();
    finish(parents.size());
  }

  @Override
  public void endDocument() throws XMLStreamException, Rejection {
    finish(0);
    writersAreIdle = true;
  }

  /** Records stand where the first of them stood. */
  private void placeRecords(int level) throws XMLStreamException {
    if (!layers[level].hasRecords(sink)) {
      XmlCopy.flush(writers[level]);
      layers[level].placeRecords();
    }
  }

  private void finish(int level) throws XMLStreamException, Rejection {
    writers[level].flush();
    layers[level].finishAndGiveTo(sink);
  }

  private static boolean isSpace(XMLStreamReader2 xml) {
    return xml.getEventType() != CDATA && xml.isWhiteSpace();
  }

  /** Whether white space between these events is an element's value, or a part of it. */
  private static boolean isValue(int before, int after) {
    return isText(before) || isText(after) || (before == START_ELEMENT && after == END_ELEMENT);
  }

  private static boolean isText(int event) {
    return event == CHARACTERS || event == CDATA;
  }

  private static void writeText(String text, XMLStreamWriter2 out) throws XMLStreamException {
    if (!text.isEmpty()) {
      out.writeCharacters(text);
    }
  }
}
