package io.sheaf.value;

import static io.sheaf.value.ValueMessages.invalid;

import io.sheaf.operation.Rejection;
import java.util.Base64;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.binary.Base16;
import org.jspecify.annotations.Nullable;

/** Bytes as base64, as hex digits or as a GUID. */
public final class BinaryText {

  private static final Pattern GUID =
      Pattern.compile("\\{?(\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12})}?");
  private static final Base16 HEX = new Base16();

  private BinaryText() {}

  public static String of(byte[] bytes, BinaryFormat format) {
    return format == BinaryFormat.HEX ? hex(bytes) : Base64.getEncoder().encodeToString(bytes);
  }

  public static String hex(byte[] bytes) {
    return HEX.encodeToString(bytes);
  }

  /** The most bytes that the column holds, 0 for any number, can tell hex from base64. */
  public static byte[] parse(String text, BinaryFormat format, int mostBytes) throws Rejection {
    if (format == BinaryFormat.BASE64) {
      return base64(text);
    }
    String digits = hexDigits(text);
    if (format == BinaryFormat.HEX) {
      return checkedHex(digits, text);
    }
    if (digits == null) {
      return base64(text);
    }
    if (text.indexOf('-') >= 0 || text.charAt(0) == '\\') {
      return checkedHex(digits, text);
    }
    // Base64 gives more bytes than hex does, so it is never the only reading that fits.
    if (digits.length() % 2 == 0 && mostBytes > 0 && text.length() * 3L / 4 > mostBytes) {
      return checkedHex(digits, text);
    }
    throw invalid(
        text, "could be hex or base64. Set " + ValueFields.BINARY_FORMAT + " to HEX or BASE64.");
  }

  /** The text without a prefix, a GUID's dashes or line ends; null unless hex digits remain. */
  private static @Nullable String hexDigits(String text) {
    Matcher guid = GUID.matcher(text);
    if (guid.matches()) {
      return guid.group(1).replace("-", "");
    }
    int start = text.regionMatches(true, 0, "0x", 0, 2) || text.startsWith("\\x") ? 2 : 0;
    for (int i = start; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c != '\r' && c != '\n' && (c > 'f' || Character.digit(c, 16) < 0)) {
        return null;
      }
    }
    return oneLine(text.substring(start));
  }

  private static byte[] checkedHex(@Nullable String digits, String text) throws Rejection {
    if (digits == null || digits.length() % 2 != 0) {
      throw invalid(
          text,
          "is not hex. Send two digits for each byte, or check " + ValueFields.BINARY_FORMAT + ".");
    }
    return ofHex(digits);
  }

  public static byte[] ofHex(String digits) {
    return HEX.decode(digits.toUpperCase(Locale.ROOT));
  }

  private static byte[] base64(String text) throws Rejection {
    try {
      // The MIME decoder would skip any stray character, not only line ends.
      return Base64.getDecoder().decode(oneLine(text));
    } catch (IllegalArgumentException e) {
      throw invalid(
          text,
          "is not base64. Send it as base64 text, or check " + ValueFields.BINARY_FORMAT + ".");
    }
  }

  private static String oneLine(String text) {
    return text.replace("\r", "").replace("\n", "");
  }
}
