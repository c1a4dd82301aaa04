package io.sheaf.format.xml;

import static java.util.Objects.requireNonNull;

import com.ctc.wstx.exc.WstxLazyException;
import io.sheaf.format.DocumentCopy;
import io.sheaf.format.DocumentStream;
import io.sheaf.format.Envelope;
import io.sheaf.format.EnvelopeSink;
import io.sheaf.format.FormatFields;
import io.sheaf.format.ReadFailure;
import io.sheaf.format.RecordFormat;
import io.sheaf.format.RecordLimits;
import io.sheaf.format.RecordPosition;
import io.sheaf.format.ValuePath;
import io.sheaf.format.WantedName;
import io.sheaf.name.FieldNames.Closeness;
import io.sheaf.operation.Document;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.Location;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/** XML records: each document's root, or the elements at a path that starts with the root. */
public final class XmlFormat implements RecordFormat {
  private static final Pattern NAME = Pattern.compile(XmlPath.NAME);

  private final List<String> path;

  private final List<WantedName> wanted;
  private final XmlValues values;
  private final int[] levelsUp;
  private final XmlRecordCopier copier;
  private final XmlFamilies families = new XmlFamilies();
  private final XmlSurroundings surroundings;

  /** An empty wrapper means the elements that the record path comes through, or else records. */
  public XmlFormat(
      String recordPath,
      List<ValuePath> paths,
      String wrapperPath,
      Envelope envelope,
      EnvelopeSink envelopes) {
    path = Xml.localSteps(recordPath);
    wanted = path.stream().map(WantedName::new).collect(Collectors.toList());
    surroundings =
        envelope == Envelope.DROP
            ? new XmlWrapper(wrapperNames(wrapperPath), families, envelopes)
            : new XmlEnvelope(envelope, path.size(), families, envelopes);
    values = new XmlValues(paths);
    levelsUp = values.levelsUp();
    copier = new XmlRecordCopier(values);
  }

  public static boolean isElementPath(String path) {
    return Xml.localSteps(path).stream().allMatch(step -> NAME.matcher(step).matches());
  }

  @Override
  public void read(Document document, Sink sink) throws Rejection {
    try (DocumentCopy copy = levelsUp.length == 0 ? null : DocumentCopy.of(document);
        InputStream in = copy == null ? new DocumentStream(document) : copy.open()) {
      List<EnclosingElement> around = new ArrayList<>();
      for (int level : levelsUp) {
        around.add(
            new EnclosingElement(
                path.subList(0, path.size() - level),
                values.finderAt(level),
                requireNonNull(copy).open()));
      }
      families.beginDocument();
      new Walk(new XmlBytes(in), around, sink).run();
      families.acceptDocument();
    } catch (IOException e) {
      throw ReadFailure.rejection(e);
    }
  }

  private List<String> wrapperNames(String wrapperPath) {
    List<String> named = Xml.localSteps(wrapperPath);
    if (!named.isEmpty()) {
      return named;
    }
    return path.size() > 1
        ? path.subList(0, path.size() - 1)
        : Collections.singletonList("records");
  }

  /** The way through one document, along the record path. */
  private final class Walk implements RecordPosition {
    private final XmlBytes bytes;
    private final List<EnclosingElement> around;
    private final Sink sink;

    /** For each step, how many elements have matched it. */
    private final long[] entered = new long[path.size()];

    private final List<XmlScope> parents = new ArrayList<>();

    private @Nullable Location reached;
    private int deepest;

    /** What stood in the next step's place, at the furthest point that the path led to. */
    private @Nullable Rejection pathNotFound;

    Walk(XmlBytes bytes, List<EnclosingElement> around, Sink sink) {
      this.around = around;
      this.bytes = bytes;
      this.sink = sink;
    }

    void run() throws Rejection {
      try {
        surroundings.beginDocument();
        XMLStreamReader2 xml = Xml.reader(bytes);
        while (xml.hasNext()) {
          bytes.allowOneRecord();
          int event = xml.next();
          reached = xml.getLocation();
          if (event == XMLStreamConstants.START_ELEMENT) {
            visit(xml);
          } else if (event == XMLStreamConstants.END_ELEMENT) {
            surroundings.leave(parents);
            parents.remove(parents.size() - 1);
          } else if (event != XMLStreamConstants.DTD && event != XMLStreamConstants.END_DOCUMENT) {
            surroundings.readContent(xml, parents);
          }
        }
        surroundings.endDocument();
        xml.close();
      } catch (IOException | XMLStreamException | WstxLazyException e) {
        Rejection rejection = Xml.rejection(e, this);
        if (!bytes.isBlank() || rejection.problem().is(ErrorCode.UNREADABLE)) {
          throw rejection;
        }
      } catch (OutOfMemoryError e) {
        throw RecordLimits.shortOfMemory(position());
      }
      if (pathNotFound != null) {
        throw pathNotFound;
      }
      sink.endDocument();
    }

    @Override
    public String position() {
      return reached == null ? "line 1" : Xml.describe(reached);
    }

    private void visit(XMLStreamReader2 xml) throws IOException, XMLStreamException, Rejection {
      int depth = parents.size();
      if (!path.isEmpty() && !path.get(depth).equals(xml.getLocalName())) {
        skip(xml, depth);
        return;
      }
      if (depth >= deepest) {
        deepest = depth + 1;
        pathNotFound = null;
      }
      XmlScope element = (depth == 0 ? XmlScope.OUTSIDE : parents.get(depth - 1)).child(xml);
      if (depth + 1 < path.size()) {
        parents.add(element);
        entered[depth]++;
        surroundings.enter(xml, parents);
        return;
      }

      for (EnclosingElement enclosing : around) {
        enclosing.readFor(entered);
      }
      copier.copy(xml, element, surroundings.beginRecord(parents), this, sink);
    }

    private void skip(XMLStreamReader2 xml, int depth)
        throws IOException, XMLStreamException, Rejection {
      if (wanted.get(depth).closenessOf(xml.getLocalName()) != Closeness.NONE) {
        throw wrongElement(xml, depth);
      }
      if (depth == deepest && pathNotFound == null) {
        pathNotFound = wrongElement(xml, depth);
      }
      if (depth == 0) {
        bytes.allowAll();
        xml.skipElement();
      } else {
        surroundings.readElement(xml, bytes, parents);
      }
    }

    private Rejection wrongElement(XMLStreamReader2 xml, int depth) {
      return new Rejection(
          ErrorCode.RECORD_PATH_NOT_FOUND,
          "Found <"
              + xml.getLocalName()
              + "> at "
              + position()
              + ", where the record path has <"
              + path.get(depth)
              + ">. Correct "
              + FormatFields.RECORD_PATH
              + ": it starts with the root element, and letter case counts.");
    }
  }
}
