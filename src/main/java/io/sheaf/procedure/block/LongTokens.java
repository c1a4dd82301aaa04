package io.sheaf.procedure.block;

import java.io.ByteArrayOutputStream;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/**
 * Text and bytes of any length as tokens that a block's buffer holds. Bytes are in hex, and text
 * has the escapes of Oracle's UNISTR and ASCIISTR.
 */
final class LongTokens {
  /** It keeps UNISTR within SQL's 2,000 characters, and a token within the block's buffer. */
  private static final int LONGEST = 1900;

  private static final String HEX = "0123456789ABCDEF";
  private static final int ESCAPE_DIGITS = 4;

  private LongTokens() {}

  static void pack(Object value, PackedInput packed) {
    StringBuilder token = new StringBuilder();
    String text = value instanceof String ? (String) value : "";
    byte[] bytes = value instanceof byte[] ? (byte[]) value : new byte[0];
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!Character.isLowSurrogate(c)) {
        endIfFull(token, packed);
      }
      if (c >= ' ' && c <= '~' && c != '|' && c != '\\') {
        token.append(c);
      } else {
        hex(token.append('\\'), c, ESCAPE_DIGITS);
      }
    }
    for (byte b : bytes) {
      endIfFull(token, packed);
      hex(token, b, 2);
    }
    if (token.length() > 0) {
      packed.token(token);
    }
  }

  private static void endIfFull(StringBuilder token, PackedInput packed) {
    if (token.length() >= LONGEST) {
      packed.token(token);
      token.setLength(0);
    }
  }

  private static void hex(StringBuilder token, int value, int digits) {
    for (int digit = digits - 1; digit >= 0; digit--) {
      token.append(HEX.charAt((value >> (4 * digit)) & 0xF));
    }
  }

  static @Nullable String text(PackedOutput packed) throws SQLException {
    StringBuilder text = new StringBuilder();
    for (String token = packed.token(); !token.isEmpty(); token = packed.token()) {
      int from = 0;
      for (int escape = token.indexOf('\\'); escape >= 0; escape = token.indexOf('\\', from)) {
        text.append(token, from, escape);
        from = escape + 1 + ESCAPE_DIGITS;
        text.append((char) Integer.parseInt(token.substring(escape + 1, from), HEX.length()));
      }
      text.append(token, from, token.length());
    }
    return text.length() == 0 ? null : text.toString();
  }

  static byte @Nullable [] bytes(PackedOutput packed) throws SQLException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (String token = packed.token(); !token.isEmpty(); token = packed.token()) {
      for (int i = 0; i < token.length(); i += 2) {
        bytes.write(HEX.indexOf(token.charAt(i)) << 4 | HEX.indexOf(token.charAt(i + 1)));
      }
    }
    return bytes.size() == 0 ? null : bytes.toByteArray();
  }
}
