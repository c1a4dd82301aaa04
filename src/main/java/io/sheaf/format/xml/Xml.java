package io.sheaf.format.xml;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.api.WstxOutputProperties;
import com.ctc.wstx.exc.WstxEOFException;
import com.ctc.wstx.stax.WstxInputFactory;
import com.ctc.wstx.stax.WstxOutputFactory;
import io.sheaf.format.NamePath;
import io.sheaf.format.ReadFailure;
import io.sheaf.format.RecordLimits;
import io.sheaf.format.RecordPosition;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.io.BufferedInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UnsupportedEncodingException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.List;
import java.util.stream.Collectors;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;
import org.codehaus.stax2.XMLStreamWriter2;

/** The one configuration of Woodstox, and its complaints in a user's words. */
final class Xml {
  private static final int DECLARATION_BYTES = 8 << 10;

  /** The buffer grows as needed. Clearing a large one would cost more than a small document. */
  private static final int FIRST_BUFFER = 256;

  private static final WstxInputFactory INPUT = new WstxInputFactory();
  private static final WstxOutputFactory OUTPUT = new WstxOutputFactory();

  static {
    INPUT.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    INPUT.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    // Otherwise a long CDATA section comes in pieces, and goes out as several.
    INPUT.setProperty(WstxInputProperties.P_MIN_TEXT_SEGMENT, Integer.MAX_VALUE);
    INPUT.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, RecordLimits.RECORD_BYTES);
    // Records are written one after another, with no root around them.
    OUTPUT.setProperty(WstxOutputProperties.P_OUTPUT_VALIDATE_STRUCTURE, false);
    OUTPUT.setProperty(WstxOutputProperties.P_USE_DOUBLE_QUOTES_IN_XML_DECL, true);
  }

  private Xml() {}

  /** Woodstox finds the encoding, but in most it turns bad bytes into U+FFFD without a word. */
  static XMLStreamReader2 reader(InputStream bytes) throws XMLStreamException {
    InputStream in = new BufferedInputStream(bytes, FIRST_BUFFER);
    in.mark(DECLARATION_BYTES);
    XMLStreamReader2 xml = (XMLStreamReader2) INPUT.createXMLStreamReader(in);
    if (xml.getEncoding().equals("UTF-8")) {
      return xml;
    }
    try {
      in.reset();
    } catch (IOException pastTheMark) {
      throw new XMLStreamException("The XML declaration is too long");
    }
    CharsetDecoder strict = Charset.forName(xml.getEncoding()).newDecoder();
    return (XMLStreamReader2) INPUT.createXMLStreamReader(new InputStreamReader(in, strict));
  }

  static XMLStreamWriter2 writer(OutputStream out) throws XMLStreamException {
    return (XMLStreamWriter2) OUTPUT.createXMLStreamWriter(out, "UTF-8");
  }

  /** A path's steps without their prefixes, since names match by their local part. */
  static List<String> localSteps(String path) {
    return NamePath.parse(path).stream()
        .map(step -> step.replaceFirst("[^@]*:", ""))
        .collect(Collectors.toList());
  }

  static String describe(Location location) {
    return "line " + location.getLineNumber() + ", column " + location.getColumnNumber();
  }

  /** Explains a failure at a place that the reader has reached. */
  static Rejection rejection(Exception failure, RecordPosition reached) {
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    if (cause instanceof CharConversionException
        || cause instanceof CharacterCodingException
        || cause instanceof UnsupportedEncodingException) {
      return new Rejection(
          ErrorCode.WRONG_ENCODING,
          "The bytes at or after "
              + reached.position()
              + " do not match the encoding that the XML declares, which is UTF-8 if it declares"
              + " none. Correct its declaration.");
    }
    if (cause instanceof ReadFailure || cause instanceof RecordLimits.Overflow) {
      return ReadFailure.rejection((IOException) cause, reached);
    }
    Location location =
        cause instanceof XMLStreamException ? ((XMLStreamException) cause).getLocation() : null;
    String where = location == null ? reached.position() : describe(location);
    if (cause instanceof WstxEOFException) {
      return new Rejection(
          ErrorCode.MALFORMED_XML,
          "The XML breaks off at "
              + where
              + ". Check that the whole document was sent, and that its elements are closed.");
    }
    String said =
        String.valueOf(cause.getMessage())
            .replaceAll("(?s)\\.?\\s+at \\[row,col.*| \\(code \\d+[^)]*\\)", "");
    if (said.startsWith("Maximum attribute size")) {
      return RecordLimits.tooLarge(where);
    }
    String remedy =
        said.contains("Undeclared general entity")
            ? "DTDs are never read, so write out the entity's text."
            : "Correct the document there.";
    return new Rejection(
        ErrorCode.MALFORMED_XML, "Not well-formed XML at " + where + ". " + said + ". " + remedy);
  }
}
