package io.sheaf.commit.receipt;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.sheaf.commit.settings.ReceiptSettings;
import io.sheaf.commit.settings.RecordValues;
import io.sheaf.format.json.Json;
import io.sheaf.format.json.JsonKeyPaths;
import io.sheaf.name.FieldNames;
import io.sheaf.operation.Document;
import io.sheaf.operation.ErrorCode;
import io.sheaf.operation.Rejection;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Makes receipts from records' bytes and their document's properties. */
public final class ReceiptReader {
  private final ReceiptSettings settings;
  private final RecordValues values;
  private final MessageDigest digest = DigestUtils.getSha256Digest();

  /** Sorted, so that rewording a setting changes no digest. */
  private final Set<String> contentProperties = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  public ReceiptReader(ReceiptSettings settings, List<String> contentProperties) {
    this.contentProperties.addAll(contentProperties);
    this.settings = settings;
    values = new RecordValues(ReceiptSettings.KEY, settings.paths);
  }

  public boolean keysDocuments() {
    return settings.keyDocuments();
  }

  /** Starts the content of a new receipt. */
  public void reset() {
    digest.reset();
  }

  /** Adds a record to the content. */
  public void add(byte[] bytes, int offset, int length) throws IOException {
    try (JsonParser json = Json.FACTORY.createParser(bytes, offset, length)) {
      json.nextToken();
      digest.update(ReceiptForm.content(json).getBytes(StandardCharsets.UTF_8));
    }
  }

  /** The receipt for all records added since {@link #reset}. */
  public Receipt ofDocument(Document document) throws Rejection {
    return receipt(document, properties(document));
  }

  public Receipt ofRecord(Document document, byte[] bytes, int offset, int length)
      throws IOException, Rejection {
    List<String> key = properties(document);
    JsonKeyPaths paths = readPaths(bytes, offset, length);
    for (int part = 0; part < settings.paths.size(); part++) {
      String text =
          present(paths.text(part), "The record has no value at " + settings.paths.get(part));
      key.add(paths.token(part) == JsonToken.VALUE_NUMBER_FLOAT ? ReceiptForm.number(text) : text);
    }
    reset();
    add(bytes, offset, length);
    return receipt(document, key);
  }

  private Receipt receipt(Document document, List<String> key) {
    for (String name : contentProperties) {
      String value = Objects.toString(FieldNames.property(document, name), "");
      digest.update(ReceiptForm.quoted(value).getBytes(StandardCharsets.UTF_8));
    }
    return new Receipt(
        ReceiptForm.name(key, ReceiptForm.LONGEST_KEY),
        Hex.encodeHexString(digest.digest()),
        keysDocuments());
  }

  private List<String> properties(Document document) throws Rejection {
    List<String> values = new ArrayList<>();
    for (String name : settings.properties) {
      values.add(
          present(
              FieldNames.property(document, name),
              "The document has no dynamic document property " + name));
    }
    return values;
  }

  private static String present(@Nullable String value, String lack) throws Rejection {
    if (value == null || value.trim().isEmpty()) {
      throw new Rejection(
          ErrorCode.MISSING_RECEIPT_KEY,
          lack
              + ", so a resend could not be recognised. Give it one, or correct "
              + ReceiptSettings.KEY
              + ".");
    }
    return value;
  }

  private JsonKeyPaths readPaths(byte[] bytes, int offset, int length) throws Rejection {
    try {
      return values.read(bytes, offset, length);
    } catch (Rejection e) {
      throw new Rejection(
          ErrorCode.INVALID_RECEIPT_KEY,
          "The record has an object, an array or several values at "
              + String.join(" or ", settings.paths)
              + ". Give it one value there, or correct "
              + ReceiptSettings.KEY
              + ".");
    }
  }
}
