package io.sheaf.format.xml;

import io.sheaf.format.RecordBuffer;
import io.sheaf.format.RecordFormat;
import io.sheaf.format.RecordLimits;
import io.sheaf.format.RecordPosition;
import io.sheaf.operation.Rejection;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;
import org.codehaus.stax2.XMLStreamWriter2;
import org.jspecify.annotations.Nullable;

/** Copies one XML record after another into UTF-8, finding its values on the way. */
final class XmlRecordCopier {
  private final XmlValues values;
  private final XmlValues.Finder finder;
  private final RecordBuffer record = new RecordBuffer();

  /** Null after a failure, which leaves elements open in it. */
  private @Nullable XMLStreamWriter2 idleWriter;

  XmlRecordCopier(XmlValues values) {
    this.values = values;
    finder = values.finderAt(0);
  }

  /** Copies the element on which the reader stands, to go under a new parent. */
  void copy(
      XMLStreamReader2 xml,
      XmlScope element,
      XmlScope newParent,
      RecordPosition place,
      RecordFormat.Sink sink)
      throws XMLStreamException, Rejection {
    XMLStreamWriter2 out = idleWriter == null ? Xml.writer(record) : idleWriter;
    idleWriter = null;
    record.clear();
    finder.begin(xml);
    element.writeStart(out, newParent);
    XmlCopy.finishStartTag(xml, out);
    int depth = 0;
    while (depth >= 0) {
      xml.next();
      depth = finder.see(xml);
      if (depth == RecordLimits.DEPTH) {
        throw RecordLimits.tooDeep(place.position());
      }
      XmlCopy.event(xml, out);
    }
    out.flush();
    idleWriter = out;
    values.checkSingle(place);
    record.giveTo(sink, values, place);
  }
}
