package io.sheaf.grouping.store;

import io.sheaf.format.EnvelopeLayer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/**
 * Numbers the distinct envelopes. Each is a layer around a smaller one, and each distinct layer
 * lies once in a spool, so a large header costs nothing more for the many orders under it.
 */
public final class Envelopes implements Undoable {
  /** The envelope that has no layer. */
  public static final int NONE = -1;

  /** How much is shown before and after a difference. */
  private static final int EXCERPT = 28;

  private final KeyTable layers = new KeyTable();
  private final GroupBytes heads = new GroupBytes();
  private final GroupBytes tails = new GroupBytes();
  private final KeyTable envelopes = new KeyTable();

  /** For each envelope, its outer layer above the envelope inside that. */
  private final LongList links = new LongList();

  /** For each envelope, its family above its bytes. */
  private final LongList measures = new LongList();

  private int markedLayers;
  private int markedEnvelopes;

  /** The latest envelope and what it was made of, since the next document mostly has it too. */
  private int latest;

  private int latestInner;
  private String latestLayer = "";

  public int size() {
    return links.size();
  }

  /** The envelope that a layer makes around another. The innermost layer gives the family. */
  public int around(int inner, EnvelopeLayer layer) {
    if (inner != latestInner || !layer.identity().equals(latestLayer)) {
      latest = link(inner, numberOf(layer), layer.family());
      latestInner = inner;
      latestLayer = layer.identity();
    }
    return latest;
  }

  /** A layer's number; the next unused one if it is new. */
  private int numberOf(EnvelopeLayer layer) {
    int number = layers.numberOf(layer.identity());
    if (number == heads.size()) {
      layer.copyHead((bytes, offset, length) -> heads.set(number, bytes, offset, length));
      layer.copyTail((bytes, offset, length) -> tails.set(number, bytes, offset, length));
    }
    return number;
  }

  private int link(int inner, int layer, int family) {
    char[] link = {(char) (layer >>> 16), (char) layer, (char) (inner >>> 16), (char) inner};
    int number = envelopes.numberOf(new String(link));
    if (number == links.size()) {
      long inside = inner == NONE ? (long) family << 32 : measures.get(inner);
      links.add(((long) layer << 32) | Integer.toUnsignedLong(inner));
      measures.add(inside + heads.length(layer) + tails.length(layer));
    }
    return number;
  }

  public int bytes(int envelope) {
    return envelope == NONE ? 0 : (int) measures.get(envelope);
  }

  public int family(int envelope) {
    return envelope == NONE ? 0 : (int) (measures.get(envelope) >>> 32);
  }

  public void writeHead(int envelope, OutputStream out) throws IOException {
    if (envelope != NONE) {
      heads.copyTo(layer(envelope), out);
      writeHead(inner(envelope), out);
    }
  }

  public void writeTail(int envelope, OutputStream out) throws IOException {
    if (envelope != NONE) {
      writeTail(inner(envelope), out);
      tails.copyTo(layer(envelope), out);
    }
  }

  /** An envelope's text around the first place at which it differs from another, as deep as it. */
  public String difference(int envelope, int other) {
    if (layer(envelope) == layer(other)) {
      return difference(inner(envelope), inner(other));
    }
    String inHead = difference(heads.get(layer(envelope)), heads.get(layer(other)));
    return inHead.isEmpty()
        ? difference(tails.get(layer(envelope)), tails.get(layer(other)))
        : inHead;
  }

  @Override
  public void mark() {
    markedLayers = layers.size();
    markedEnvelopes = envelopes.size();
    heads.mark();
    tails.mark();
  }

  @Override
  public void rollBack() {
    latestLayer = "";
    layers.truncate(markedLayers);
    heads.rollBack();
    tails.rollBack();
    envelopes.truncate(markedEnvelopes);
    links.truncate(markedEnvelopes);
    measures.truncate(markedEnvelopes);
  }

  @Override
  public void close() {
    heads.close();
    tails.close();
  }

  private int layer(int envelope) {
    return (int) (links.get(envelope) >>> 32);
  }

  private int inner(int envelope) {
    return (int) links.get(envelope);
  }

  /** Empty if they differ only in white space. */
  private static String difference(byte[] bytes, byte[] other) {
    int at = afterSpace(bytes, 0);
    int otherAt = afterSpace(other, 0);
    while (at < bytes.length && otherAt < other.length && bytes[at] == other[otherAt]) {
      at = afterSpace(bytes, at + 1);
      otherAt = afterSpace(other, otherAt + 1);
    }
    if (at == bytes.length && otherAt == other.length) {
      return "";
    }
    int from = Math.max(0, at - EXCERPT);
    int length = Math.min(bytes.length, at + EXCERPT) - from;
    // The cuts may halve a character.
    return new String(bytes, from, length, StandardCharsets.UTF_8).replaceAll("[\\s\\uFFFD]+", " ");
  }

  private static int afterSpace(byte[] bytes, int from) {
    int at = from;
    while (at < bytes.length && (bytes[at] & 0xFF) <= ' ') {
      at++;
    }
    return at;
  }
}
