package io.sheaf.format.xml;

import io.sheaf.format.EnvelopeLayer;
import io.sheaf.format.EnvelopeSink;
import io.sheaf.format.xml.XmlFamilies.Family;
import io.sheaf.operation.Rejection;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;
import org.codehaus.stax2.XMLStreamWriter2;
import org.jspecify.annotations.Nullable;

/** Drops what lies around the records, and puts only a declaration and named elements there. */
final class XmlWrapper implements XmlSurroundings {
  private final List<String> names;
  private final XmlFamilies families;
  private final EnvelopeSink sink;
  private final EnvelopeLayer layer = new EnvelopeLayer();

  /** The family whose elements the layer holds. */
  private @Nullable Family written;

  /** That of the records in the open parent, once it has one. */
  private @Nullable Family open;

  private long earlierRecords;

  XmlWrapper(List<String> names, XmlFamilies families, EnvelopeSink sink) {
    this.names = names;
    this.families = families;
    this.sink = sink;
  }

  @Override
  public void beginDocument() {
    open = null;
  }

  @Override
  public void enter(XMLStreamReader2 xml, List<XmlScope> parents) {}

  @Override
  public void readContent(XMLStreamReader2 xml, List<XmlScope> parents) {}

  @Override
  public void readElement(XMLStreamReader2 xml, XmlBytes bytes, List<XmlScope> parents)
      throws XMLStreamException {
    bytes.allowAll();
    xml.skipElement();
  }

  @Override
  public XmlScope beginRecord(List<XmlScope> parents) {
    if (open == null) {
      open = families.of(elements(parents));
      earlierRecords = sink.records();
    }
    return open.innermost();
  }

  @Override
  public void leave(List<XmlScope> parents) throws XMLStreamException, Rejection {
    wrapRecords();
  }

  @Override
  public void endDocument() throws XMLStreamException, Rejection {
    wrapRecords();
  }

  /**
   * As far as the named elements are those that the records came through, they keep their
   * namespaces, so that an output fits the inputs' profile.
   */
  private List<XmlScope> elements(List<XmlScope> cameThrough) {
    List<XmlScope> elements = new ArrayList<>(names.size());
    XmlScope parent = XmlScope.OUTSIDE;
    boolean same = true;
    for (int i = 0; i < names.size(); i++) {
      same = same && i < cameThrough.size() && cameThrough.get(i).localName().equals(names.get(i));
      parent = same ? cameThrough.get(i) : parent.child(names.get(i));
      elements.add(parent);
    }
    return elements;
  }

  @SuppressWarnings("ReferenceEquality") // Each family is one object.
  private void wrapRecords() throws XMLStreamException, Rejection {
    if (open == null) {
      return;
    }
    if (open != written) {
      written = null;
      write(open);
      written = open;
    }
    open = null;
    sink.wrap(earlierRecords, layer);
  }

  private void write(Family family) throws XMLStreamException {
    layer.begin(sink);
    layer.setFamily(family.number);
    XMLStreamWriter2 out = Xml.writer(layer);
    out.writeStartDocument("UTF-8", "1.0");
    XmlScope parent = XmlScope.OUTSIDE;
    for (XmlScope element : family.elements) {
      element.writeStart(out, parent);
      parent = element;
    }
    XmlCopy.flush(out);
    layer.placeRecords();
    for (int i = 0; i < names.size(); i++) {
      out.writeFullEndElement();
    }
    out.flush();
    layer.finish();
  }
}
